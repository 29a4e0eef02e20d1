#include "tests/conformance/vectors.h"

#include "core/export/coverage.h"
#include "core/runs/preset_file.h"
#include "tests/conformance/script.h"

#include <fmt/format.h>

#include <array>

namespace feelbench::conformance {
namespace {

const Coverage& ported() {
    static const Coverage coverage = Coverage::of_runtime("script");
    return coverage;
}

/// Leans toward the quick end of the slider, so that much happens within a short case, and is sometimes 0, since that
/// turns many features off.
double draw_number(const Param& param, Dice& dice) {
    if (param.slider.min == 0 && dice.chance(0.12))
        return 0;
    const double share = dice.between(0.02, 1);
    const double value = std::lerp(param.slider.min, param.slider.max, param.unit == "s" ? share * share : share);
    return std::clamp(std::round(value * 1024) / 1024, param.valid.min, param.valid.max);
}

Value draw_value(const Param& param, Dice& dice) {
    switch (param.kind) {
    case Param::Kind::number:
        return draw_number(param, dice);
    case Param::Kind::integer:
        return static_cast<double>(dice.below(param.key.ends_with(".count") ? 8 : 3));
    case Param::Kind::flag:
        return dice.chance(0.6);
    case Param::Kind::choice:
        return draw_choice(param.key, dice);
    case Param::Kind::points:
        return dice.chance(0.1) ? Points{} : Points{dice.within(4), dice.within(4), dice.within(4)};
    default:
        return fmt::format("Group {}", dice.below(3));
    }
}

void draw_rows(Preset& preset, const Suite& suite, Dice& dice, bool choices) {
    for (const Param& param : parameters(preset).params)
        if ((param.kind == Param::Kind::choice) == choices && ported().handles(param.key) &&
            std::ranges::count(suite.groups, param.key.substr(0, param.key.find('.'))) > 0)
            set_param(param, draw_value(param, dice));
}

Json preset_part(const Preset& preset, const Suite& suite) {
    const Json whole = preset_json(preset);
    Json part = {{"format", whole["format"]}, {"version", whole["version"]}, {"tick_rate", whole["tick_rate"]}};
    for (const std::string_view group : suite.groups)
        part[std::string(group)] = whole.at(std::string(group));
    return part;
}

} // namespace

std::string draw_choice(std::string_view key, Dice& dice) {
    const std::span<const std::string> choices = ported().choices(key);
    return choices[dice.below(choices.size())];
}

const std::vector<Suite>& suites() {
    static const std::vector<Suite> all{{"motion", {"move", "jump", "dash", "stick"}, 72, play_motion},
                                        {"camera", {"camera"}, 60, play_camera},
                                        {"steering", {"seed", "agents"}, 96, play_steering}};
    return all;
}

Preset preset_of_case(const Suite& suite, int number) {
    Dice dice(suite.name, number);
    Preset preset{{.tick_rate = std::array{30.0, 20.0, 25.0, 60.0}[dice.below(4)]}};
    if (std::ranges::count(suite.groups, "agents") > 0)
        preset.agents.assign(3, {.behaviours = std::vector<Behaviour>(3)});
    // A smoothing's slider depends on its law, so the choices go first.
    draw_rows(preset, suite, dice, true);
    draw_rows(preset, suite, dice, false);
    // A law that overshoots magnifies rounding, which would fail a port that is right.
    for (const ParamSmoothing& smoothing : parameters(preset).smoothings)
        if (ported().handles(smoothing.key + ".amount") && closed_per_tick(*smoothing.field, preset.dt()) > 1.5)
            smoothing.field->amount /= 2;
    return preset;
}

std::string vectors_text() {
    Json json = {{"defaults", preset_json(reference_preset())}};
    for (const Suite& suite : suites()) {
        Json& cases = json[std::string(suite.name)];
        for (int number = 0; number < suite.cases; ++number) {
            const Preset preset = preset_of_case(suite, number);
            cases.push_back(suite.play(preset, number));
            cases.back()["preset"] = preset_part(preset, suite);
        }
    }
    return json.dump();
}

} // namespace feelbench::conformance
