#include "core/levels/navigation_links.h"

#include "core/kernel/moves/character.h"
#include "core/kernel/paths/crossing.h"
#include "core/kernel/paths/search.h"

#include <set>

namespace feelbench {
namespace {

using paths::Link;

/// A flight with that many presses of jump, or a fall if there are none.
struct FlightArc {
    int presses = 0;
    std::vector<double> heights; ///< after each tick
    double apex = 0;
};

/// The controller on a floor of its own.
class TestFloor {
public:
    explicit TestFloor(const LinkRules& rules) : rules_(rules) {
        world_.add(0, {.parts = {{BoxShape{{1e4, 1, 1e4}}, -up}}});
        world_.reindex();
    }

    FlightArc fly(int presses) {
        constexpr double longest = 4;
        Character character = start(presses == 0 ? up * 1000.0 : Vec3(0));
        const double base = character.position.y;
        FlightArc arc{presses};
        while (static_cast<double>(arc.heights.size()) * rules_.dt < longest) {
            step({.jump = paths::holds_jump(character, presses)}, character);
            if (arc.heights.empty() && presses > 0) { // so that it can fall on below where it took off
                world_.remove(0);
                world_.reindex();
            }
            arc.heights.push_back(character.position.y - base);
            arc.apex = std::max(arc.apex, arc.heights.back());
            if (arc.heights.back() < -rules_.max_drop - 1)
                break;
        }
        return arc;
    }

    /// The steady deceleration that would stop it in the distance that it really takes.
    double braking() {
        Character character = start(Vec3(0));
        const int ticks = static_cast<int>(3 / rules_.dt);
        for (int tick = 0; tick < ticks; ++tick)
            step({.move = {0, 1}}, character);
        const Character running = character;
        for (int tick = 0; tick < 3 * ticks && character.speed() > 0.05; ++tick)
            step({}, character);
        return square(running.speed()) / std::max(2 * glm::distance(running.position, character.position), 0.01);
    }

private:
    Character start(const Vec3& feet) { return start_character(rules_.controller, {world_}, feet, 0, nearby_); }
    void step(const Input& input, Character& character) {
        step_character(rules_.controller, {world_, 0, rules_.dt, &rules_.law}, input, {}, character, nearby_);
    }

    const LinkRules& rules_;
    CollisionWorld world_;
    Nearby nearby_;
};

/// For each polygon, the lowest numbered of those that can be walked to from it.
std::vector<int> islands_of(const paths::NavMesh& mesh) {
    std::vector<int> islands(mesh.size(), -1);
    for (int first = 0; first < mesh.size(); ++first) {
        for (std::vector<int> open{first}; !open.empty();) {
            const int polygon = open.back();
            open.pop_back();
            if (polygon < 0 || islands[polygon] >= 0)
                continue;
            islands[polygon] = first;
            for (const paths::Edge& edge : mesh.edges(polygon))
                open.push_back(edge.neighbour);
        }
    }
    return islands;
}

class LinkFinder {
public:
    LinkFinder(const World& world, const std::shared_ptr<const paths::NavMesh>& mesh, const LinkRules& rules)
        : world_(world), mesh_(*mesh), walking_(mesh), rules_(rules), islands_(islands_of(*mesh)) {
        const CharacterParams& controller = rules.controller;
        arcs_.push_back(TestFloor(rules).fly(0));
        if (rules.jumps)
            arcs_.push_back(TestFloor(rules).fly(1));
        if (rules.jumps && controller.jump.air_jumps > 0)
            arcs_.push_back(TestFloor(rules).fly(1 + controller.jump.air_jumps));
        grab_ = controller.mantle.enabled ? controller.mantle.reach : 0;
        reach_ = std::min(longest_link, distance_in(flight_time(arcs_.back(), -rules.max_drop)));
    }

    std::vector<Link> find(const KeepGoing& keep_going) {
        for (int polygon = 0; polygon < mesh_.size(); ++polygon)
            for (const paths::Edge& edge : mesh_.edges(polygon))
                if (edge.neighbour < 0 && trials_ < most_trials && keep_going())
                    search_edge(polygon, edge);
        return std::move(links_);
    }

private:
    static constexpr double longest_link = 12;
    static constexpr double spacing = 2;
    static constexpr int most_trials = 20'000;

    struct Landing {
        paths::Place place;
        Vec3 at{0};
        double distance = 0;
    };

    double radius() const { return rules_.controller.body.radius; }
    double distance_in(double flight) const { return rules_.controller.move.walk_speed * flight + 3 * radius() + 0.5; }

    /// Until it comes down through that height, or is at its top if it never gets so high.
    double flight_time(const FlightArc& arc, double height) const {
        const auto last = std::find_if(arc.heights.rbegin(), arc.heights.rend(),
                                       [&](double reached) { return reached >= std::min(height, arc.apex); });
        return static_cast<double>(arc.heights.rend() - last) * rules_.dt;
    }

    void search_edge(int polygon, const paths::Edge& edge) {
        std::vector<int> beyond;
        const Bounds bounds = Bounds::between(mesh_.position({edge.from, polygon}), mesh_.position({edge.to, polygon}));
        mesh_.find({bounds.low - Vec3(reach_, rules_.max_drop + 0.1, reach_),
                    bounds.high + Vec3(reach_, arcs_.back().apex + grab_, reach_)},
                   [&](int other) {
                       if (std::ranges::any_of(mesh_.edges(other), [&](const paths::Edge& side) {
                               return glm::dot(side.from - edge.from, edge.normal) > radius();
                           }))
                           beyond.push_back(other);
                   });
        const int samples = static_cast<int>(std::min(1 + glm::distance(edge.from, edge.to) / spacing, 64.0));
        for (int sample = 0; sample < samples && !beyond.empty(); ++sample) {
            const Vec2 at = edge.from + (edge.to - edge.from) * ((sample + 0.5) / samples);
            search_from(mesh_.nearest_in(polygon, {at}).place, edge.normal, beyond);
        }
    }

    /// Tries the nearest landing on each floor that lies ahead.
    void search_from(const paths::Place& brink, const Vec2& outward, std::span<const int> beyond) {
        const Vec3 start = mesh_.position(brink);
        const Vec2 clear_of_the_edge = brink.at + outward * (3 * radius() + 0.2);
        std::vector<Landing> landings;
        for (const int polygon : beyond) {
            const paths::Place place = mesh_.nearest_in(polygon, {clear_of_the_edge}).place;
            const double distance = glm::distance(place.at, brink.at);
            if (distance < reach_ && glm::dot(place.at - brink.at, outward) > std::max(0.7 * distance, radius()))
                landings.push_back({place, mesh_.position(place), distance});
        }
        std::ranges::stable_sort(landings, {}, &Landing::distance);
        std::set<std::pair<int, long>> floors;
        for (const Landing& landing : landings) {
            const std::pair floor(islands_[landing.place.polygon], std::lround(landing.at.y - start.y));
            if (floors.size() == 4 || !floors.insert(floor).second)
                continue;
            // One link is enough for each patch of ground, floor and quarter of the compass.
            const std::array<long, 6> patch{std::lround(start.x / spacing),
                                            std::lround(start.z / spacing),
                                            islands_[brink.polygon] * 4L + (std::lround(yaw_of(outward) / 90) & 3),
                                            std::lround(start.y),
                                            floor.first,
                                            floor.second};
            if (!linked_.contains(patch) && try_landing(brink, start, landing))
                linked_.insert(patch);
        }
    }

    bool saves_a_walk(const paths::Place& brink, const Landing& landing) {
        if (islands_[brink.polygon] != islands_[landing.place.polygon])
            return true;
        search_.run(walking_, brink, paths::Goal::of(landing.at), corridor_, 1.5 * landing.distance + 4);
        return corridor_.miss > 0.01;
    }

    bool try_landing(const paths::Place& brink, const Vec3& start, const Landing& landing) {
        const double rise = landing.at.y - start.y;
        const Vec2 direction = unit_or(landing.place.at - brink.at);
        const paths::Place end = mesh_.trace(landing.place, landing.place.at + direction * (radius() / 2)).end;
        bool worth_it = false;
        for (const FlightArc& arc : arcs_) {
            Link link{start, mesh_.position(end), 0, flight_time(arc, rise), brink.polygon, end.polygon, arc.presses};
            const bool high_enough = arc.presses > 0 ? rise < arc.apex + grab_ : rise < -0.25;
            if (!high_enough || -rise > rules_.max_drop + 0.1 || landing.distance > distance_in(link.flight) ||
                is_walled_off(link, std::max(arc.apex, rise)))
                continue;
            worth_it = worth_it || saves_a_walk(brink, landing);
            if (!worth_it)
                return false;
            if (add_if_it_lands(link))
                return true;
            // With a run-up, from the very edge.
            const paths::Place back = mesh_.trace(brink, brink.at - direction * 2.0).end;
            link.start = mesh_.position(back);
            link.from = back.polygon;
            link.run_up = glm::distance(back.at, brink.at) + radius() / 2;
            if (paths::take_off_speed(link) > 2 && add_if_it_lands(link))
                return true;
        }
        return false;
    }

    /// Two rays rule out most of what would fail: across at the top of the flight, and down to the end.
    bool is_walled_off(const Link& link, double apex) const {
        const Vec3 top = link.start + up * (apex + radius());
        const Vec3 over_the_end = to_3d(flat(link.end), top.y);
        return world_.cast_fixed(top, over_the_end, 0) ||
               world_.cast_fixed(over_the_end, link.end + up * (0.99 * radius()), 0);
    }

    bool add_if_it_lands(const Link& link) {
        ++trials_;
        // The mesh's heights are rough, so the feet are put on the real ground.
        const std::optional<Hit> ground = world_.cast_fixed(link.start + up * 0.5, link.start - up * 0.5, 0);
        if (!ground)
            return false;
        const CharacterParams& controller = rules_.controller;
        Character character =
            start_character(controller, {world_}, ground->point, yaw_of(flat(link.end - link.start)), nearby_);
        paths::Crossing crossing;
        paths::CrossingResult result = paths::CrossingResult::under_way;
        while (result == paths::CrossingResult::under_way) {
            // With a little speed in hand, since an agent starts less neatly than this.
            Input input = paths::crossing_input(link, crossing, character, controller.move.walk_speed);
            input.move = clamp_length(input.move, 0.95);
            step_character(controller, {world_, 0, rules_.dt, &rules_.law}, input, {}, character, nearby_);
            result = paths::advance_crossing(link, character, rules_.dt, crossing);
            const bool stuck = crossing.air_time == 0 && crossing.time > 0.5 && character.speed() < 0.1;
            if (stuck || character.position.y < std::min(link.start.y, link.end.y) - 1 - grab_)
                return false;
        }
        if (result == paths::CrossingResult::landed)
            links_.push_back(link);
        return result == paths::CrossingResult::landed;
    }

    const World& world_;
    const paths::NavMesh& mesh_;
    paths::Navigation walking_;
    const LinkRules& rules_;
    std::vector<int> islands_;
    std::vector<FlightArc> arcs_; ///< the least effort first
    double grab_ = 0;             ///< how far above its feet it can catch a ledge
    double reach_ = 0;
    int trials_ = 0;
    std::set<std::array<long, 6>> linked_;
    std::vector<Link> links_;
    paths::Search search_;
    paths::Corridor corridor_;
    Nearby nearby_;
};

} // namespace

paths::Navigation link_mesh(const World& world, const std::shared_ptr<const paths::NavMesh>& mesh,
                            const LinkRules& rules, const KeepGoing& keep_going) {
    return paths::Navigation(mesh, LinkFinder(world, mesh, rules).find(keep_going), TestFloor(rules).braking());
}

} // namespace feelbench
