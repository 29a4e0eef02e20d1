#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/runs/run.h"
#include "core/runs/trace.h"

#include <fmt/format.h>

#include <csignal>
#include <list>

namespace feelbench::cli {
namespace {

/// Writes rows as they come, so that a run of any length fits in memory.
class TraceStream {
public:
    using AppendRows = void (*)(std::string&, const State&);

    TraceStream(const Path& file, std::string_view header, AppendRows append)
        : file_(file), pending_(header), append_(append) {}

    void add(const State& state) {
        append_(pending_, state);
        if (pending_.size() > 1 << 16)
            flush();
    }
    void flush() {
        file_.write(pending_);
        pending_.clear();
    }
    void commit() { file_.commit(); }

private:
    OutputFile file_;
    std::string pending_;
    AppendRows append_;
};

volatile std::sig_atomic_t caught_signal = 0;

/// Puts off Ctrl+C until the drafts of a long run have been removed. A second one acts at once.
class DeferredInterruption {
public:
    explicit DeferredInterruption(const Arguments& arguments) {
        // A write to a pipe can wait for ever, and leaves no draft.
        std::error_code ignored;
        const auto is_stream = [&](std::string_view option) {
            return arguments.text(option) == "-" || std::filesystem::is_other(to_path(arguments.text(option)), ignored);
        };
        if (is_stream("--out") || is_stream("--agents") || !(arguments.has("--out") || arguments.has("--agents")))
            return;
        for (const int signal : {SIGINT, SIGTERM})
            if (std::signal(signal, note_signal) == SIG_IGN)
                std::signal(signal, SIG_IGN);
    }
    ~DeferredInterruption() {
        if (caught_signal != 0)
            std::raise(caught_signal);
    }

private:
    static void note_signal(int signal) {
        caught_signal = signal;
        std::signal(signal, SIG_DFL);
    }
};

std::int64_t tick_stride(const Arguments& arguments) {
    const double every = arguments.number("--every", 1).value_or(1);
    if (every != std::floor(every))
        throw Error(fmt::format("--every: expected a whole number, but it is {}", every));
    return static_cast<std::int64_t>(std::min(every, 1e15));
}

std::list<TraceStream> open_streams(const Arguments& arguments, const Preset& preset) {
    const ProtectedFiles inputs(arguments, preset, OwnPreset::kept);
    const Path trace = arguments.has("--out") ? inputs.output(arguments, "--out") : "-";
    const Path agents = arguments.has("--agents") ? inputs.output(arguments, "--agents") : Path();
    if (arguments.has("--out") && arguments.has("--agents") && is_same_file(trace, agents) &&
        !std::filesystem::is_character_file(trace))
        throw Error(fmt::format("{}: --out and --agents name the same file", to_text(trace)));
    std::list<TraceStream> streams;
    if (arguments.has("--out") || !arguments.has("--agents"))
        streams.emplace_back(trace, trace_header, append_trace_row);
    if (arguments.has("--agents"))
        streams.emplace_back(agents, agent_trace_header, append_agent_rows);
    return streams;
}

Status simulate(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const Tape tape = tape_from(arguments);
    const std::int64_t stride = tick_stride(arguments);
    const World world(level_from(arguments, preset));
    const DeferredInterruption interruption(arguments);
    std::list<TraceStream> streams = open_streams(arguments, preset);
    run_tape(preset, world, tape, [&](const State& state) {
        if (caught_signal != 0)
            throw Error("interrupted");
        if (state.tick % stride == 0)
            for (TraceStream& stream : streams)
                stream.add(state);
    });
    for (TraceStream& stream : streams)
        stream.flush();
    for (TraceStream& stream : streams)
        stream.commit();
    return Status::done;
}

} // namespace

Command run_command() {
    return {"run",
            "Replays a take and writes the trace",
            {preset_option,
             required(tape_option),
             level_option,
             set_option,
             rate_option,
             {"--out", "CSV", "Where the trace goes; with no output named, it is printed"},
             {"--agents", "CSV", "Where the agents' trace goes"},
             {"--every", "N", "Writes every Nth tick"}},
            {"run default --tape jump", "run hero.json --level cave.glb --tape take.csv --rate 144 --out trace.csv",
             "run flock --tape circle --set agents.0.count=5000 --agents flock.csv --every 10"},
            simulate};
}

} // namespace feelbench::cli
