// What the window's benchmarks share. tests/bench/release-1 compiles it against release 1 too.
#pragma once

#include "app/playback/live_input.h"
#include "app/shell/launch.h"
#include "app/shell/workbench.h"
#include "app/viewport/graphics.h"

#include <fmt/format.h>

#include <QtWidgets>

#include <ctime>
#include <random>

namespace feelbench {

inline double seconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

inline void run_events(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Runs, turns and jumps, with the mouse never still: the most that a take can be asked to hold.
inline void move_hands(LiveInput& input, std::mt19937& random) {
    input.set_key(Qt::Key_W, true);
    input.set_key(Qt::Key_Space, random() % 90 == 0);
    input.add_look({std::uniform_real_distribution(0.0, 8.0)(random), 0});
}

/// Fast-forwards through the real recorder. Every tick is recorded; the panes hear of one in 3,600.
inline void play_minutes(Playback& playback, int minutes) {
    std::mt19937 random(2);
    playback.record();
    for (int minute = 0; minute < minutes; ++minute) {
        playback.blockSignals(true);
        for (int tick = 0; tick < 3600; ++tick) {
            move_hands(playback.input(), random);
            playback.advance(1.0 / 60);
        }
        playback.blockSignals(false);
        playback.advance(0);
        QCoreApplication::processEvents();
    }
}

/// Opens the window as a first launch does.
inline void show_afresh(Workbench& bench) {
    add_safeguards(bench);
    open_launch(bench, {});
    bench.window.dock_layout().start_afresh();
    bench.window.show();
    bench.settle();
}

/// The whole of a main(), with settings that are thrown away. It needs a display to itself.
inline int run_benchmark(int argc, char** argv, void (*measure)()) {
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

} // namespace feelbench
