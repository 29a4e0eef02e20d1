// Prints the longest that any of many edits holds up the window.
// Usage: bench_stalls [PART_OF_A_SCENES_NAME [SECONDS_OF_CPU_TO_WAIT_FOR_THE_REACH_MAP]]
#include "tests/bench/window_bench.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/runs/preset_file.h"

namespace feelbench {
namespace {

constexpr double wanted_seconds = 0.2;

/// The longest turn of the event loop from one edit to the next, by the clock and in the window's thread's CPU time.
struct Stall {
    std::string edit;
    double wall = 0;
    double cpu = 0;
};

/// Runs the event loop for a turn, and then until the program falls quiet or has used `patience` seconds of CPU. What
/// workers hand back meanwhile is timed too.
Stall stall_after(const std::string& name, std::function<void()> edit, double patience) {
    constexpr double quiet_seconds = 0.35; // longer than any pane puts off its work
    const double most_used = seconds_on(CLOCK_PROCESS_CPUTIME_ID) + patience;
    Stall stall{name};
    for (double busy_at = seconds_on(CLOCK_MONOTONIC);;) {
        const double wall = seconds_on(CLOCK_MONOTONIC);
        const double cpu = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        const double used = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        std::exchange(edit, [] {})();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        stall.wall = std::max(stall.wall, seconds_on(CLOCK_MONOTONIC) - wall);
        stall.cpu = std::max(stall.cpu, seconds_on(CLOCK_THREAD_CPUTIME_ID) - cpu);
        if (seconds_on(CLOCK_PROCESS_CPUTIME_ID) > most_used || wall - busy_at > quiet_seconds)
            return stall;
        QThread::msleep(5);
        if (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - used > 0.001)
            busy_at = seconds_on(CLOCK_MONOTONIC);
    }
}

Value another_value(const Param& row) {
    const Value value = row.get();
    if (const auto* flag = std::get_if<bool>(&value))
        return !*flag;
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (row.choices.empty())
            return row.is_formula ? "# edited\n" + *text : *text + " 2";
        return std::string(row.choices[*text == row.choices[0] ? 1 % row.choices.size() : 0]);
    }
    if (const auto* points = std::get_if<Points>(&value)) {
        Points more = *points;
        more.emplace_back(3, 3);
        return more;
    }
    const auto [least, most] = row.slider;
    const double number = std::get<double>(value);
    const double nudge = std::max((most - least) / 8, row.kind == Param::Kind::integer ? 1.0 : 0.0);
    const double moved = number + (number + nudge > most ? -nudge : nudge);
    return row.kind == Param::Kind::integer ? std::round(moved) : moved;
}

/// One window with B, the outcomes and the reach map on, and the stalls of the edits that are made in it.
class Trial {
public:
    Trial(const char* preset, const char* level, int minutes_of_take) {
        show_afresh(bench_);
        document.open_preset(preset, level);
        bench_.settle();
        play_minutes(playback, minutes_of_take);
        playback.pause();
        bench_.settle();
        time("pin B", [&] { document.set_pinned(document.preset()); });
        for (const char* pane : {"compare", "outcomes", "reach"})
            time(fmt::format("open the pane {}", pane),
                 [&] { bench_.window.dock_layout().set_open(bench_.window.findChild<QDockWidget*>(pane), true); });
    }

    void time(const std::string& name, const std::function<void()>& edit, double patience = 0) {
        const Stall& stall = stalls_.emplace_back(stall_after(name, edit, patience));
        if (stall.cpu > wanted_seconds / 2)
            fmt::print("{:>42.3f} s{:>8.3f} s   {}\n", stall.wall, stall.cpu, stall.edit);
        std::fflush(stdout);
    }

    void wait(double patience) {
        time(
            stalls_.back().edit, [] {}, patience);
    }

    void wait_for_workers() { wait(QCoreApplication::arguments().value(2, "3").toDouble()); }

    void set(const std::string& key, const Value& value, double patience = 0) {
        time(
            key + " = " + excerpt(value_text(value)), [&] { document.set_value(key, value); }, patience);
    }

    /// Gives each row whose key starts so another value. The edits add up, so every move ends up switched on or off.
    void edit_rows(std::string_view prefix) {
        std::size_t index = 0; // since an edit remakes the rows
        while (index < document.rows().params.size()) {
            const Param row = document.rows().params[index++];
            if (!row.key.starts_with(prefix) || row.key == "level" || row.key == "model.file")
                continue;
            try {
                set(row.key, another_value(row));
            } catch (const Error& refusal) {
                refusals_.emplace_back(refusal.what());
            }
        }
    }

    void edit_level() {
        const auto moved = [&](double metres) {
            Level level = document.level();
            level.solids.back().center.x += metres;
            return level;
        };
        time("move a piece", [&] { document.set_level(moved(0.5), "Move"); });
        time("drag a piece", [&] { document.set_level(moved(0.1), "Move", Document::Edit::drag); });
        time("drop a piece", [&] { document.end_drag(); });
        time("add a piece", [&] {
            Level level = document.level();
            level.solids.push_back({.center = level.spawn.position + Vec3(3, 0.5, -3)});
            document.set_level(level, "Add");
        });
        time("undo a piece", [&] { document.undo_stack().undo(); });
    }

    /// What is done in any scene, first paused and then in play.
    void edit_the_rest() {
        edit_level();
        wait(1);
        set("tick_rate", 120.0);
        time("swap A and B", [&] { document.swap_with_pinned(); });
        time("undo", [&] { document.undo_stack().undo(); });
        time("redo", [&] { document.undo_stack().redo(); });
        time(
            "seek", [&] { playback.seek(playback.duration() / 2); }, 1);
        time("restart", [&] { playback.restart(); });
        time(
            "play", [&] { playback.record(); }, 0.5);
        set("jump.speed", 7.0, 0.5);
        edit_level();
        time(
            "unpin B", [&] { document.set_pinned({}); }, 0.3);
        time("pause", [&] { playback.pause(); });
        for (const Workspace workspace : {Workspace::level, Workspace::agents, Workspace::tune})
            time("switch the workspace", [&] { bench_.window.dock_layout().switch_to(workspace); });
    }

    void print(std::string_view scene) {
        std::ranges::sort(stalls_, std::greater(), &Stall::cpu);
        const Stall& longest = *std::ranges::max_element(stalls_, {}, &Stall::wall);
        fmt::print("{:<28}{:>6}{:>8.3f} s{:>8.3f} s   {}: {}\n", scene, stalls_.size(), longest.wall,
                   stalls_.front().cpu, longest.wall <= wanted_seconds ? "met" : "MISSED", longest.edit);
        if (!refusals_.empty())
            fmt::print("  and {} that were refused, such as {}\n", refusals_.size(), refusals_.front());
        std::fflush(stdout);
    }

private:
    Workbench bench_;
    std::vector<Stall> stalls_;
    std::vector<std::string> refusals_;

public:
    Document& document = bench_.document;
    Playback& playback = bench_.playback;
};

/// Rolling ground 200 m across, and 400 blocks that stand on it: 184,000 triangles.
std::string town_obj() {
    constexpr int cells = 300;
    std::string text;
    const auto out = std::back_inserter(text);
    for (int z = 0; z <= cells; ++z)
        for (int x = 0; x <= cells; ++x)
            fmt::format_to(out, "v {} {} {}\n", x * 200.0 / cells - 100, std::sin(x * 0.05) * std::sin(z * 0.04),
                           z * 200.0 / cells - 100);
    for (int z = 0; z < cells; ++z)
        for (int x = 0, corner = z * (cells + 1) + 1; x < cells; ++x, ++corner)
            fmt::format_to(out, "f {} {} {} {}\n", corner, corner + cells + 1, corner + cells + 2, corner + 1);
    for (int block = 0; block < 400; ++block) {
        for (int corner = 0; corner < 8; ++corner)
            fmt::format_to(out, "v {} {} {}\n", block % 20 * 10 - 97 + corner % 2 * 4,
                           corner / 2 % 2 == 0 ? -1 : 1 + block % 3, block / 20 * 10 - 97 + corner / 4 * 4);
        text += "f -6 -2 -1 -5\nf -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }
    return text;
}

void edit_every_parameter(Trial& trial) {
    trial.wait_for_workers();
    trial.edit_rows("");
}

void open_every_built_in(Trial& trial) {
    for (const std::string& name : built_in_levels.names())
        trial.time("open " + name, [&] { trial.document.open_level(name); });
    for (const std::string& name : built_in_presets.names())
        trial.time("open " + name, [&] { trial.document.open_preset(name); });
    trial.document.open_preset("default");
}

void edit_paths(Trial& trial) {
    trial.edit_rows("agents.");
    trial.set("agents.0.navigate", true, 1);
    trial.set("agents.0.count", 500.0, 1);
}

void edit_a_crowd(Trial& trial) {
    trial.set("agents.0.count", 10'000.0, 1);
    trial.time(
        "pin the crowd", [&] { trial.document.set_pinned(trial.document.preset()); }, 1);
    trial.time("select an agent", [&] { trial.document.select_agent(5000); });
}

void open_a_large_model(Trial& trial) {
    static const QTemporaryDir folder;
    const Path file = path_of(folder.filePath("town.obj"));
    write_file(file, town_obj());
    trial.time("open the model", [&] { trial.document.open_level(to_text(file)); });
    while (trial.document.level_file() != file)
        trial.wait(0.5);
    trial.wait_for_workers();
    trial.set("agents.0.max_drop", 2.0);
}

void add_many_pieces(Trial& trial) {
    Level level = trial.document.level();
    for (int row = 0; row < 100; ++row)
        for (int column = 0; column < 100; ++column)
            level.solids.push_back({.center = {4 + 3 * column, 0.5, 4 + 3 * row}});
    trial.time(
        "add the pieces", [&] { trial.document.set_level(level, "Add"); }, 1);
    for (Solid& solid : level.solids)
        solid.center.y += 1;
    trial.time(
        "move them all", [&] { trial.document.set_level(level, "Move"); }, 1);
    trial.wait_for_workers();
}

void measure_stalls() {
    const struct {
        const char* name;
        const char* preset;
        const char* level;
        int minutes_of_take;
        void (*edit)(Trial&);
    } scenes[] = {{"Every parameter", "action-hero", "course", 10, edit_every_parameter},
                  {"Every preset and level", "default", "playground", 1, open_every_built_in},
                  {"Agents that find paths", "chaser", "playground", 1, edit_paths},
                  {"10,000 agents", "flock", "playground", 0, edit_a_crowd},
                  {"184,000 triangles", "chaser", "flat", 1, open_a_large_model},
                  {"10,000 pieces", "default", "flat", 1, add_many_pieces}};
    fmt::print("{:<28}{:>6}{:>10}{:>10}   wanted at most {} s\n", "The longest stall", "Edits", "Clock", "CPU",
               wanted_seconds);
    for (const auto& scene : scenes) {
        if (!QString(scene.name).contains(QCoreApplication::arguments().value(1)))
            continue;
        Trial trial(scene.preset, scene.level, scene.minutes_of_take);
        scene.edit(trial);
        trial.edit_the_rest();
        trial.print(scene.name);
    }
}

} // namespace
} // namespace feelbench

int main(int argc, char** argv) {
    return feelbench::run_benchmark(argc, argv, feelbench::measure_stalls);
}
