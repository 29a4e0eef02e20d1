#include "app/panes/inspector/agent_edits.h"

#include "app/document/document.h"
#include "app/document/rearranged.h"
#include "core/analysis/agent_outcomes.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

#include <numeric>

namespace feelbench {
namespace {

std::vector<int> same_order(std::size_t size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Returns the item's new place.
int reorder(std::vector<int>& order, int index, ListEdit edit) {
    if (edit == ListEdit::remove) {
        order.erase(order.begin() + index);
        return std::min<int>(index, std::ssize(order) - 1);
    }
    const int place = index + (edit == ListEdit::earlier ? -1 : 1);
    if (edit == ListEdit::duplicate)
        order.insert(order.begin() + place, index);
    else
        std::swap(order[index], order[place]);
    return place;
}

QString action_name(ListEdit edit, const QString& noun) {
    if (edit == ListEdit::duplicate)
        return QObject::tr("Duplicate %1").arg(noun);
    return (edit == ListEdit::remove ? QObject::tr("Remove %1") : QObject::tr("Move %1")).arg(noun);
}

/// Groups name each other as targets, so no two should share a name.
std::string free_name(const Preset& preset, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(preset.agents, name, &AgentGroup::name) > 0; ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

/// The colour that the fewest groups have, and `wanted` if it is one of those.
AgentColor free_color(const Preset& preset, AgentColor wanted) {
    const auto users = [&](AgentColor color) { return std::ranges::count(preset.agents, color, &AgentGroup::color); };
    for (int index = 0; index <= static_cast<int>(AgentColor::pink); ++index)
        if (const auto color = static_cast<AgentColor>(index); users(color) < users(wanted))
            wanted = color;
    return wanted;
}

std::string behaviours_key(int group) {
    return fmt::format("agents.{}.behaviours", group);
}

} // namespace

int add_modifier(Document& document) {
    const std::size_t count = document.preset().modifiers.size();
    std::vector<int> order = same_order(count);
    order.push_back(-1);
    Preset preset = rearranged(document.preset(), "modifiers", order);
    preset.modifiers.back().name = fmt::format("Modifier {}", count + 1);
    document.set_preset(preset, QObject::tr("Add Modifier"));
    return static_cast<int>(count);
}

int edit_modifiers(Document& document, int modifier, ListEdit edit) {
    std::vector<int> order = same_order(document.preset().modifiers.size());
    const int place = reorder(order, modifier, edit);
    document.rearrange("modifiers", order, action_name(edit, QObject::tr("Modifier")));
    return place;
}

bool can_edit(int index, int size, ListEdit edit) {
    return index >= (edit == ListEdit::earlier ? 1 : 0) && index < size - (edit == ListEdit::later ? 1 : 0);
}

void add_group(Document& document, std::string_view model) {
    const Preset& open = document.preset();
    std::vector<int> order = same_order(open.agents.size());
    order.push_back(-1);
    Preset edited = rearranged(open, "agents", order);
    AgentGroup& group = edited.agents.back();
    if (!model.empty()) {
        Warnings warnings;
        group = load_preset(model, warnings).agents.at(0);
    }
    group.name = free_name(open, group.name);
    group.color = free_color(open, group.color);
    if (const std::optional<Fault> excess = find_excess(edited))
        throw Error(excess->cause);
    document.set_preset(edited, QObject::tr("Add Group"));
}

int edit_group(Document& document, int group, ListEdit edit) {
    const Preset& open = document.preset();
    if (!can_edit(group, std::ssize(open.agents), edit))
        return group;
    std::vector<int> order = same_order(open.agents.size());
    const int place = reorder(order, group, edit);
    Preset edited = rearranged(open, "agents", order);
    move_agent_goals(order, edited);
    if (edit == ListEdit::duplicate) {
        edited.agents[place].name = free_name(open, open.agents[group].name);
        edited.agents[place].color = free_color(open, open.agents[group].color);
    }
    document.set_preset(edited, action_name(edit, QObject::tr("Group")));
    return place;
}

void add_behaviour(Document& document, int group, BehaviourKind kind) {
    std::vector<int> order = same_order(document.preset().agents.at(group).behaviours.size());
    order.push_back(-1);
    Preset edited = rearranged(document.preset(), behaviours_key(group), order);
    edited.agents[group].behaviours.back().kind = kind;
    document.set_preset(edited, QObject::tr("Add Behaviour"));
}

void edit_behaviour(Document& document, int group, int behaviour, ListEdit edit) {
    std::vector<int> order = same_order(document.preset().agents.at(group).behaviours.size());
    if (!can_edit(behaviour, std::ssize(order), edit))
        return;
    reorder(order, behaviour, edit);
    document.rearrange(behaviours_key(group), order, action_name(edit, QObject::tr("Behaviour")));
}

} // namespace feelbench
