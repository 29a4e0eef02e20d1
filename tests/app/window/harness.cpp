#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/shell/banner.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

constexpr int patience_ms = 60'000;

QPoint on_screen(const QWidget& widget, QPointF place) {
    return widget.mapToGlobal(
        QPoint(qRound(place.x() * (widget.width() - 1)), qRound(place.y() * (widget.height() - 1))));
}

} // namespace

void WindowTest::SetUp() {
    theme().set_presenting(false);
    theme().set_dark(true);
    QSettings().clear();
    bench_ = std::make_unique<Workbench>();
    document().open_preset("plain", "flat");
    window().dock_layout().start_afresh();
    window().show();
    window().activateWindow();
    QObject::connect(&dialog_watch_, &QTimer::timeout, [this] { answer_dialog(); });
    dialog_watch_.start(50);
    ASSERT_TRUE(wait_until([&] { return window().isActiveWindow() && window().windowHandle()->isExposed(); }));
    bench().settle();
}

void WindowTest::TearDown() {
    EXPECT_TRUE(dialogs_answered()) << "an expected dialog never came";
    dialog_watch_.stop();
    bench_.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QWidget& WindowTest::editor(const char* key) {
    document().select_parameter({});
    document().select_parameter(key);
    QWidget* row = find("parameters").findChild<QWidget*>(key);
    if (!row || !wait_until([&] { return row->visibleRegion().boundingRect().height() == row->height(); }))
        throw Error(std::string("the inspector does not show ") + key);
    spin(60);
    return *row;
}

QSlider& WindowTest::slider(const char* key) {
    return *editor(key).findChild<QSlider*>();
}

void WindowTest::spin(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

bool WindowTest::wait_until(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(patience_ms);
    while (!done()) {
        if (deadline.hasExpired())
            return false;
        spin(10);
    }
    return true;
}

void WindowTest::xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    ASSERT_TRUE(process.waitForFinished(patience_ms) && process.exitCode() == 0) << "xdotool failed or is missing";
    // The window manager sees a click first and passes it on, which a round trip to the server does not wait for.
    spin(40);
    QGuiApplication::sync();
}

void WindowTest::point_at(const QWidget& widget, QPointF place) {
    const QPoint point = on_screen(widget, place);
    xdotool({"mousemove", QString::number(point.x()), QString::number(point.y())});
}

void WindowTest::click(const QWidget& widget, QPointF place) {
    point_at(widget, place);
    xdotool({"click", "1"});
}

void WindowTest::drag(const QWidget& widget, QPointF from, QPointF to) {
    constexpr int moves = 3;
    point_at(widget, from);
    xdotool({"mousedown", "1"});
    EXPECT_TRUE(wait_until([] { return QGuiApplication::mouseButtons() == Qt::LeftButton; }));
    for (int move = 1; move <= moves; ++move)
        point_at(widget, from + (to - from) * move / moves);
    xdotool({"mouseup", "1"});
    EXPECT_TRUE(wait_until([] { return QGuiApplication::mouseButtons() == Qt::NoButton; }));
}

void WindowTest::on_dialog(std::function<void(QWidget&)> answer) {
    answers_.push_back(std::move(answer));
}

void WindowTest::answer_dialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog)
        return;
    if (answers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        ADD_FAILURE() << "unexpected dialog: " << (box ? box->text() : dialog->windowTitle()).toStdString();
        dialog->close();
        return;
    }
    const auto answer = std::move(answers_.front());
    answers_.pop_front();
    answer(*dialog);
}

void WindowTest::answer_file_dialog(const Path& file) {
    on_dialog([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        ASSERT_NE(name, nullptr) << "not a file dialog: " << dialog.windowTitle().toStdString();
        // In one go, as the dialog puts its suggestion back when it has listed the folder.
        QTimer::singleShot(0, &dialog, [&dialog, name, file] {
            // A suggestion that is selected in the list would win over the name.
            dialog.findChild<QListView*>("listView")->clearSelection();
            name->setText(qt_path(file));
            QMetaObject::invokeMethod(&dialog, "accept");
        });
    });
}

void WindowTest::answer_message(const QString& button) {
    on_dialog([this, button](QWidget& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        ASSERT_NE(box, nullptr) << "not a message: " << dialog.windowTitle().toStdString();
        last_message_ = box->text().toStdString();
        for (QAbstractButton* each : box->buttons())
            if (each->text().remove('&') == button)
                return each->click();
        ADD_FAILURE() << "no button " << button.toStdString() << " under: " << last_message_;
    });
}

void WindowTest::answer_banner(const QString& button) {
    EXPECT_TRUE(wait_until([&] {
        for (QPushButton* each : window().banner().findChildren<QPushButton*>())
            if (each->isVisible() && each->text() == button)
                return each->click(), true;
        return false;
    })) << "no bar offers "
        << button.toStdString();
    spin(20); // its action is run from the event loop
}

std::pair<int, std::string> WindowTest::run_program(const QString& name, const QStringList& arguments,
                                                    const QStringList& unset_variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : unset_variables)
        environment.remove(variable);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
    const bool ended = process.waitForFinished(2 * patience_ms) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll().toStdString()};
}

} // namespace feelbench::testing
