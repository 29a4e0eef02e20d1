#include "core/analysis/choice_search.h"

namespace feelbench {
namespace {

constexpr int choice_passes = 3;

struct ChoiceOption {
    std::string key;
    std::string name;
};

std::string_view group_of(std::string_view key) {
    return key.substr(0, key.find('.'));
}

bool governs(std::string_view choice, std::string_view key) {
    if (choice.ends_with(".law") && key == std::string(choice.substr(0, choice.size() - 3)) + "amount")
        return true;
    return group_of(choice) == group_of(key) &&
           (choice == "move.model" || choice == "move.smoothing.law" || choice.ends_with(".integration"));
}

std::vector<ChoiceOption> other_options(Preset preset, std::span<const std::string> keys) {
    std::vector<ChoiceOption> options;
    for (const Param& param : parameters(preset).params)
        if (param.kind == Param::Kind::choice && param.applies &&
            std::ranges::any_of(keys, [&](const std::string& key) { return governs(param.key, key); }))
            for (const std::string_view name : param.choices)
                if (name != std::get<std::string>(param.get()) && name != "formula")
                    options.push_back({param.key, std::string(name)});
    return options;
}

Preset with_option(Preset preset, const ChoiceOption& option) {
    edit_value(preset, option.key, option.name);
    // With no smoothing, that model would have no number to search.
    if (Smoothing& smoothing = preset.character.move.smoothing;
        option.key == "move.model" && option.name == "smoothing" && smoothing.law == Law::instant)
        smoothing = {Law::half_life, 0.1};
    return preset;
}

/// Those of `keys` that still apply, and the numbers that apply in `after` and did not in `before`.
std::vector<std::string> keys_in_play(Preset before, Preset after, std::span<const std::string> keys) {
    const ParamTable old = parameters(before);
    std::vector<std::string> playing;
    for (const Param& param : parameters(after).params)
        if (param.is_numeric() && param.applies &&
            (!old.at(param.key).applies || std::ranges::count(keys, param.key) > 0))
            playing.push_back(param.key);
    return playing;
}

} // namespace

Preset search_choices(Preset preset, std::vector<std::string>& keys, const Objective& objective,
                      const Progress& progress) {
    Objective brief = objective;
    brief.most_attempts = 3;
    double least = root_mean_square(objective.residuals(preset));
    for (int pass = 0; pass < choice_passes; ++pass) {
        const Preset start = preset;
        const std::vector<std::string> start_keys = keys;
        const std::vector<ChoiceOption> options = other_options(start, start_keys);
        double to_beat = least / 2;
        for (std::size_t index = 0; index < options.size() && least > settled_residual; ++index) {
            const double done = 1 - std::exp2(-pass) * (1 - 0.5 * index / options.size());
            if (progress && !progress(done))
                return preset;
            const Preset changed = with_option(start, options[index]);
            std::vector<std::string> playing = keys_in_play(start, changed, start_keys);
            Preset found = search_parameters(changed, playing, brief, part_of(progress, done, done));
            if (const double left = root_mean_square(objective.residuals(found)); left < to_beat) {
                least = to_beat = left;
                preset = std::move(found);
                keys = std::move(playing);
            }
        }
        if (preset == start)
            break;
    }
    return preset;
}

} // namespace feelbench
