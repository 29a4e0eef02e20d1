#include "core/kernel/moves/walls.h"

#include "core/kernel/moves/jump.h"

namespace feelbench {
namespace {

Capsule waist_of(const MoveContext& context) {
    const MoverRules rules = context.rules();
    return {context.character.position + up * (rules.radius + rules.length / 2), 0, rules.radius};
}

} // namespace

std::optional<Wall> find_wall(const MoveContext& context, double reach) {
    constexpr double most_lean = 0.34;
    const Capsule waist = waist_of(context);
    context.probe.nearby.gather(context.probe.scene, waist.bounds().grown({reach, 0, reach}));
    std::optional<Wall> nearest;
    for (const Piece& piece : context.probe.nearby.pieces()) {
        const auto gap = gap_within(piece, waist, nearest ? nearest->gap : reach);
        if (gap && gap->distance > 0 && std::abs(gap->normal.y) < most_lean)
            nearest = Wall{unit_or(flat(gap->normal)), gap->point, gap->distance - waist.radius, piece.solid};
    }
    return nearest;
}

bool pushes_toward(const MoveContext& context, const Vec2& direction, double angle) {
    constexpr double least_tilt = 0.2;
    const double tilt = glm::length(context.stick.aimed);
    return tilt >= least_tilt && glm::dot(context.stick.aimed, direction) >= tilt * portable::cos(radians(angle));
}

void leave_wall(MoveContext& context, const Vec2& normal, const Vec3& velocity) {
    Character& character = context.character;
    take_off(context, velocity.y);
    character.motion.set_flat_velocity({flat(velocity)});
    character.knockback = Vec2(0);
    character.motion.jump.last_wall = normal;
    character.motion.jump.last_wall_height = character.position.y;
}

void show_wall(const MoveContext& context, double reach, std::string_view name, Report& report) {
    if (context.character.ground.grounded)
        return;
    const Capsule waist = waist_of(context);
    report.circle(name, waist.base, waist.radius + reach);
    if (const auto wall = find_wall(context, reach))
        report.vector("wall.normal", wall->point, to_3d(wall->normal));
}

} // namespace feelbench
