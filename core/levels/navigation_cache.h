#pragma once

#include "core/kernel/paths/navigation.h"
#include "core/kernel/preset.h"

#include <mutex>

namespace feelbench {

class World;

/// Bakes a world's navigation the first time that each kind of agent asks for it. What is baked depends only on the
/// level and the preset, so the world is as good as constant. Any thread may call these.
class NavigationCache {
public:
    explicit NavigationCache(const World& world);
    ~NavigationCache();
    NavigationCache(const NavigationCache&) = delete;
    NavigationCache& operator=(const NavigationCache&) = delete;

    /// Fills `groups`, and waits for whatever must first be baked. With `or_outdated`, the jumps of another tuning of
    /// the character will do.
    void get(const PresetData& preset, paths::GroupNavigation& groups, bool or_outdated = false);
    /// Never waits. It is null if the group does not navigate, or its navigation is not baked yet.
    std::shared_ptr<const paths::Navigation> find(const PresetData& preset, const AgentGroup& group,
                                                  bool or_outdated = false);
    /// Whether get() would return at once.
    bool is_baked(const PresetData& preset, bool or_outdated = false);

private:
    struct Entry;

    std::shared_ptr<const paths::Navigation> bake(const PresetData& preset, const AgentGroup& group);

    const World& world_;
    std::mutex baking_; ///< held for a whole bake, so that two threads never do the same one
    std::mutex listing_;
    std::vector<Entry> entries_; ///< the newest last
};

} // namespace feelbench
