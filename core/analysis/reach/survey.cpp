#include "core/analysis/reach/survey.h"

#include "core/analysis/reach/gates.h"
#include "core/kernel/collision/recovery.h"
#include "core/kernel/moves/move_context.h"

#include <fmt/format.h>

#include <utility>

namespace feelbench {
namespace {

std::int64_t cell_number(double coordinate) {
    return static_cast<std::int64_t>(std::floor(coordinate / Survey::cell));
}

std::int64_t column_key(std::int64_t x, std::int64_t z) {
    return x * 0x4000'0000 + z;
}

void for_each_cell(const Bounds& bounds, const std::function<void(const Vec2&)>& visit) {
    for (std::int64_t z = cell_number(bounds.low.z); z <= cell_number(bounds.high.z); ++z)
        for (std::int64_t x = cell_number(bounds.low.x); x <= cell_number(bounds.high.x); ++x)
            visit((Vec2(x, z) + 0.5) * Survey::cell);
}

Bounds overlap_of(const Bounds& a, const Bounds& b) {
    return {glm::max(a.low, b.low), glm::min(a.high, b.high)};
}

Bounds bounds_at_rest(const Collider& collider) {
    std::optional<Bounds> all;
    for (const Collider::Part& part : collider.parts) {
        const Bounds own = placed_piece(part.shape, {collider.pose.axes, collider.pose.to_world(part.offset)}).bounds;
        all = all ? all->merged(own) : own;
    }
    return all.value_or(Bounds{});
}

/// Moved in from the solid's rim, so that a beam or a post that lies between the grid's points has spots too.
Vec2 moved_onto(const Solid& solid, const Vec2& point) {
    constexpr double inset = 0.3;
    const Placement pose = solid.placement(0);
    if (solid.shape == Shape::mesh || pose.axes[1].y < 0.5)
        return point;
    const double top = (solid.shape == Shape::cylinder ? solid.height : solid.size.y) / 2;
    const Vec3 middle = pose.to_world(up * top);
    const double height = middle.y - glm::dot(point - flat(middle), flat(pose.axes[1])) / pose.axes[1].y;
    const Vec2 local = flat(pose.to_local(to_3d(point, height)));
    const Vec2 half = glm::max(flat(solid.size) / 2.0 - inset, 0.0);
    const Vec2 inside = solid.shape == Shape::cylinder ? clamp_length(local, std::max(solid.radius - inset, 0.0))
                                                       : glm::clamp(local, -half, half);
    return inside == local ? point : flat(pose.to_world(to_3d(inside, top)));
}

/// Where a body comes to rest on or just beside a point of the ground.
std::optional<MoveResult> stand_at(const World& world, const MoverRules& rules, const Hit& ground, Nearby& nearby) {
    const Vec3 above = ground.point + up * (rules.radius * (1 / ground.normal.y - 1) + 0.005);
    const Scene scene{world};
    // Most of what lies under another solid is buried, and pushing out of that is slow.
    nearby.gather(scene, rules.at(above).bounds());
    const auto overlap = nearby.deepest(rules.at(above));
    if (overlap && overlap->distance < -0.25)
        return std::nullopt;
    const bool under_mesh = world.cast(above, above + up * 100.0, 0, 0).has_value();
    const Vec3 feet = overlap || under_mesh ? placed_free(scene, rules, above, nearby) : above;
    if (glm::length(flat(feet - above)) > rules.radius + 0.3 || std::abs(feet.y - above.y) > 0.5)
        return std::nullopt;
    nearby.gather(scene, rules.reach(feet, -up * 0.5));
    return nearby.deepest(rules.at(feet)) ? std::nullopt : find_ground(nearby, rules, feet, 0.5);
}

bool walks_to(const World& world, const MoverRules& rules, const Vec3& from, const Vec3& to, Nearby& nearby) {
    const Vec3 end = walk_straight(world, rules, from, flat(to - from), nearby).feet;
    return glm::length(flat(end - to)) < 0.12 && std::abs(end.y - to.y) < 0.25;
}

/// Numbers the connected groups of `count` things, and returns each one's group.
std::vector<int> connected_groups(std::size_t count, const std::function<void(int, std::vector<int>&)>& add_joined) {
    std::vector<int> groups(count, -1);
    std::vector<int> open;
    for (int seed = 0, group = 0; seed < std::ssize(groups); ++seed) {
        if (groups[seed] >= 0)
            continue;
        for (open = {seed}; !open.empty();) {
            const int next = open.back();
            open.pop_back();
            if (std::exchange(groups[next], group) < 0)
                add_joined(next, open);
        }
        ++group;
    }
    return groups;
}

} // namespace

MoveResult walk_straight(const World& world, const MoverRules& rules, const Vec3& feet, const Vec2& way,
                         Nearby& nearby) {
    const double length = glm::length(way);
    nearby.gather({world}, rules.reach(feet, to_3d(way)).grown(up * (length + 0.5)));
    MoveResult at = find_ground(nearby, rules, feet + up * 0.002, 0.05).value_or(MoveResult{feet});
    const int strides = static_cast<int>(length / 0.3) + 1;
    for (int stride = 0; stride < strides && at.ground.grounded; ++stride) {
        const Vec2 step = way / static_cast<double>(strides);
        const MoveResult next = walk(nearby, rules, at.feet, at.ground, step);
        if (!next.ground.grounded || glm::distance(flat(next.feet - at.feet), step) > 0.1)
            break;
        at = next;
    }
    return at;
}

Survey::Survey(const World& world, const CharacterParams& params, const std::function<bool(double)>& progress)
    : body_(params.body), swim_(params.swim) {
    Level whole = world.level();
    for (const Prop& prop : std::exchange(whole.props, {}))
        whole.solids.push_back({.center = prop.center, .rotation = prop.rotation, .size = prop.size});
    std::map<int, Level> parts{{-1, {.volumes = whole.volumes, .folder = whole.folder}}};
    for (int index = 0; index < std::ssize(whole.solids); ++index) {
        Solid solid = whole.solids[index];
        Level& part = parts[solid.moves() ? index : -1];
        solid.motion = {};
        part.folder = whole.folder;
        part.solids.push_back(std::move(solid));
    }
    for (auto& [carrier, part] : parts)
        parts_[carrier] = std::make_unique<const World>(std::move(part));
    world_ = std::make_unique<const World>(std::move(whole));

    const Level& level = world_->level();
    const int solids = static_cast<int>(level.solids.size());
    const auto around_spawn = [&](double extent) {
        return Bounds{level.spawn.position, level.spawn.position}.grown({extent, largest_value, extent});
    };
    const auto covered = [&](double extent) {
        double area = 0;
        for (int index = 0; index < solids; ++index) {
            const Bounds part = overlap_of(bounds_at_rest(*world_->collider(index)), around_spawn(extent));
            area += std::max(part.high.x - part.low.x, 0.0) * std::max(part.high.z - part.low.z, 0.0);
        }
        return area;
    };
    for (double extent = 4 * largest_value; covered(extent) > area_limit && extent > 10; extent_ = extent)
        extent *= 0.9;
    const Bounds area = around_spawn(extent_.value_or(4 * largest_value));

    Nearby nearby;
    for (int index = 0; index < solids; ++index) {
        if (!progress(0.5 * index / solids))
            return;
        // A rigid body would push a prop away, so it cannot count on standing there.
        if (index < std::ssize(world.level().solids) || body_.kind == BodyKind::kinematic)
            sample_solid(index, area, nearby);
    }
    for (const Volume& volume : level.volumes)
        if (volume.kind == VolumeKind::water && swim_.enabled)
            sample_water(volume, area, nearby);
    const Gates gates(*this, body_);
    if (!std::ranges::all_of(spots_, [&](Spot& spot) { return gates.leave_room(spot, nearby); })) {
        columns_.clear();
        for (Spot& spot : std::exchange(spots_, {}))
            if (gates.leave_room(spot, nearby))
                add(std::move(spot));
    }
    for (int spot = 0; spot < std::ssize(spots_); ++spot) {
        if (spot % 1024 == 0 && !progress(0.5 + 0.5 * spot / std::ssize(spots_)))
            return;
        link(spot, nearby);
    }
    gates.cut_links(spots_, nearby);
    group();
    name_surfaces();
}

void Survey::sample_solid(int index, const Bounds& area, Nearby& nearby) {
    const Solid& solid = world_->level().solids[index];
    const int carrier = solid.moves() ? index : -1;
    const World& part = *parts_.at(carrier);
    Level alone{.solids = {solid}, .folder = world_->level().folder};
    alone.solids[0].motion = {};
    const World own(std::move(alone));
    const Bounds bounds = own.bounds();
    const MoverRules standing = rules_for(body_, false);
    const double floating = swim_.float_depth * body_.capsule_height(false);

    const auto add_at = [&](const Hit& ground) {
        std::optional<MoveResult> rest = stand_at(part, standing, ground, nearby);
        const bool low = !rest && body_.can_crouch();
        if (low)
            rest = stand_at(part, rules_for(body_, true), ground, nearby);
        if (!rest || part.level().solids[rest->ground.solid].center != solid.center)
            return;
        Capsule wide = standing.at(rest->feet);
        wide.radius += 0.2;
        const bool drowned = swim_.enabled && part.volume_at(VolumeKind::water, {rest->feet + up * floating});
        if (!drowned && !part.volume_at(VolumeKind::pad, wide))
            add({.place = {rest->feet, carrier}, .normal = ground.normal, .solid = index, .low = low});
    };
    for_each_cell(overlap_of(bounds, area), [&](const Vec2& middle) {
        const Vec2 point = moved_onto(solid, middle);
        if (cell_number(point.x) != cell_number(middle.x) || cell_number(point.y) != cell_number(middle.y))
            return;
        for (double height = bounds.high.y + 0.1; height > bounds.low.y - 0.05;) {
            const auto hit = own.cast(to_3d(point, height), to_3d(point, bounds.low.y - 0.1), 0, 0);
            if (hit && standing.is_walkable(hit->normal))
                add_at(*hit);
            if (!hit || solid.shape != Shape::mesh)
                break;
            height = hit->point.y - 0.1;
        }
    });
}

void Survey::sample_water(const Volume& pool, const Bounds& area, Nearby& nearby) {
    const World& fixed = part(-1);
    const Bounds bounds = Bounds{-pool.size / 2.0, pool.size / 2.0}.placed(pool.placement());
    const MoverRules rules = rules_for(body_, false);
    const double height = bounds.high.y - swim_.float_depth * body_.capsule_height(false);
    for_each_cell(overlap_of(bounds, area), [&](const Vec2& middle) {
        const Vec3 feet = to_3d(middle, height);
        nearby.gather({fixed}, rules.at(feet).bounds());
        if (fixed.volume_at(VolumeKind::water, {feet}) && !nearby.deepest(rules.at(feet)))
            add({.place = {feet}});
    });
}

void Survey::add(Spot spot) {
    const Vec3& at = spot.place.at;
    std::vector<int>& column = columns_[spot.place.carrier][column_key(cell_number(at.x), cell_number(at.z))];
    if (std::ranges::any_of(column, [&](int other) { return glm::distance(spots_[other].place.at, at) < 0.2; }))
        return;
    column.push_back(static_cast<int>(spots_.size()));
    spots_.push_back(std::move(spot));
}

void Survey::link(int from, Nearby& nearby) {
    Spot& a = spots_[from];
    const World& level = part(a.place.carrier);
    const MoverRules standing = rules_for(body_, false);
    // In the open, on the level top of a box, there is nothing for the mover to decide.
    nearby.gather({level}, standing.at(a.place.at + up * 0.02).bounds().grown({2 * cell, 0, 2 * cell}));
    const bool in_the_open = nearby.pieces().empty() && a.solid != Spot::water &&
                             world_->level().solids[a.solid].shape == Shape::box && a.normal.y > 0.9999;
    visit_near(a.place, 1, [&](int to) {
        Spot& b = spots_[to];
        const Vec3 way = b.place.at - a.place.at;
        if (to <= from || std::abs(way.y) > 2 * glm::length(flat(way)) + body_.step_height + 0.1)
            return;
        const auto passes = [&](bool crouched) {
            const MoverRules rules = rules_for(body_, crouched);
            if (a.solid == Spot::water && b.solid == Spot::water) {
                nearby.gather({level}, rules.at(a.place.at).bounds().swept(way));
                return !nearby.sweep(rules.at(a.place.at), way);
            }
            return (in_the_open && a.solid == b.solid) || (walks_to(level, rules, a.place.at, b.place.at, nearby) &&
                                                           walks_to(level, rules, b.place.at, a.place.at, nearby));
        };
        const bool upright = !a.low && !b.low && passes(false);
        if (upright || (body_.can_crouch() && a.solid != Spot::water && passes(true))) {
            a.links.push_back({to, !upright});
            b.links.push_back({from, !upright});
        }
    });
}

void Survey::group() {
    const auto are_one_surface = [&](const Spot& a, const Spot& b) {
        if (a.solid != b.solid || a.solid == Spot::water || world_->level().solids[a.solid].shape != Shape::mesh)
            return a.solid == b.solid;
        return glm::dot(a.normal, b.normal) > 0.9 &&
               std::abs(glm::dot(b.place.at - a.place.at, a.normal + b.normal)) < 0.2;
    };
    const std::vector<int> surfaces = connected_groups(spots_.size(), [&](int spot, std::vector<int>& joined) {
        for (const Spot::Link& link : spots_[spot].links)
            if (are_one_surface(spots_[spot], spots_[link.to]))
                joined.push_back(link.to);
    });
    surfaces_.resize(surfaces.empty() ? 0 : std::ranges::max(surfaces) + 1);
    for (int index = 0; index < std::ssize(spots_); ++index) {
        Spot& spot = spots_[index];
        Surface& surface = surfaces_[spot.surface = surfaces[index]];
        surface.spots.push_back(index);
        int alike = 0;
        for (const Spot::Link& link : spot.links) {
            alike += surfaces[link.to] == spot.surface ? 1 : 0;
            if (surfaces[link.to] != spot.surface && std::ranges::count(surface.neighbours, surfaces[link.to]) == 0)
                surface.neighbours.push_back(surfaces[link.to]);
        }
        spot.on_rim = alike < 8;
    }
    const std::vector<int> zones = connected_groups(surfaces_.size(), [&](int surface, std::vector<int>& joined) {
        std::ranges::copy(surfaces_[surface].neighbours, std::back_inserter(joined));
    });
    for (std::size_t index = 0; index < zones.size(); ++index)
        surfaces_[index].zone = zones[index];
    zone_count_ = zones.empty() ? 0 : std::ranges::max(zones) + 1;
}

Vec3 Survey::position(const Anchor& anchor, double time) const {
    if (anchor.carrier < 0)
        return anchor.at;
    const Collider& carrier = *world_->collider(anchor.carrier);
    return carrier.placement(time).to_world(carrier.pose.to_local(anchor.at));
}

Anchor Survey::anchor_at(const Vec3& point, int carrier, double time) const {
    const Collider* moving = world_->moving_collider(carrier);
    return moving ? Anchor{moving->pose.to_world(moving->placement(time).to_local(point)), carrier} : Anchor{point};
}

void Survey::visit_near(const Anchor& anchor, int rings, const std::function<void(int)>& visit) const {
    const auto columns = columns_.find(anchor.carrier);
    if (columns == columns_.end())
        return;
    for (int z = -rings; z <= rings; ++z)
        for (int x = -rings; x <= rings; ++x) {
            const auto column =
                columns->second.find(column_key(cell_number(anchor.at.x) + x, cell_number(anchor.at.z) + z));
            if (column != columns->second.end())
                std::ranges::for_each(column->second, std::cref(visit));
        }
}

int Survey::nearest(const Anchor& anchor, double height, std::optional<int> solid) const {
    int best = -1;
    double least = largest_value;
    visit_near(anchor, 1, [&](int index) {
        const Spot& spot = spots_[index];
        const Vec3 way = spot.place.at - anchor.at;
        const double cost = glm::length(flat(way)) + 3 * std::abs(way.y) + (solid && spot.solid != *solid ? 100 : 0);
        if (std::abs(way.y) <= height && cost < least) {
            least = cost;
            best = index;
        }
    });
    return best;
}

int Survey::locate(const Character& body, double time) const {
    if (body.is_in(swim_move))
        return nearest({body.position}, 4, Spot::water);
    return body.ground.grounded ? nearest(anchor_at(body.position, body.ground.solid, time), 1, body.ground.solid) : -1;
}

void Survey::name_surfaces() {
    const auto name_of = [&](int solid) -> std::string {
        if (solid == Spot::water)
            return "water";
        const Solid& own = world_->level().solids[solid];
        const std::string label = own.label.substr(0, own.label.find(": "));
        return label.empty() ? fmt::format("{} {}", kind_of(own), solid + 1) : label;
    };
    std::map<std::string, int> parts;
    for (Surface& surface : surfaces_) {
        surface.name = name_of(spots_[surface.spots.front()].solid);
        surface.part = ++parts[surface.name];
    }
    for (Surface& surface : surfaces_)
        surface.part = parts[surface.name] > 1 ? surface.part : 0;
}

std::string Survey::name_of_surface(int surface) const {
    const Surface& named = surfaces_[surface];
    return named.part > 0 ? fmt::format("{} part {}", named.name, named.part) : named.name;
}

std::string Survey::name_of_way(int from, int to) const {
    const bool on_one_solid = surfaces_[to].part > 0 && surfaces_[from].name == surfaces_[to].name;
    return name_of_surface(from) + " to " +
           (on_one_solid ? fmt::format("part {}", surfaces_[to].part) : name_of_surface(to));
}

} // namespace feelbench
