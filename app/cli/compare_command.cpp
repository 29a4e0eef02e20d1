#include "app/cli/commands.h"
#include "app/cli/reports.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Status compare_files(const Arguments& arguments) {
    const double tolerance = arguments.number("--tolerance", 0).value_or(0.01);
    const Trace a = read_trace(arguments.path("A"));
    const Trace b = read_trace(arguments.path("B"));
    TraceComparison comparison;
    try {
        comparison = compare_traces(a, b, tolerance);
    } catch (const Error& error) {
        throw Error(fmt::format("{} and {}: {}", arguments.text("A"), arguments.text("B"), error.what()));
    }
    print(fmt::format("{}{} {} m\n", comparison_text(comparison),
                      comparison.alike() ? "alike within" : "not alike within", tolerance));
    return comparison.alike() ? Status::done : Status::not_met;
}

} // namespace

Command compare_command() {
    return {"compare",
            "Gives the distance between two traces, and when they first part",
            {{"A", "", "A trace or an agent trace", true},
             {"B", "", "Another, at any rate", true},
             {"--tolerance", "METRES", "How far apart they may be; 0.01 by default"}},
            {"compare feelbench.csv game.csv --tolerance 0.02"},
            compare_files};
}

} // namespace feelbench::cli
