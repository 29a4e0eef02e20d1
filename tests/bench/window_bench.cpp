// Prints the window's figures for tests/bench/window, a name and a number to a line: with "start", those of one start,
// and otherwise those of play. tests/bench/release-1 compiles it against release 1 too.
#include "tests/bench/window_bench.h"

#include "app/viewport/render/render_window.h"

namespace feelbench {
namespace {

/// Release 1's, in a window that fills 1600x900.
constexpr QSize released_view{1000, 559};

void print_figure(std::string_view name, double value, int decimals) {
    fmt::print("{}\t{:.{}f}\n", name, value, decimals);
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

/// Linux's count, or 0 elsewhere.
double resident_megabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(QString(status.readAll())).captured(1).toDouble() / 1024;
}

void measure_start() {
    const double start = seconds_on(CLOCK_MONOTONIC);
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/feelbench", {});
    for (; !view_is_drawn(); run_events(10))
        if (seconds_on(CLOCK_MONOTONIC) > start + 60)
            throw Error("the window drew nothing within a minute");
    print_figure("Start to first frame, s", seconds_on(CLOCK_MONOTONIC) - start, 2);
    if (clockid_t clock{}; clock_getcpuclockid(static_cast<pid_t>(program.processId()), &clock) == 0)
        print_figure("Start to first frame, s of CPU", seconds_on(clock), 2);
    program.kill();
    program.waitForFinished();
}

RenderWindow& find_view() {
    for (QWindow* window : QGuiApplication::allWindows())
        if (auto* view = dynamic_cast<RenderWindow*>(window))
            return *view;
    throw Error("the window has no 3D view");
}

/// The CPU time of all threads, over some seconds of events.
double cpu_seconds_over(int seconds) {
    const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    run_events(seconds * 1000);
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start;
}

void measure_frames(Playback& playback, RenderWindow& view, const std::string& name) {
    constexpr int seconds = 3;
    playback.restart();
    run_events(500);
    int frames = 0;
    const auto prepare = view.prepare_frame;
    view.prepare_frame = [&] {
        ++frames;
        prepare();
    };
    std::mt19937 random(1);
    const auto hands = QObject::connect(&playback, &Playback::polling, [&] { move_hands(playback.input(), random); });
    const double used = cpu_seconds_over(seconds);
    QObject::disconnect(hands);
    view.prepare_frame = prepare;
    print_figure(name + ", frames a second", static_cast<double>(frames) / seconds, 1);
    print_figure(name + ", ms of CPU a frame", 1000 * used / frames, 1);
}

void measure_play() {
    Workbench bench;
    show_afresh(bench);
    RenderWindow& view = find_view();
    run_events(500);
    const QSize own = view.size();
    print_figure("The view's width", own.width(), 0);
    print_figure("The view's height", own.height(), 0);
    measure_frames(bench.playback, view, "Playing");
    print_figure("Memory at the start, MB", resident_megabytes(), 0);
    view.resize(released_view);
    measure_frames(bench.playback, view, "In release 1's size of view");
    view.resize(own);

    constexpr int paused_seconds = 2;
    bench.playback.pause();
    run_events(1000);
    print_figure("Paused, % of a core", 100 * cpu_seconds_over(paused_seconds) / paused_seconds, 1);
    play_minutes(bench.playback, 60);
    print_figure("Memory after an hour, MB", resident_megabytes(), 0);
}

} // namespace
} // namespace feelbench

int main(int argc, char** argv) {
    using namespace feelbench;
    return run_benchmark(argc, argv, argc > 1 && argv[1] == std::string_view("start") ? measure_start : measure_play);
}
