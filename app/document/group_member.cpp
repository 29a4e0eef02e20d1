#include "app/document/group_member.h"

namespace feelbench {

GroupMember GroupMember::of(const PresetData& preset, int number) {
    GroupMember found;
    for (const AgentGroup& group : preset.agents) {
        if (number >= 0 && number < group.count) {
            found.group = static_cast<int>(found.groups.size());
            found.member = number;
        }
        number -= group.count;
        found.groups.push_back(group.name);
    }
    return found;
}

int GroupMember::number_in(const PresetData& preset) const {
    if (group < 0)
        return -1;
    const std::vector<AgentGroup>& now = preset.agents;
    const bool in_place = group < std::ssize(now) && now[group].name == groups[group];
    auto own = in_place ? now.begin() + group : std::ranges::find(now, groups[group], &AgentGroup::name);
    if (own == now.end() && now.size() == groups.size())
        own = now.begin() + group; // it was renamed
    if (own == now.end() || member >= own->count)
        return -1;
    int number = member;
    for (auto earlier = now.begin(); earlier != own; ++earlier)
        number += earlier->count;
    return number;
}

} // namespace feelbench
