#include "core/io/zip.h"
#include "tests/app/cli/terminal.h"

#include <fmt/ranges.h>

#include <array>

namespace feelbench::testing {
namespace {

/// Each has its number where it says "{0}".
std::string repeated(std::string_view item, int count, std::string_view between) {
    std::vector<std::string> items(count);
    for (int number = 0; number < count; ++number)
        items[number] = fmt::format(fmt::runtime(item), number);
    return fmt::format("{}", fmt::join(items, between));
}

class Limits : public Terminal {
protected:
    Limits() { folder.write("tick.csv", "time\n0\n0.01\n"); }

    void write_preset_with(std::string_view name, std::string_view more) const {
        folder.write(name, fmt::format(R"({{"format": "feelbench-preset", "version": 1, {}}})", more));
    }

    /// Runs a preset that has `limit` of something, and expects one with one more to be refused at `place`.
    void expect_preset_limit(int limit, const std::string& place, const std::function<std::string(int)>& with) const {
        write_preset_with("at.json", with(limit));
        write_preset_with("past.json", with(limit + 1));
        output_of("cli run at.json --level flat --tape tick.csv");
        expect_refusal("cli check past.json", {"past.json, line 1", place, fmt::format("limit of {}", limit)});
    }
};

TEST_F(Limits, JsonOf16Megabytes) {
    const auto padded_to = [](std::size_t megabytes) {
        return R"("seed": 1)" + std::string(megabytes * 1'000'000, ' ');
    };
    write_preset_with("under.json", padded_to(15));
    write_preset_with("over.json", padded_to(17));
    output_of("cli check under.json");
    expect_refusal("cli check over.json", {"over.json", "limit"});
    expect_refusal("cli run plain --tape tick.csv --level over.json", {"over.json", "limit"});
    expect_refusal("cli metrics /dev/zero", {"limit"});
}

TEST_F(Limits, JsonOf64Levels) {
    const auto nested = [](int depth) { return R"("notes": )" + std::string(depth, '[') + std::string(depth, ']'); };
    write_preset_with("under.json", nested(63));
    write_preset_with("over.json", nested(64));
    write_preset_with("far.json", nested(1'000'000));
    output_of("cli check under.json");
    expect_refusal("cli check over.json", {"over.json", "limit"});
    expect_refusal("cli check far.json", {"far.json", "limit"});
}

TEST_F(Limits, ATapeOf24Hours) {
    folder.write("day.csv", "time\n0\n86400\n");
    folder.write("more.csv", "time\n0\n86401\n");
    EXPECT_THAT(output_of("cli run plain --level flat --tape day.csv --rate 10 --every 864000"),
                ::testing::HasSubstr("\n86400,"));
    expect_refusal("cli run plain --tape more.csv", {"more.csv", "line 3", "limit"});
}

TEST_F(Limits, RatesFrom10To1000) {
    output_of("cli metrics default --rate 10 && cli metrics default --rate 1000");
    write_preset_with("fast.json", R"("tick_rate": 1001)");
    expect_refusal("cli check fast.json", {"tick_rate", "limit"});
    for (const std::string rate : {"9.9", "0", "1001", "1e300"})
        expect_refusal("cli run plain --tape tick.csv --rate " + rate, {"--rate", "limit"});
}

TEST_F(Limits, TwoHundredThousandAgents) {
    const std::string run = "cli run flock --level flat --tape tick.csv --every 9 --agents - --set agents.0.count=";
    EXPECT_EQ(trimmed(output_of(run + "200000 | wc -l")), "200001");
    for (const std::string count : {"200001", "1e18"})
        expect_refusal(run + count, {"agents.0.count", "limit"});
    write_preset_with("two.json", R"("agents": [{"count": 150000}, {"count": 50001}])");
    expect_refusal("cli check two.json", {"agents.1.count", "limit"});
}

TEST_F(Limits, APresetsLists) {
    const auto list_of = [](std::string_view list, std::string_view item) {
        return [=](int count) { return fmt::format(R"("{}": [{}])", list, repeated(item, count, ",")); };
    };
    expect_preset_limit(64, "agents", list_of("agents", R"({{"count": 1}})"));
    expect_preset_limit(32, "modifiers", list_of("modifiers", R"({{"name": "m{0}", "when": "state:idle"}})"));
    expect_preset_limit(100, "goals", list_of("goals", R"({{"min": 0.1}})"));
    expect_preset_limit(1000, "agents.0.path", [&](int count) {
        return fmt::format(R"("agents": [{{{}}}])", list_of("path", "[{0}, 0]")(count));
    });
    expect_preset_limit(1000, "keys",
                        [](int count) { return R"("notes": {)" + repeated(R"("k{0}": 1)", count, ",") + "}"; });
}

TEST_F(Limits, AWrittenRule) {
    const auto expect_rule_limit = [&](int limit, const std::function<std::string(int)>& text) {
        expect_preset_limit(limit, "agents.0.behaviours.0.formula: in line", [&](int count) {
            return R"("agents": [{"behaviours": [{"kind": "formula", "formula": ")" + text(count) + "\"}]}]";
        });
    };
    expect_rule_limit(4000, [](int bytes) { return "velocity #" + std::string(bytes - 10, '#'); });
    expect_rule_limit(300,
                      [](int bytes) { return "velocity" + std::string(bytes - 300, ' ') + repeated("*1", 146, ""); });
    expect_rule_limit(32, [](int lines) { return repeated("a{0} = velocity", lines, ";"); });
    expect_rule_limit(32, [](int depth) { return std::string(depth, '(') + "velocity" + std::string(depth, ')'); });
    expect_rule_limit(4, [](int steps) { return repeated("a{0} = a{0}_old + velocity", steps, ";"); });
}

TEST_F(Limits, ABundleOfTwentyThousandFiles) {
    output_of("cli bundle plain --level flat --out small.feelbench");
    std::vector<ZipFile> files = read_zip(read("small.feelbench"), "small.feelbench", 1);
    while (files.size() < zip_entry_limit)
        files.push_back({fmt::format("notes/{}", files.size()), ""});
    folder.write("full.feelbench", zip_bytes(files));
    output_of("cli check full.feelbench");
}

#ifndef __SANITIZE_ADDRESS__ // which has no cap on memory
TEST_F(Limits, AFileThatIsTooMuchForTheMemoryIsNamed) {
    std::filesystem::resize_file(folder.write("long.csv", "time\n0\n"), 2'000'000'000);
    expect_refusal("cli run plain --tape long.csv", {"long.csv", "memory"});
    expect_refusal("cli compare long.csv long.csv", {"long.csv", "memory"});
    std::filesystem::resize_file(folder.write("large.zip", "PK"), 1'000'000'000);
    expect_refusal("ulimit -v 900000; cli grade vectors large.zip", {"large.zip", "memory"});
    expect_refusal("ulimit -v 900000; mv large.zip a.feelbench; cli check a.feelbench", {"a.feelbench", "memory"});
}
#endif

std::string level_of_many(std::string_view list, std::string_view item, std::size_t count, std::string_view more = "") {
    return fmt::format(R"({{"format": "feelbench-level", {} "{}": [{}]}})", more, list,
                       fmt::join(std::vector(count, item), ","));
}

TEST_F(Limits, ALevelsLists) {
    for (const auto& [list, limit] : {std::pair{"solids", 100'000}, {"props", 1000}, {"volumes", 1000}}) {
        folder.write("at.json", level_of_many(list, "{}", limit));
        folder.write("past.json", level_of_many(list, "{}", limit + 1));
        output_of("cli check at.json");
        expect_refusal("cli check past.json", {"past.json, line 1", list, fmt::format("limit of {}", limit)});
    }
}

TEST_F(Limits, HalfAMillionSteps) {
    const std::string_view flight = R"({"shape": "stairs", "steps": 1000})";
    folder.write("under.json", level_of_many("solids", flight, 500));
    folder.write("over.json", level_of_many("solids", flight, 20'000));
    output_of("cli check under.json");
    expect_refusal("cli check over.json", {"over.json", "solids.500.steps", "limit"});
}

TEST_F(Limits, AThousandPropsInOnePlaceFitInMemory) {
    folder.write("heap.json", level_of_many("props", R"({"center": [5, 0.5, 0]})", 1000,
                                            R"("solids": [{"center": [0, -0.5, 0], "size": [99, 1, 99]}],)"));
    output_of("cli run plain --set body.kind=rigid --level heap.json --tape tick.csv");
}

TEST_F(Limits, AModelOfOneGigabyte) {
    std::filesystem::resize_file(folder.write("huge.glb", "glTF"), 1'100'000'000); // a hole, which takes no space
    expect_refusal("cli check huge.glb", {"huge.glb", "limit"});
    expect_refusal("cli run plain --tape tick.csv --level huge.glb", {"huge.glb", "limit"});
}

TEST_F(Limits, AModelOfTenMillionTriangles) {
    // A small file: one mesh of 10,000 triangles, placed 1,001 times.
    const std::array<float, 9> triangle{0, 0, 0, 1, 0, 0, 0, 0, -1};
    std::string corners;
    for (int copy = 0; copy < 10'000; ++copy)
        corners.append(reinterpret_cast<const char*>(triangle.data()), sizeof triangle);
    std::vector<int> numbers;
    std::vector<std::string> nodes;
    for (int node = 0; node <= 1000; ++node) {
        numbers.push_back(node);
        nodes.push_back(fmt::format(R"({{"mesh": 0, "translation": [{}, 0, 0]}})", node));
    }
    folder.write("corners.bin", corners);
    folder.write("many.gltf",
                 fmt::format(R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [{0}]}}],
        "nodes": [{1}], "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 30000, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {2}}}], "buffers": [{{"uri": "corners.bin", "byteLength": {2}}}]}})",
                             fmt::join(numbers, ","), fmt::join(nodes, ","), corners.size()));
    expect_refusal("cli run plain --tape tick.csv --level many.gltf", {"many.gltf", "triangles", "limit"});
}

} // namespace
} // namespace feelbench::testing
