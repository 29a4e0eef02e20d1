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
    return LinkRules{driven_controller(preset, group), preset.dt(), group.jumps, group.max_drop,
                     preset.rules.smoothing};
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
        if (!groups[index] && group.navigate && !or_outdated)
            groups[index] = bake(preset, group, [] { return true; });
    }
}

const NavigationCache::Entry* NavigationCache::find_entry(const PresetData& preset, const AgentGroup& group,
                                                          bool or_outdated) const {
    if (!group.navigate)
        return nullptr;
    const AgentShape shape = shape_of(preset, group);
    const std::optional<LinkRules> rules = link_rules_of(preset, group);
    for (const Entry& entry : entries_)
        if (entry.shape == shape && entry.rules == rules)
            return &entry;
    if (!or_outdated)
        return nullptr;
    // The newest for this mover, and for this size if there is one.
    const Entry* nearest = nullptr;
    for (const std::vector<Entry>* list : {&inherited_, &entries_})
        for (const Entry& entry : *list)
            if (entry.rules.has_value() == rules.has_value() &&
                (!nearest || nearest->shape != shape || entry.shape == shape))
                nearest = &entry;
    return nearest;
}

std::shared_ptr<const paths::Navigation> NavigationCache::find(const PresetData& preset, const AgentGroup& group,
                                                               bool or_outdated) {
    const std::scoped_lock lock(listing_);
    const Entry* entry = find_entry(preset, group, or_outdated);
    return entry ? entry->navigation : nullptr;
}

bool NavigationCache::is_baked(const PresetData& preset) {
    return std::ranges::all_of(preset.agents,
                               [&](const AgentGroup& group) { return !group.navigate || find(preset, group); });
}

void NavigationCache::inherit(NavigationCache& earlier, const PresetData& preset) {
    if (&earlier == this)
        return;
    const std::scoped_lock lock(listing_, earlier.listing_);
    for (const AgentGroup& group : preset.agents)
        if (const Entry* entry = earlier.find_entry(preset, group, true);
            entry && std::ranges::count(inherited_, entry->navigation, &Entry::navigation) == 0)
            inherited_.push_back(*entry);
}

bool NavigationCache::bake(const PresetData& preset, const KeepGoing& keep_going) {
    return std::ranges::all_of(preset.agents, [&](const AgentGroup& group) {
        return !group.navigate || find(preset, group) || (keep_going() && bake(preset, group, keep_going));
    });
}

std::shared_ptr<const paths::Navigation> NavigationCache::bake(const PresetData& preset, const AgentGroup& group,
                                                               const KeepGoing& keep_going) {
    const std::scoped_lock baking(baking_);
    if (auto navigation = find(preset, group))
        return navigation;
    // A change to the jump needs new links, and keeps the mesh.
    Entry entry{shape_of(preset, group), link_rules_of(preset, group)};
    if (const auto same = std::ranges::find(entries_, entry.shape, &Entry::shape); same != entries_.end()) {
        entry.mesh = same->mesh;
    } else if (newest_mesh_.second && newest_mesh_.first == entry.shape) {
        entry.mesh = newest_mesh_.second;
    } else {
        paths::MeshData baked = bake_mesh(world_, entry.shape, keep_going);
        if (!keep_going())
            return nullptr;
        entry.mesh = std::make_shared<paths::NavMesh>(std::move(baked));
        newest_mesh_ = {entry.shape, entry.mesh};
    }
    entry.navigation = std::make_shared<paths::Navigation>(
        entry.rules ? link_mesh(world_, entry.mesh, *entry.rules, keep_going) : paths::Navigation(entry.mesh));
    if (!keep_going())
        return nullptr;

    // There is room for every group of this preset and of one that it is compared with, and a few recent edits.
    const std::size_t most = 64 + 2 * preset.agents.size();
    const std::scoped_lock listing(listing_);
    if (entries_.size() >= most)
        entries_.erase(entries_.begin());
    return entries_.emplace_back(std::move(entry)).navigation;
}

bool navigate_alike(const PresetData& first, const PresetData& second) {
    return std::ranges::equal(first.agents, second.agents, [&](const AgentGroup& a, const AgentGroup& b) {
        return a.navigate == b.navigate && (!a.navigate || (shape_of(first, a) == shape_of(second, b) &&
                                                            link_rules_of(first, a) == link_rules_of(second, b)));
    });
}

} // namespace feelbench
