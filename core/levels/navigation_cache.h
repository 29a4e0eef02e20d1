#pragma once

#include "core/kernel/paths/navigation.h"
#include "core/kernel/preset.h"
#include "core/levels/navigation_mesh.h"

#include <mutex>

namespace feelbench {

/// Bakes a world's navigation the first time that each kind of agent asks for it. What is baked depends only on the
/// level and the preset, so the world is as good as constant. Any thread may call these.
class NavigationCache {
public:
    explicit NavigationCache(const World& world);
    ~NavigationCache();
    NavigationCache(const NavigationCache&) = delete;
    NavigationCache& operator=(const NavigationCache&) = delete;

    /// Fills `groups`, and waits for whatever must first be baked. With `or_outdated` it never waits, and gives the
    /// nearest that there is, or null: that of another jump or size, or of the level before an edit.
    void get(const PresetData& preset, paths::GroupNavigation& groups, bool or_outdated = false);
    /// Never waits. It is null if the group does not navigate, or its navigation is not baked yet.
    std::shared_ptr<const paths::Navigation> find(const PresetData& preset, const AgentGroup& group,
                                                  bool or_outdated = false);
    /// Bakes what the preset lacks. Returns false if it was stopped first.
    bool bake(const PresetData& preset, const KeepGoing& keep_going);
    bool is_baked(const PresetData& preset);
    /// Takes what the preset had in the level before an edit, as outdated navigation.
    void inherit(NavigationCache& earlier, const PresetData& preset);

private:
    struct Entry;

    /// The caller holds `listing_`.
    const Entry* find_entry(const PresetData& preset, const AgentGroup& group, bool or_outdated) const;
    std::shared_ptr<const paths::Navigation> bake(const PresetData& preset, const AgentGroup& group,
                                                  const KeepGoing& keep_going);

    const World& world_;
    std::mutex baking_; ///< held for a whole bake, so that two threads never do the same one
    /// The last to be baked, which is of use even if the search for its links was stopped.
    std::pair<AgentShape, std::shared_ptr<const paths::NavMesh>> newest_mesh_;
    std::mutex listing_;
    std::vector<Entry> entries_; ///< the newest last
    std::vector<Entry> inherited_;
};

/// Whether the two need the same meshes and links.
bool navigate_alike(const PresetData& first, const PresetData& second);

} // namespace feelbench
