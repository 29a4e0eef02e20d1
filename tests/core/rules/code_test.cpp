#include "core/io/text.h"
#include "core/kernel/formula/functions.h"
#include "core/rules/code.h"
#include "tests/core/rules/rule_run.h"
#include "tests/engines/programs.h"
#include "tests/support/files.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <regex>

namespace feelbench::testing {
namespace {

/// Between them they have every function and form, and names that the languages keep for themselves.
std::vector<Rule> sample_rules() {
    return {rule_of(R"(
        var = abs(velocity.x - 9) + sign(t - 5) * floor(target.z) - mod(-t, 0.7) / (max(t, 1) * min(gap, 2))
        new = clamp(var, -1, 3) + lerp(t, gap, 1.5) + sqrt(t) + exp(-t) + log(gap) + pi - (t - (gap - 1))
        float = sin(var * 10) + cos(new + 5) * tan(20) + (asin(0.3) + acos(t * 9) + atan(t) + atan2(-t, gap)) / 90
        sin = wrap(float * 300 - 7) / 90 + radians(gap + 1) + 1 / degrees(t) + length(-t) + distance(t, gap)
        total = normalize(-t) + limit(t * 9, gap + 1) + -t^2 + (-gap)^3 + t^0.5 + 2^-t - -(t + 1)
        nothing = 1 / (t - t) + sqrt(-t) + log(0 * t) + (-t)^0.5 + mod(t, 0) + |velocity / (t - t)|
        tests = (t > 1) * 2 + (t <= gap or t >= 9 and gap < 0) + (3 if t - t else 4 if first else 5)
        way = -normalize(target - position) * max_speed + 2 * limit(velocity, 0.5) - lerp(target, position, 0.3) / t
        turned = rotate(way if t > 1 else velocity, 30 + t) + transform(way + target, velocity, position - target) / 9
        flock = sum((position - other_position) * other_radius) + mean(other_velocity) + mean(other_position)
        kept = velocity
        count = count_old + neighbours + mean(other_radius) + dot(way, velocity) + distance(way, target) + length(way)
        (var + new + float + sin + total + nothing + tests, count) + turned + flock + kept_old + position + velocity)"),
            rule_of("velocity"),
            rule_of("look_at = position + cross(look, up) - rotate(forward, yaw) / (t - t) + rotate(forward, pitch)\n"
                    "eye = lerp(eye_old, pivot, 0.25) + transform(look, up, forward + up, look_at) / distance",
                    RuleKind::camera),
            rule_of("v = v_old + (goal - value) * amount * dt; value + v * dt", RuleKind::smoothing)};
}

constexpr int sample_ticks = 3;

Quantity sample_input(const Variable& input, std::size_t index, int tick) {
    Quantity value{Vec3(0), input.size};
    for (int axis = 0; axis < input.size; ++axis)
        value.parts[axis] = static_cast<double>(1 + (index * 7 + axis * 5 + tick * 3) % 11) / 4;
    return value;
}

/// Tick n has n neighbours.
std::vector<double> kernel_results(const Rule& rule) {
    std::vector<double> results;
    RuleMemory memory;
    for (int tick = 0; tick < sample_ticks; ++tick) {
        const std::vector<Variable>& all = rule.program()->variables;
        std::vector<Quantity> inputs;
        for (std::size_t index = 0; index < rule.program()->input_count && !all[index].per_neighbour; ++index)
            inputs.push_back(all[index].name == "first"        ? Quantity::of(tick == 0 ? 1 : 0)
                             : all[index].name == "neighbours" ? Quantity::of(tick)
                                                               : sample_input(all[index], index, tick));
        const Vec3 result =
            RuleRun(rule.program(), inputs).run(&memory, tick, [&](std::size_t other, std::span<Quantity> to) {
                for (std::size_t part = 0; part < 3; ++part)
                    to[part] = sample_input(all[inputs.size() + part], part, static_cast<int>(other));
            });
        results.insert(results.end(), &result.x, &result.x + all.back().size);
    }
    return results;
}

struct Driver {
    CodeLanguage language;
    std::string file;      ///< of rule {0}
    std::string make;      ///< rule {0}
    std::string neighbour; ///< of rule {0}, from three values
    std::string others;    ///< of rule {0}, from the list {1}
    std::string declare;
    std::string print;
    std::array<std::string, 3> methods;

    std::string literal(const Quantity& value) const {
        std::vector<std::string> parts;
        parts.reserve(value.size);
        for (int axis = 0; axis < value.size; ++axis)
            parts.push_back(fmt::format("{:.2f}{}", value.parts[axis], language == CodeLanguage::csharp ? "f" : ""));
        const char* prefix = language == CodeLanguage::gdscript ? "" : "new ";
        return value.size == 1 ? parts[0] : fmt::format("{}Vector{}({})", prefix, value.size, fmt::join(parts, ", "));
    }

    std::string arguments(const Program& program, std::size_t number, int tick) const {
        std::vector<std::string> given, neighbours;
        for (std::size_t index = 0; index < program.input_count; ++index)
            if (const Variable& input = program.variables[index];
                program.used[index] && !input.per_neighbour && input.name != "first" && input.name != "neighbours")
                given.push_back(literal(sample_input(input, index, tick)));
        for (int other = 0; other < tick; ++other)
            neighbours.push_back(
                fmt::format(fmt::runtime(neighbour), number, literal(sample_input({.size = 2}, 0, other)),
                            literal(sample_input({.size = 2}, 1, other)), literal(sample_input({}, 2, other))));
        if (program.has_neighbours)
            given.push_back(fmt::format(fmt::runtime(others), number, fmt::format("{}", fmt::join(neighbours, ", "))));
        return fmt::format("{}", fmt::join(given, ", "));
    }

    /// Writes each rule's code, and returns the lines that run them all.
    std::string write(const TempFolder& folder) const {
        std::string lines;
        std::size_t number = 0;
        for (const Rule& rule : sample_rules()) {
            const Program& program = *rule.program();
            ++number;
            folder.write(fmt::format(fmt::runtime(file), number),
                         std::regex_replace(rule_code(program, language), std::regex("class Rule"),
                                            fmt::format("$&{}", number)));
            lines += fmt::format(fmt::runtime(make), number);
            for (int tick = 0; tick < sample_ticks; ++tick) {
                const std::string name = fmt::format("r{}_{}", number, tick);
                const std::string call = fmt::format("rule{}.{}({})", number, methods[static_cast<int>(program.kind)],
                                                     arguments(program, number, tick));
                lines += fmt::format(fmt::runtime(declare), name, call);
                const int size = program.variables.back().size;
                for (int axis = 0; axis < size; ++axis)
                    lines += fmt::format(fmt::runtime(print), size == 1 ? name : name + "." + "xyz"[axis]);
            }
        }
        return lines;
    }
};

void expect_the_kernels_results(const Finished& run, double share) {
    std::vector<double> printed;
    const std::regex result("result (\\S+)");
    for (std::sregex_iterator match(run.output.begin(), run.output.end(), result), end; match != end; ++match)
        printed.push_back(std::stod((*match)[1]));
    std::vector<double> wanted;
    for (const Rule& rule : sample_rules())
        std::ranges::copy(kernel_results(rule), std::back_inserter(wanted));
    ASSERT_EQ(printed.size(), wanted.size()) << run.output;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        EXPECT_NEAR(printed[index], wanted[index], share * (1 + std::abs(wanted[index]))) << index;
}

TEST(RuleCode, TheSamplesUseEveryFunction) {
    std::string all;
    for (const Rule& rule : sample_rules())
        all += rule.text();
    for (const MathFunction& function : math_functions())
        EXPECT_TRUE(std::regex_search(all, std::regex(fmt::format("\\b{}\\(", function.name)))) << function.name;
}

TEST(RuleCode, RunsInGodotAsInTheKernel) {
    const TempFolder folder;
    const Driver driver{CodeLanguage::gdscript,
                        "rule{0}.gd",
                        "\tvar rule{0} = preload('rule{0}.gd').new()\n",
                        "neighbour({1}, {2}, {3})",
                        "Array([{1}], TYPE_OBJECT, 'RefCounted', Rule1.Neighbour)",
                        "\tvar {} = {}\n",
                        "\tprint('result ', {})\n",
                        {"steer", "place_camera", "smooth"}};
    folder.write("project.godot", "");
    folder.write("main.gd", "extends SceneTree\nconst Rule1 = preload('rule1.gd')\n"
                            "func neighbour(p, v, r):\n\tvar n = Rule1.Neighbour.new()\n"
                            "\tn.position = p\n\tn.velocity = v\n\tn.radius = r\n\treturn n\n"
                            "func _init():\n" +
                                driver.write(folder));
    expect_the_kernels_results(
        run_program({godot4_program(), "--headless", "--quit-after", "1", "--script", "main.gd"}, folder.path()), 1e-4);
}

TEST(RuleCode, RunsInCSharpAsInTheKernel) {
    const TempFolder folder;
    const Driver driver{
        CodeLanguage::csharp,
        "Rule{0}.cs",
        "var rule{0} = new Rule{0}();\n",
        "new Rule{0}.Neighbour {{ position = {1}, velocity = {2}, radius = {3} }}",
        "new Rule{0}.Neighbour[] {{ {1} }}",
        "var {} = {};\n",
        "System.Console.WriteLine(\"result \" + {}.ToString(System.Globalization.CultureInfo.InvariantCulture));\n",
        {"Steer", "PlaceCamera", "Smooth"}};
    const std::string stand_in = read_text(source_folder() / "tests/core/rules/UnityMaths.cs", 1);
    const std::string vector = "namespace UnityEngine {" + stand_in.substr(stand_in.find("public struct"));
    folder.write("Unity.cs", std::regex_replace(stand_in, std::regex("VectorN"), "Vector2") +
                                 std::regex_replace(vector, std::regex("VectorN"), "Vector3"));
    folder.write("Main.cs", "using UnityEngine;\nclass Test { static void Main() {\n" + driver.write(folder) + "} }\n");
    const Finished built = run_program({"mcs", "-warnaserror", "-out:test.exe", "-recurse:*.cs"}, folder.path());
    ASSERT_EQ(built.status, 0) << built.output;
    expect_the_kernels_results(run_program({"mono", "test.exe"}, folder.path()), 1e-4);
}

TEST(RuleCode, RunsOnThreeJsAsInTheKernel) {
    const TempFolder folder;
    create_directory_symlink(source_folder() / "scripts/node/node_modules", folder.path() / "node_modules");
    const Driver driver{CodeLanguage::javascript,
                        "rule{0}.mjs",
                        "const rule{0} = new (await import('./rule{0}.mjs')).Rule{0}();\n",
                        "{{ position: {1}, velocity: {2}, radius: {3} }}",
                        "[{1}]",
                        "const {} = {};\n",
                        "console.log(`result ${{{}}}`);\n",
                        {"steer", "placeCamera", "smooth"}};
    folder.write("main.mjs", "import { Vector2, Vector3 } from 'three';\n" + driver.write(folder));
    expect_the_kernels_results(run_program({"node", "main.mjs"}, folder.path()), 1e-9);
}

} // namespace
} // namespace feelbench::testing
