#pragma once

#include "core/kernel/collision/mover.h"
#include "core/kernel/moves/character_state.h"
#include "core/levels/world.h"

#include <unordered_map>

namespace feelbench {

/// A place that stays put, or that goes with a moving solid.
struct Anchor {
    Vec3 at{0};       ///< at time 0
    int carrier = -1; ///< that solid
};

/// A place to stand or to float.
struct Spot {
    static constexpr int water = -1;

    struct Link {
        int to = 0;
        bool crouched = false;
    };

    Anchor place;
    Vec3 normal{0, 1, 0};
    int solid = water;
    int surface = -1;
    bool low = false;        ///< there is room only to crouch
    bool on_rim = false;     ///< of its surface
    std::vector<Link> links; ///< the spots around it that can be walked to, and back from

    bool is_exposed() const { return links.size() < 8; }
};

/// The connected spots of one solid, of one flat or smooth part of a mesh, or of one pool.
struct Surface {
    std::vector<int> spots;
    std::vector<int> neighbours; ///< the surfaces that it can be walked to directly
    int zone = -1;               ///< shared by all that can be walked between
    std::string name;
    int part = 0; ///< its number among the surfaces of that name, or 0 if it is the only one
};

/// Where a body of one size can stand in a level, on a grid, and where the kernel's mover lets it walk.
class Survey {
public:
    static constexpr double cell = 1;
    /// Of a level with more square metres of solids than this, only the part around the spawn is surveyed.
    static constexpr double area_limit = 250'000;

    /// Stops early, leaving it of no use, if `progress` returns false.
    Survey(const World& world, const CharacterParams& params, const std::function<bool(double)>& progress);

    /// The level with its props fixed in place, which is what jumps are tried in.
    const World& world() const { return *world_; }
    /// The fixed solids, or one moving solid at rest.
    const World& part(int carrier) const { return *parts_.at(carrier); }
    const std::vector<Spot>& spots() const { return spots_; }
    const std::vector<Surface>& surfaces() const { return surfaces_; }
    int zone_count() const { return zone_count_; }
    int zone_of(int spot) const { return surfaces_[spots_[spot].surface].zone; }
    /// How far it goes from the spawn along X and Z, if that is not the whole level.
    const std::optional<double>& extent() const { return extent_; }
    /// Whether it would come out the same for this character.
    bool suits(const CharacterParams& params) const { return params.body == body_ && params.swim == swim_; }

    Vec3 position(const Anchor& anchor, double time) const;
    Anchor anchor_at(const Vec3& point, int carrier, double time) const;
    /// The spots of the cells within `rings` of a place, at any height.
    void visit_near(const Anchor& anchor, int rings, const std::function<void(int)>& visit) const;
    /// The nearest spot within a cell or so and `height` up or down, on that solid if it has one there; or -1.
    int nearest(const Anchor& anchor, double height = 1, std::optional<int> solid = {}) const;
    /// The spot that a body stands or floats at, or -1.
    int locate(const Character& body, double time) const;
    /// Its solid's label up to any colon, or else "water" or what the level editor calls it: "Box 12".
    std::string name_of_surface(int surface) const;
    /// "Box 1 to Box 2", or "Box 1 part 1 to part 2".
    std::string name_of_way(int from, int to) const;

private:
    void sample_solid(int index, const Bounds& area, Nearby& nearby);
    void sample_water(const Volume& pool, const Bounds& area, Nearby& nearby);
    void add(Spot spot);
    void link(int from, Nearby& nearby);
    void group();
    void name_surfaces();

    BodyParams body_;
    SwimParams swim_;
    std::unique_ptr<const World> world_;
    std::map<int, std::unique_ptr<const World>> parts_;
    std::vector<Spot> spots_;
    std::vector<Surface> surfaces_;
    std::map<int, std::unordered_map<std::int64_t, std::vector<int>>> columns_; ///< by carrier, and then by cell
    int zone_count_ = 0;
    std::optional<double> extent_;
};

/// Where walking in a straight line gets to before a wall or a drop stops it.
MoveResult walk_straight(const World& world, const MoverRules& rules, const Vec3& feet, const Vec2& way,
                         Nearby& nearby);

} // namespace feelbench
