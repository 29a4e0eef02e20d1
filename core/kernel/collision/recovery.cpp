#include "core/kernel/collision/recovery.h"

namespace feelbench {
namespace {

std::optional<Gap> overlap_at(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby) {
    nearby.gather(scene, rules.at(feet).bounds());
    return nearby.deepest(rules.at(feet));
}

/// Pushes out of the deepest piece, again and again. Ground pushes straight up, so that a slope adds no drift.
std::optional<Vec3> pushed_out(const Scene& scene, const MoverRules& rules, const Vec3& start, Nearby& nearby) {
    Vec3 feet = start;
    for (int pushes = 0; pushes < 48; ++pushes) {
        const auto gap = overlap_at(scene, rules, feet, nearby);
        if (!gap)
            return feet;
        const double depth = rules.radius - gap->distance;
        const bool lifts = pushes < 8 && gap->normal.y >= std::max(rules.min_up, 0.5);
        feet += lifts ? up * (depth / gap->normal.y) : gap->normal * depth;
        // The short way out of a big block can be down through the floor that it stands on.
        if (start.y - feet.y > rules.radius + rules.length / 2)
            break;
    }
    return std::nullopt;
}

/// Tries places further and further off, at the same height and above.
Vec3 searched_out(const Scene& scene, const MoverRules& rules, const Vec3& start, Nearby& nearby) {
    double distance = rules.radius / 4;
    for (int ring = 0; ring < 60; ++ring, distance *= 1.25) {
        for (int turn = 0; turn <= 16; ++turn) {
            const Vec3 way = turn == 16 ? up : view_direction(45 * turn, turn < 8 ? 0 : 45);
            if (!overlap_at(scene, rules, start + way * distance, nearby))
                return start + way * distance;
        }
    }
    return start;
}

/// No closed mesh that a body could be lost in is wider than this.
constexpr double longest_ray = 1e4;

/// How far a body that is squeezed may slip, in radii. Any further would be seen as a teleport.
constexpr double longest_slip = 4;

/// Whether the body gets from one place to the other in a straight line past all but what pushes it. It is a little
/// thinner for this, since the line between two touching places cuts a corner.
bool has_clear_way(const Scene& scene, const MoverRules& rules, const Vec3& from, const Vec3& to, Nearby& nearby) {
    Capsule body = rules.at(from);
    body.radius *= 0.9;
    nearby.gather(scene, body.bounds().swept(to - from));
    nearby.forget_pushers(rules.at(from));
    return !nearby.sweep(body, to - from);
}

/// Tries ways to the side and up, further and further, sliding along all but what pushes it.
std::optional<Vec3> slipped_out(const Scene& scene, const MoverRules& rules, const Vec3& start, Nearby& nearby) {
    constexpr int rings = 24;
    constexpr int turns = 12;
    Nearby others;
    others.gather(scene, rules.at(start).bounds().grown(Vec3(2 * longest_slip * rules.radius)));
    others.forget_pushers(rules.at(start));
    for (int ring = 1; ring <= rings; ++ring) {
        const double distance = longest_slip * rules.radius * square(static_cast<double>(ring) / rings);
        for (int turn = 0; turn <= 2 * turns; ++turn) {
            const Vec3 way = turn == 2 * turns ? up : view_direction(360.0 / turns * turn, turn < turns ? 0 : 45);
            const Vec3 feet = move_in_air(others, rules, start, way * distance).feet;
            if (!overlap_at(scene, rules, feet, nearby))
                return feet;
        }
    }
    return std::nullopt;
}

/// Whether it is only moving solids that the body is in, give or take a graze.
bool is_only_in_moving(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby) {
    const auto any = overlap_at(scene, rules, feet, nearby);
    nearby.forget_pushers(rules.at(feet));
    const auto fixed = nearby.deepest(rules.at(feet));
    return !fixed || (fixed->distance > rules.radius / 2 && any->distance < fixed->distance);
}

/// The point where a ray first meets the level, if that is the back of a triangle.
std::optional<Hit> back_face_along(const Scene& scene, const Vec3& from, const Vec3& way) {
    const Vec3 ray = way * longest_ray;
    std::optional<Hit> first;
    bool behind = false;
    const Passage passage{Bounds{from, from}.grown(Vec3(sweep_slop)), ray};
    scene.world.find(passage, scene.time, [&](const Piece& piece) {
        const auto* triangle = std::get_if<TrianglePiece>(&piece.shape);
        if (!triangle)
            return;
        Sweep sweep({from}, ray);
        sweep.test(piece);
        if (const auto hit = sweep.result(); hit && (!first || hit->fraction < first->fraction)) {
            first = hit;
            behind = glm::dot(triangle->normal, way) > 0;
        }
    });
    return behind ? first : std::nullopt;
}

/// A point is inside a mesh if it sees the back of that mesh above it and all round.
Vec3 out_of_closed_mesh(const Scene& scene, const MoverRules& rules, const Vec3& feet) {
    const Vec3 knee = rules.at(feet).base;
    const auto top = back_face_along(scene, knee, up);
    if (!top)
        return feet;
    Vec3 exit = top->point;
    for (int turn = 0; turn < 4; ++turn) {
        const Vec3 way = to_3d(heading(90 * turn));
        const auto side = back_face_along(scene, knee, way);
        if (!side || side->solid != top->solid)
            return feet;
        const Vec3 beside = feet - side->normal * (glm::dot(knee - side->point, side->normal) + rules.radius);
        if (glm::distance(beside, feet) < glm::distance(exit, feet))
            exit = beside;
    }
    return exit;
}

} // namespace

std::optional<Vec3> pushed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby) {
    const auto pushed = pushed_out(scene, rules, feet, nearby);
    if (!is_only_in_moving(scene, rules, feet, nearby))
        return pushed ? *pushed : searched_out(scene, rules, feet, nearby);
    if (pushed && has_clear_way(scene, rules, feet, *pushed, nearby))
        return pushed;
    return slipped_out(scene, rules, feet, nearby);
}

Vec3 placed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby) {
    const Vec3 outside = out_of_closed_mesh(scene, rules, feet);
    const auto pushed = pushed_out(scene, rules, outside, nearby);
    return pushed ? *pushed : searched_out(scene, rules, outside, nearby);
}

} // namespace feelbench
