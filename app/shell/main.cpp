#include "app/shell/last_work.h"
#include "app/shell/launch.h"
#include "app/shell/workbench.h"
#include "app/viewport/graphics.h"
#include "app/widgets/messages.h"
#include "core/io/console.h"

#include <QApplication>
#include <QMessageBox>

#include <iostream>

namespace {

using namespace feelbench;

constexpr int bad_input = 2;

void complain(const std::string& message) {
    std::cerr << "feelbench: " << message << '\n';
}

/// Qt aborts when it finds no display, and gives no way to ask first.
void exit_if_no_display(QtMsgType type, const QMessageLogContext&, const QString&) {
    if (type != QtFatalMsg)
        return;
    complain(
        "there is no display to open a window on. Start it from a desktop, or use feelbench-cli, which needs none.");
    std::_Exit(bad_input);
}

QStringList arguments_of(int argc, char** argv) {
    // An application that has no window still decodes the arguments as the system wants.
    const QCoreApplication plain(argc, argv);
    return QCoreApplication::arguments();
}

int run_for_picture(const Launch& launch) {
    Workbench bench;
    std::string failure;
    QObject::connect(&bench.document, &Document::failed, [&](const QString& text) { failure = text.toStdString(); });
    QObject::connect(&bench.document, &Document::noticed, [](const QString& text, Document::Severity severity) {
        if (severity == Document::Severity::warning)
            complain("warning: " + text.toStdString());
    });
    bench.window.dock_layout().start_afresh();
    open_launch(bench, launch);
    bench.window.show();
    bench.settle();
    if (!failure.empty())
        throw Error(failure);
    if (bench.document.level_is_stand_in())
        throw Error("no picture is taken without the preset's level");
    take_screenshot(bench, launch);
    return 0;
}

int run_for_user(const Launch& launch) {
    Workbench bench;
    add_safeguards(bench);
    // The usual scene stays if what was asked for fails, now or while its meshes load.
    open_launch(bench, {});
    LastWork last_work(bench);
    if (launch == Launch{})
        last_work.reopen();
    bench.window.dock_layout().restore();
    bench.window.show();
    try {
        if (launch != Launch{})
            open_launch(bench, launch);
    } catch (const Error& error) {
        complain(error.what());
        show_error(&bench.window, QObject::tr("The file cannot be opened"), QString::fromUtf8(error.what()));
    }
    const int status = bench.window.isVisible() ? QApplication::exec() : 0;
    last_work.remember();
    bench.window.dock_layout().save();
    return status;
}

int run_window(int argc, char** argv) {
    const Launch launch = parse_launch(arguments_of(argc, argv));
    if (!launch.answer.isEmpty()) {
        std::cout << launch.answer.toStdString();
        return 0;
    }
    prepare_graphics();
    qInstallMessageHandler(exit_if_no_display);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    set_up_application();
    if (const QString problem = graphics_problem(); !problem.isEmpty()) {
        complain(problem.toStdString());
        if (launch.screenshot.isEmpty() && QGuiApplication::platformName() != "offscreen")
            QMessageBox::critical(nullptr, "Feelbench", problem);
        return bad_input;
    }
    return launch.screenshot.isEmpty() ? run_for_user(launch) : run_for_picture(launch);
}

} // namespace

int main(int argc, char** argv) {
    prepare_console();
    try {
        return run_window(argc, argv);
    } catch (const std::exception& error) {
        complain(error.what());
        return bad_input;
    }
}
