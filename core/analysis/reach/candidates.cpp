#include "core/analysis/reach/candidates.h"

#include "core/analysis/in_parallel.h"

namespace feelbench {
namespace {

constexpr int phases = 12;
constexpr std::size_t most_shortcuts = 8; ///< from one surface

/// A spot that a jump might start or end at, where it is at some time.
struct Port {
    int spot = 0;
    Vec3 at{0};
};

struct PortPair {
    Port from;
    Port to;
    double time = 0;
    double effort = 0;
};

double effort_of(const Vec3& way) {
    // A drop is easiest to a place a little way out from the wall.
    const double distance = glm::length(flat(way));
    return (way.y < -0.5 ? std::max(distance, 2.7 - 0.5 * distance) : distance) + way.y * (way.y > 0 ? 1.5 : 0.3);
}

Bounds bounds_of(const std::vector<Port>& ports) {
    Bounds bounds{ports.front().at, ports.front().at};
    for (const Port& port : ports)
        bounds = bounds.merged({port.at, port.at});
    return bounds;
}

/// Those that are not much further from `bounds` than the nearest is, and no more than `most` of them.
std::vector<Port> facing(std::vector<Port> ports, const Bounds& bounds, std::size_t most) {
    const auto distance = [&](const Port& port) {
        return glm::length(flat(port.at - glm::clamp(port.at, bounds.low, bounds.high)));
    };
    const double least = distance(std::ranges::min(ports, {}, distance));
    std::erase_if(ports, [&](const Port& port) { return distance(port) > least + 4; });
    std::vector<Port> kept;
    for (std::size_t index = 0; index < ports.size(); index += ports.size() / (most + 1) + 1)
        kept.push_back(ports[index]);
    return kept;
}

class CandidateFinder {
public:
    CandidateFinder(const Survey& survey, const Jumper& jumper)
        : survey_(survey), jumper_(jumper), params_(jumper.preset().character), ports_(survey.surfaces().size()) {
        const Bounds level = survey.world().bounds();
        range_ = std::clamp(1.3 * jumper.range(std::max(level.low.y - level.high.y, -30.0)) + 3, 5.0, 100.0);
        find_ports();
    }

    std::optional<std::vector<Jump>> find(const Progress& progress) const {
        // In batches, since on a crowded level the shortcuts that are not kept would take gigabytes.
        constexpr int batch = 256;
        const int count = static_cast<int>(ports_.size());
        std::vector<Jump> jumps;
        for (int first = 0; first < count; first += batch) {
            const int size = std::min(batch, count - first);
            std::vector<std::vector<Jump>> by_surface(size);
            const Progress part = part_of(progress, 1.0 * first / count, 1.0 * (first + size) / count);
            if (!in_parallel(size, part, [&](int index) { by_surface[index] = jumps_around(first + index); }))
                return std::nullopt;
            for (std::vector<Jump>& some : by_surface)
                std::ranges::move(some, std::back_inserter(jumps));
            keep_nearest_shortcuts(jumps);
        }
        for (const Volume& volume : survey_.world().level().volumes) {
            if (volume.kind == VolumeKind::ladder && params_.climb.enabled)
                add_ladder(volume, jumps);
            if (volume.kind == VolumeKind::pad)
                add_pad(volume, jumps);
        }
        return jumps;
    }

private:
    static constexpr double bucket = 16;
    using Bucket = std::pair<int, int>;

    static Bucket bucket_of(const Vec3& at) {
        return {static_cast<int>(std::floor(at.x / bucket)), static_cast<int>(std::floor(at.z / bucket))};
    }
    const Spot& spot(int index) const { return survey_.spots()[index]; }
    int carrier_of(int surface) const { return spot(survey_.surfaces()[surface].spots.front()).place.carrier; }

    std::vector<Port> ports_at(int surface, double time) const {
        std::vector<Port> ports = ports_[surface];
        for (Port& port : ports)
            port.at = survey_.position(spot(port.spot).place, time);
        return ports;
    }

    /// The spots on a rim, and those that lie near another surface's rim at any time.
    void find_ports() {
        std::vector<bool> is_port(survey_.spots().size());
        for (int index = 0; index < std::ssize(is_port); ++index) {
            const Spot& rim = spot(index);
            const double period = period_of(survey_, rim.place.carrier);
            is_port[index] = is_port[index] || rim.on_rim;
            for (int phase = 0; rim.on_rim && phase < (period > 0 ? phases : 1); ++phase)
                survey_.visit_near({survey_.position(rim.place, period * phase / phases)}, 2, [&](int other) {
                    is_port[other] = is_port[other] || std::abs(spot(other).place.at.y - rim.place.at.y) > 0.5;
                });
        }
        for (int index = 0; index < std::ssize(is_port); ++index) {
            if (!is_port[index] || spot(index).low)
                continue;
            const Port port{index, spot(index).place.at};
            ports_[spot(index).surface].push_back(port);
            if (spot(index).place.carrier < 0)
                buckets_[bucket_of(port.at)].push_back(port);
        }
        for (int surface = 0; surface < std::ssize(ports_); ++surface)
            if (carrier_of(surface) >= 0 && !ports_[surface].empty())
                moving_.push_back(surface);
    }

    /// The fixed ports within `range` of `bounds`, by surface.
    std::map<int, std::vector<Port>> ports_near(const Bounds& bounds, double range) const {
        const Bounds area = bounds.grown({range, largest_value, range});
        const auto [low_x, low_z] = bucket_of(area.low);
        const auto [high_x, high_z] = bucket_of(area.high);
        std::map<int, std::vector<Port>> found;
        for (int x = low_x; x <= high_x; ++x)
            for (auto it = buckets_.lower_bound({x, low_z}); it != buckets_.upper_bound({x, high_z}); ++it)
                for (const Port& port : it->second)
                    found[spot(port.spot).surface].push_back(port);
        return found;
    }

    /// Each two surfaces are dealt with once, by the one that moves or else the smaller.
    std::vector<Jump> jumps_around(int surface) const {
        if (ports_[surface].empty())
            return {};
        const double period = period_of(survey_, carrier_of(surface));
        std::map<std::pair<int, int>, std::vector<PortPair>> pairs;
        const auto pair_up = [&](const std::vector<Port>& own, int other, const std::vector<Port>& theirs,
                                 double time) {
            const std::vector<Port> far = facing(theirs, bounds_of(own), 400);
            const std::vector<Port> near = facing(own, bounds_of(far), period > 0 ? 16 : 64);
            add_pairs(near, far, false, time, pairs[{surface, other}]);
            add_pairs(near, far, true, time, pairs[{other, surface}]);
        };
        for (int phase = 0; phase < (period > 0 ? phases : 1); ++phase) {
            // Late enough to leave time for a run-up.
            const double time =
                period > 0 ? period * (std::ceil(10 / period) + static_cast<double>(phase) / phases) : 0;
            const std::vector<Port> own = ports_at(surface, time);
            for (const auto& [other, theirs] : ports_near(bounds_of(own), range_))
                if ((period > 0 || std::pair(own.size(), surface) < std::pair(ports_[other].size(), other)) &&
                    std::ranges::count(survey_.surfaces()[surface].neighbours, other) == 0)
                    pair_up(own, other, theirs, time);
            for (const int other : moving_)
                for (int lap = 0; period > 0 && other < surface && lap < 3; ++lap) {
                    const double later = time + lap * period;
                    const std::vector<Port> mine = ports_at(surface, later);
                    const std::vector<Port> theirs = ports_at(other, later);
                    if (bounds_of(mine).is_within(range_, bounds_of(theirs)))
                        pair_up(mine, other, theirs, later);
                }
        }
        std::vector<Jump> jumps;
        for (auto& [ends, some] : pairs)
            if (std::optional<Jump> jump = choose_approaches(ends.first, ends.second, some))
                jumps.push_back(std::move(*jump));
        return jumps;
    }

    /// The few easiest partners of each of `near`.
    static void add_pairs(const std::vector<Port>& near, const std::vector<Port>& far, bool inward, double time,
                          std::vector<PortPair>& pairs) {
        constexpr std::ptrdiff_t partners = 6;
        std::vector<PortPair> all;
        for (const Port& a : near) {
            all.clear();
            for (const Port& b : far)
                if (const Vec3 way = inward ? a.at - b.at : b.at - a.at; glm::length(flat(way)) > 0.7)
                    all.push_back({inward ? b : a, inward ? a : b, time, effort_of(way)});
            const auto end = all.begin() + std::min(partners, std::ssize(all));
            std::ranges::partial_sort(all, end, {}, &PortPair::effort);
            pairs.insert(pairs.end(), all.begin(), end);
        }
    }

    /// Whether a thin line gets there: straight, or up, across and down.
    bool has_way_between(const PortPair& pair) const {
        const Vec3 from = pair.from.at + up * 0.6;
        const Vec3 to = pair.to.at + up * 0.6;
        const auto is_clear = [&](const Vec3& a, const Vec3& b) {
            return !survey_.world().cast(a, b, 0.15, pair.time);
        };
        const auto is_clear_at = [&](double height) {
            const Vec3 a = to_3d(flat(from), height);
            const Vec3 b = to_3d(flat(to), height);
            return is_clear(from, a + up * 0.01) && is_clear(a, b) && is_clear(b + up * 0.01, to);
        };
        const double top = std::max(from.y, to.y);
        const bool dives = spot(pair.from.spot).solid == Spot::water && spot(pair.to.spot).solid == Spot::water;
        return dives || is_clear_at(top) || is_clear(from, to) ||
               is_clear_at(std::max(top, from.y + jumper_.highest_ledge()));
    }

    /// The normal of a wall that runs beside the start of a jump.
    Vec2 wall_beside(const PortPair& pair) const {
        const Vec2 way = flat(pair.to.at - pair.from.at);
        if (!params_.wall_run.enabled || glm::length(way) < 4)
            return Vec2(0);
        const Vec3 start = pair.from.at + to_3d(unit_or(way) * 3.0, 1.5);
        for (const double side : {2.0, -2.0})
            if (const auto hit =
                    survey_.world().cast(start, start + to_3d(right_of(unit_or(way)) * side), 0, pair.time))
                if (std::abs(hit->normal.y) < 0.3 && std::abs(glm::dot(flat(hit->normal), unit_or(way))) < 0.5)
                    return unit_or(flat(hit->normal));
        return Vec2(0);
    }

    enum class Between { nothing, stepping_stone, walkable_ground };

    /// What lies beside the middle of a jump, at about its height.
    Between look_between(const PortPair& pair, int from, int to) const {
        Between found = Between::nothing;
        const Vec3 way = pair.to.at - pair.from.at;
        const double length = glm::length(flat(way));
        const auto is_level_with = [&](int index, const Port& end) {
            return survey_.zone_of(index) == survey_.zone_of(end.spot) &&
                   std::abs(spot(index).place.at.y - end.at.y) < 0.5;
        };
        for (double along = 1.5; along < length - 1.4 && found != Between::walkable_ground; along += 1.5) {
            const double leeway = std::min(along, length - along);
            survey_.visit_near(
                {pair.from.at + way * (along / length)}, std::min(static_cast<int>(leeway / 2), 3), [&](int index) {
                    const Vec3& at = spot(index).place.at;
                    const bool is_nearer =
                        std::max(glm::length(flat(at - pair.from.at)), glm::length(flat(at - pair.to.at))) < length - 1;
                    if (!is_nearer || spot(index).surface == from || spot(index).surface == to ||
                        found == Between::walkable_ground)
                        return;
                    if (is_level_with(index, pair.from) || is_level_with(index, pair.to))
                        found = Between::walkable_ground;
                    else if (at.y > std::min(pair.from.at.y, pair.to.at.y) - 1.6 &&
                             at.y < std::max(pair.from.at.y, pair.to.at.y) + 1)
                        found = Between::stepping_stone;
                });
        }
        return found;
    }

    std::optional<Jump> choose_approaches(int from, int to, std::vector<PortPair>& pairs) const {
        std::ranges::stable_sort(pairs, {}, &PortPair::effort);
        pairs.resize(std::min<std::size_t>(pairs.size(), 300));
        const auto best = std::ranges::find_if(pairs, [&](const PortPair& pair) { return has_way_between(pair); });
        if (best == pairs.end())
            return std::nullopt;
        const Vec3 way = best->to.at - best->from.at;
        const double distance = glm::length(flat(way));
        const double ledge = jumper_.highest_ledge();
        const double range = std::max(jumper_.range(std::min(way.y, 0.8 * ledge)), 0.0);
        const bool is_low_enough = way.y < 1.3 * ledge + 0.5;
        Jump jump{.from = from, .to = to, .is_near = is_low_enough && distance < 1.3 * range + 2.5};
        const double wall_run =
            params_.wall_run.enabled ? params_.wall_run.speed * params_.wall_run.duration + jumper_.range(0) : 0;
        if (!jump.is_near && !(params_.wall_jump.enabled && way.y > 0 && distance < 4) &&
            !(is_low_enough && distance < range + wall_run))
            return std::nullopt;
        const Between between = look_between(*best, from, to);
        if (between == Between::walkable_ground)
            return std::nullopt;
        jump.is_shortcut = between == Between::stepping_stone;

        const bool moves = carrier_of(from) >= 0 || carrier_of(to) >= 0;
        const std::size_t most = !jump.is_near && distance >= 4 ? 0
                                 : jump.is_shortcut             ? 1
                                 : moves || !is_low_enough      ? 4
                                                                : 3;
        std::vector<const PortPair*> chosen;
        bool has_wall = false;
        for (auto pair = best; pair != pairs.end() && pair->effort < best->effort + 2; ++pair) {
            const bool is_new =
                chosen.size() < most && std::ranges::none_of(chosen, [&](const PortPair* other) {
                    return glm::distance(other->from.at, pair->from.at) < 2.5 && other->time == pair->time;
                });
            const Vec2 wall = has_wall ? Vec2(0) : wall_beside(*pair);
            if ((!is_new && wall == Vec2(0)) || !has_way_between(*pair))
                continue;
            has_wall = has_wall || wall != Vec2(0);
            chosen.push_back(&*pair);
            jump.approaches.push_back({spot(pair->from.spot).place, spot(pair->to.spot).place, {}, wall, pair->time});
        }
        return jump.approaches.empty() ? std::nullopt : std::optional(jump);
    }

    /// With a glide nearly everything is in range of everything else.
    void keep_nearest_shortcuts(std::vector<Jump>& jumps) const {
        std::ranges::stable_sort(jumps, {}, [&](const Jump& jump) {
            const Approach& line = jump.approaches.front();
            return std::pair(jump.from,
                             effort_of(survey_.position(line.to, line.time) - survey_.position(line.from, line.time)));
        });
        std::map<int, std::size_t> counts;
        std::erase_if(jumps,
                      [&](const Jump& jump) { return jump.is_shortcut && ++counts[jump.from] > most_shortcuts; });
    }

    /// For each surface with a spot that `suits` within `rings` cells of a point, the nearest such spot.
    std::map<int, int> nearest_by_surface(const Vec3& point, int rings,
                                          const std::function<bool(const Vec3&)>& suits) const {
        std::map<int, int> found;
        survey_.visit_near({point}, rings, [&](int index) {
            if (!suits(spot(index).place.at))
                return;
            int& nearest = found.try_emplace(spot(index).surface, index).first->second;
            if (glm::distance(spot(index).place.at, point) < glm::distance(spot(nearest).place.at, point))
                nearest = index;
        });
        return found;
    }

    void add_ladder(const Volume& ladder, std::vector<Jump>& jumps) const {
        const Placement pose = ladder.placement();
        const Bounds bounds = Bounds{-ladder.size / 2.0, ladder.size / 2.0}.placed(pose);
        std::optional<Hit> wall;
        for (const Vec3& side : {pose.axes[0], -pose.axes[0], pose.axes[2], -pose.axes[2]}) {
            // From well out, since the volume's middle may be in the wall.
            const auto hit = survey_.world().cast_fixed(pose.origin + side * 0.6, pose.origin - side * 1.5, 0);
            if (hit && glm::dot(hit->normal, side) > 0.7 && (!wall || hit->fraction < wall->fraction))
                wall = hit;
        }
        if (!wall)
            return;
        const Vec3 out = to_3d(unit_or(flat(wall->normal)));
        const auto tops =
            nearest_by_surface(to_3d(flat(wall->point), bounds.high.y) - out * 0.6, 2, [&](const Vec3& at) {
                return glm::dot(at - wall->point, out) < 0 && at.y > pose.origin.y && at.y < bounds.high.y + 2;
            });
        const auto feet =
            nearest_by_surface(to_3d(flat(wall->point), bounds.low.y) + out * 1.5, 3, [&](const Vec3& at) {
                return glm::dot(unit_or(to_3d(flat(at - wall->point))), out) > 0.7 && at.y < bounds.high.y - 1 &&
                       at.y > bounds.low.y - jumper_.highest_ledge();
            });
        for (const auto& [to, top] : tops)
            for (const auto& [from, foot] : feet)
                if (from != to)
                    jumps.push_back({.from = from,
                                     .to = to,
                                     .kind = Jump::Kind::ladder,
                                     .is_near = tops.size() == 1,
                                     .approaches = {{spot(foot).place, spot(top).place, wall->point - out * 0.2}}});
    }

    void add_pad(const Volume& pad, std::vector<Jump>& jumps) const {
        const Vec3 base = pad.center - up * (pad.size.y / 2);
        const int rings = static_cast<int>(std::min(glm::length(flat(pad.size)) / 2, 20.0)) + 2;
        const auto feet = nearest_by_surface(base - to_3d(unit_or(flat(pad.launch))), rings,
                                             [&](const Vec3& at) { return std::abs(at.y - base.y) < 1; });
        if (feet.empty())
            return;
        const int foot = std::ranges::min_element(feet, {}, [&](const auto& entry) {
                             return glm::distance(spot(entry.second).place.at, base);
                         })->second;
        const double rising = std::max(pad.launch.y, 0.0) / std::max(params_.jump.gravity, 0.1);
        const Vec3 apex = base + to_3d(flat(pad.launch) * rising, pad.launch.y * rising / 2);
        const double range =
            std::min(range_ + (glm::length(flat(pad.launch)) + 2 * full_speed(params_, true)) * rising, 150.0);
        std::vector<std::pair<double, Jump>> found;
        for (const auto& [to, ports] : ports_near({apex, apex}, range)) {
            const Port& port =
                *std::ranges::min_element(ports, {}, [&](const Port& p) { return glm::distance(p.at, apex); });
            if (to != spot(foot).surface && port.at.y < 1.2 * (apex.y - base.y) + base.y + jumper_.highest_ledge())
                found.emplace_back(glm::distance(port.at, apex),
                                   Jump{.from = spot(foot).surface,
                                        .to = to,
                                        .kind = Jump::Kind::pad,
                                        .approaches = {{spot(foot).place, spot(port.spot).place, pad.center}}});
        }
        std::ranges::stable_sort(found, {}, &std::pair<double, Jump>::first);
        for (std::size_t index = 0; index < std::min(found.size(), most_shortcuts); ++index) {
            jumps.push_back(std::move(found[index].second));
            jumps.back().is_shortcut = index > 0;
        }
    }

    const Survey& survey_;
    const Jumper& jumper_;
    const CharacterParams& params_;
    double range_ = 0;
    std::vector<std::vector<Port>> ports_; ///< by surface
    std::map<Bucket, std::vector<Port>> buckets_;
    std::vector<int> moving_; ///< surfaces
};

} // namespace

double period_of(const Survey& survey, int carrier) {
    if (carrier < 0)
        return 0;
    const SolidMotion& motion = survey.world().level().solids[carrier].motion;
    return std::min(motion.offset == Vec3(0) ? 360 / std::abs(motion.spin) : motion.period, 120.0);
}

std::optional<std::vector<Jump>> find_candidates(const Survey& survey, const Jumper& jumper, const Progress& progress) {
    return CandidateFinder(survey, jumper).find(progress);
}

} // namespace feelbench
