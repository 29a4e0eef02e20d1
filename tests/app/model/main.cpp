// The tests of what is behind the window need an event loop and settings of their own, but no display.
#include "app/document/qt_text.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QSettings>

int main(int argc, char** argv) {
    ::testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    const feelbench::testing::TempFolder settings;
    QCoreApplication::setOrganizationName("Feelbench");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, feelbench::qt_path(settings.path()));
    return RUN_ALL_TESTS();
}
