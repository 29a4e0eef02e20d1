// Gives the window's tests a display, a window manager and settings of their own.
#include "app/document/qt_text.h"
#include "app/shell/workbench.h"
#include "app/viewport/graphics.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <QtWidgets>

#include <iostream>

#if defined(__linux__)
#include <csignal>
#include <sys/prctl.h>
#endif

namespace {

using feelbench::Error;

/// A program that ends with the tests, even if they crash.
class Server {
public:
    /// Waits for the first line that it prints.
    Server(const QString& program, const QStringList& arguments) {
#if defined(__linux__)
        process_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
#endif
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start(program, arguments);
        while (!process_.canReadLine())
            if (!process_.waitForReadyRead(60'000))
                throw Error(program.toStdString() + " did not start; ./dev test installs it");
        first_line_ = process_.readLine().trimmed();
    }

    ~Server() {
        process_.terminate();
        process_.waitForFinished();
    }

    const QByteArray& first_line() const {
        return first_line_;
    }

private:
    QProcess process_;
    QByteArray first_line_;
};

int run_window_tests(int argc, char** argv) {
    const feelbench::testing::TempFolder home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, feelbench::qt_path(home.path()).toLocal8Bit());
    QFile::setPermissions(feelbench::qt_path(home.path()), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const char* variable : {"WAYLAND_DISPLAY", "QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME", "SESSION_MANAGER"})
        qunsetenv(variable);
    qputenv("QT_QPA_PLATFORM", "xcb");

    const Server display(
        "Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-dpi", "96", "-nolisten", "tcp", "-noreset"});
    qputenv("DISPLAY", ':' + display.first_line());
    const Server window_manager("openbox", {"--startup", "echo ready"});

    feelbench::prepare_graphics();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    feelbench::set_up_application();
    if (const QString problem = feelbench::graphics_problem(); !problem.isEmpty())
        throw Error(problem.toStdString());
    return RUN_ALL_TESTS();
}

} // namespace

int main(int argc, char** argv) {
    ::testing::InitGoogleTest(&argc, argv);
    try {
        return run_window_tests(argc, argv);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
