#include "core/kernel/collision/mover.h"
#include "core/kernel/collision/planes.h"

namespace feelbench {
namespace {

/// As near as this, a body that is not flying off counts as standing.
constexpr double standing_gap = 0.01;

Vec3 clipped(const Vec3& velocity, const Planes& planes) {
    Vec3 left = velocity;
    for (int pass = 0; pass < 4; ++pass)
        for (const Vec3& normal : planes)
            left = without_inward(left, normal);
    return left;
}

GroundInfo ground_among(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Vec3& velocity) {
    GroundInfo best{.normal = Vec3(0)};
    for (const Piece& piece : nearby.pieces()) {
        const auto gap = gap_within(piece, rules.at(feet), standing_gap);
        if (!gap || gap->normal.y <= std::max(best.normal.y, 0.1) || glm::dot(velocity, gap->normal) > 0.5)
            continue;
        const bool walkable = rules.is_walkable(gap->normal);
        best = {walkable, !walkable, gap->normal, gap->point, piece.solid};
    }
    return best.solid < 0 ? GroundInfo{} : best;
}

} // namespace

MoveResult coast(const Scene& scene, Nearby& nearby, const MoverRules& rules, const Vec3& feet, double dt,
                 Vec3& velocity, Contacts* contacts) {
    // Props are left to the solver, which lets them give way.
    const Bounds reach = rules.at(feet).bounds().grown(Vec3(glm::length(velocity) * dt + standing_gap));
    nearby.gather({scene.world, scene.time}, reach);
    MoveResult body{.feet = feet, .contacts = contacts};
    Planes planes;
    double left = dt;
    for (int slides = 0; slides < 6; ++slides) {
        const auto hit = nearby.sweep(rules.at(body.feet), velocity * left);
        body.feet += velocity * (left * (hit ? hit->fraction : 1));
        if (!hit)
            break;
        left *= 1 - hit->fraction;
        body.hit_ceiling = body.hit_ceiling || (hit->normal.y < ceiling_normal && velocity.y > 0);
        body.touch(*hit);
        planes.add(hit->normal);
        velocity = clipped(velocity, planes);
    }
    if (scene.props)
        nearby.gather(scene, reach);
    body.ground = ground_among(nearby, rules, body.feet, velocity);
    return body;
}

} // namespace feelbench
