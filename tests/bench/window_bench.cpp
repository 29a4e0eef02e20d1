// The window's four figures. It needs a display to itself, such as xvfb-run gives.
#include "app/playback/live_input.h"
#include "app/shell/launch.h"
#include "app/shell/workbench.h"
#include "app/viewport/graphics.h"
#include "app/viewport/render/render_window.h"

#include <fmt/format.h>

#include <QtWidgets>

#include <ctime>
#include <random>

namespace {

using namespace feelbench;

void run_events(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Until the 3D view is drawn, the middle of the screen is one flat colour or a few.
bool view_is_drawn() {
    QScreen* screen = QGuiApplication::primaryScreen();
    const QPoint middle = screen->geometry().center();
    const QImage strip = screen->grabWindow(0, middle.x() - 100, middle.y() - 200, 1, 200).toImage();
    QSet<QRgb> colors;
    for (int y = 0; y < strip.height(); ++y)
        colors.insert(strip.pixel(0, y));
    return colors.size() > 10;
}

double seconds_to_first_frame() {
    QElapsedTimer clock;
    clock.start();
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/feelbench", {});
    for (; !view_is_drawn(); run_events(20))
        if (clock.hasExpired(60'000))
            throw Error("the window drew nothing within a minute");
    const double seconds = static_cast<double>(clock.elapsed()) / 1000;
    program.kill();
    program.waitForFinished();
    return seconds;
}

/// Runs, turns and jumps, with the mouse never still: the most that a take can be asked to hold.
void move_hands(LiveInput& input, std::mt19937& random) {
    input.set_key(Qt::Key_W, true);
    input.set_key(Qt::Key_Space, random() % 90 == 0);
    input.add_look({std::uniform_real_distribution(0.0, 8.0)(random), 0});
}

double frames_a_second(Workbench& bench) {
    constexpr int seconds = 10;
    RenderWindow* view = nullptr;
    for (QWindow* window : QGuiApplication::allWindows())
        view = view ? view : dynamic_cast<RenderWindow*>(window);
    if (!view)
        throw Error("the window has no 3D view");
    int frames = 0;
    const auto prepare = view->prepare_frame;
    view->prepare_frame = [&] {
        ++frames;
        prepare();
    };
    std::mt19937 random(1);
    const auto hands =
        QObject::connect(&bench.playback, &Playback::polling, [&] { move_hands(bench.playback.input(), random); });
    run_events(seconds * 1000);
    QObject::disconnect(hands);
    view->prepare_frame = prepare;
    return static_cast<double>(frames) / seconds;
}

double percent_of_a_core_paused(Playback& playback) {
    constexpr int seconds = 10;
    playback.pause();
    run_events(2000);
    const std::clock_t start = std::clock();
    run_events(seconds * 1000);
    return 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds;
}

/// Linux's count, or 0 elsewhere.
double resident_megabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(QString(status.readAll())).captured(1).toDouble() / 1024;
}

/// Every tick is recorded; the panes hear of one in 600.
void play_an_hour(Playback& playback) {
    std::mt19937 random(2);
    playback.record();
    while (playback.time() < 3600) {
        playback.blockSignals(true);
        for (int tick = 0; tick < 600; ++tick) {
            move_hands(playback.input(), random);
            playback.advance(1.0 / 60);
        }
        playback.blockSignals(false);
        playback.advance(0);
        QCoreApplication::processEvents();
    }
}

void measure() {
    fmt::print("start to first frame   {:6.2f} s\n", seconds_to_first_frame());
    Workbench bench;
    add_safeguards(bench);
    open_launch(bench, {});
    bench.window.dock_layout().start_afresh();
    bench.window.show();
    bench.settle();
    run_events(2000);
    fmt::print("playing                {:6.1f} frames a second, {}x{}\n", frames_a_second(bench), bench.window.width(),
               bench.window.height());
    fmt::print("paused                 {:6.1f} % of a core\n", percent_of_a_core_paused(bench.playback));
    fmt::print("resident at the start  {:6.0f} MB\n", resident_megabytes());
    play_an_hour(bench.playback);
    fmt::print("after an hour of play  {:6.0f} MB\n", resident_megabytes());
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    prepare_graphics();
    const QApplication application(argc, argv);
    set_up_application();
    try {
        if (const QString problem = graphics_problem(); !problem.isEmpty())
            throw Error(problem.toStdString());
        measure();
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
