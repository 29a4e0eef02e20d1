#include "core/levels/navigation_cache.h"

#include "core/kernel/steering/crowd.h"
#include "core/levels/navigation_links.h"

namespace feelbench {
namespace {

AgentShape shape_of(const PresetData& preset, const AgentGroup& group) {
    if (group.mover != AgentMover::character) // the sphere of agent_body.h
        return {group.radius, 2.5 * group.radius, 0.8 * group.radius, 45};
    const BodyParams& body = preset.character.body;
    return {group.radius, std::max(body.height, 2 * group.radius), body.step_height, body.max_slope};
}

std::optional<LinkRules> link_rules_of(const PresetData& preset, const AgentGroup& group) {
    if (group.mover != AgentMover::character)
        return std::nullopt;
    return LinkRules{driven_controller(preset, group), preset.dt(), group.jumps, group.max_drop};
}

} // namespace

struct NavigationCache::Entry {
    AgentShape shape;
    std::optional<LinkRules> rules;
    std::shared_ptr<const paths::NavMesh> mesh;
    std::shared_ptr<const paths::Navigation> navigation;
};

NavigationCache::NavigationCache(const World& world) : world_(world) {}
NavigationCache::~NavigationCache() = default;

void NavigationCache::get(const PresetData& preset, paths::GroupNavigation& groups, bool or_outdated) {
    groups.resize(preset.agents.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const AgentGroup& group = preset.agents[index];
        groups[index] = find(preset, group, or_outdated);
        if (!groups[index] && group.navigate)
            groups[index] = bake(preset, group);
    }
}

std::shared_ptr<const paths::Navigation> NavigationCache::find(const PresetData& preset, const AgentGroup& group,
                                                               bool or_outdated) {
    if (!group.navigate)
        return nullptr;
    const AgentShape shape = shape_of(preset, group);
    const std::optional<LinkRules> rules = link_rules_of(preset, group);
    const std::scoped_lock lock(listing_);
    const Entry* found = nullptr;
    for (const Entry& entry : entries_) {
        if (entry.shape == shape && entry.rules == rules)
            return entry.navigation;
        if (or_outdated && entry.shape == shape && entry.rules.has_value() == rules.has_value())
            found = &entry;
    }
    return found ? found->navigation : nullptr;
}

bool NavigationCache::is_baked(const PresetData& preset, bool or_outdated) {
    return std::ranges::all_of(
        preset.agents, [&](const AgentGroup& group) { return !group.navigate || find(preset, group, or_outdated); });
}

std::shared_ptr<const paths::Navigation> NavigationCache::bake(const PresetData& preset, const AgentGroup& group) {
    const std::scoped_lock baking(baking_);
    if (auto navigation = find(preset, group))
        return navigation;
    // A change to the jump needs new links, and keeps the mesh.
    Entry entry{shape_of(preset, group), link_rules_of(preset, group)};
    const auto same_shape = std::ranges::find(entries_, entry.shape, &Entry::shape);
    entry.mesh = same_shape != entries_.end() ? same_shape->mesh
                                              : std::make_shared<paths::NavMesh>(bake_mesh(world_, entry.shape));
    entry.navigation = std::make_shared<paths::Navigation>(entry.rules ? link_mesh(world_, entry.mesh, *entry.rules)
                                                                       : paths::Navigation(entry.mesh));

    // There is room for every group of this preset and of one that it is compared with, and a few recent edits.
    const std::size_t most = 64 + 2 * preset.agents.size();
    const std::scoped_lock listing(listing_);
    if (entries_.size() >= most)
        entries_.erase(entries_.begin());
    return entries_.emplace_back(std::move(entry)).navigation;
}

} // namespace feelbench
