#pragma once

#include "core/kernel/paths/nav_mesh.h"

#include <memory>
#include <optional>
#include <string>

namespace feelbench::paths {

/// A jump or a drop from one polygon to another. It goes one way.
struct Link {
    Vec3 start{0};
    Vec3 end{0};
    double run_up = 0; ///< metres from the start to the take-off
    double flight = 0; ///< seconds in the air
    int from = -1;
    int to = -1;
    int presses = 0; ///< of the jump button; 0 is a drop
    int unused = 0;  ///< so that no byte of a saved link is padding

    /// Metres of walking that it is worth. Agents would rather walk a little further than jump.
    double cost() const { return glm::distance(start, end) + 1.5 + presses; }
};

/// All that one group needs to find its way through a level.
class Navigation {
public:
    /// `braking` is how hard the group's controller can slow down, in m/s², or 0 if it has none.
    explicit Navigation(std::shared_ptr<const NavMesh> mesh, std::vector<Link> links = {}, double braking = 0);

    const NavMesh& mesh() const { return *mesh_; }
    std::span<const Link> links() const { return links_; }
    std::span<const Link> links_from(int polygon) const;
    /// The numbers of the links that end on a polygon.
    std::span<const int> links_to(int polygon) const;
    double braking() const { return braking_; }
    /// A hash of the contents, by which a path knows what its numbers refer to. It is never 0.
    std::uint32_t id() const { return id_; }

private:
    std::shared_ptr<const NavMesh> mesh_;
    std::vector<Link> links_; ///< sorted by where they start
    std::vector<int> by_end_;
    double braking_;
    std::uint32_t id_;
};

/// One for each group of a preset, and null for a group that does not navigate.
using GroupNavigation = std::vector<std::shared_ptr<const Navigation>>;

/// The bytes that an export carries.
std::string write_navigation(const GroupNavigation& groups);
/// Nothing, if the bytes are not from write_navigation().
std::optional<GroupNavigation> read_navigation(std::string_view bytes);

} // namespace feelbench::paths
