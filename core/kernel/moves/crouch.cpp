#include "core/kernel/moves/locomotion.h"

namespace feelbench {
namespace {

bool has_room_to_stand(const MoveContext& context) {
    const BodyParams& body = context.params.body;
    const MoverRules crouching = rules_for(body, true);
    const Vec3 growth = up * (rules_for(body, false).length - crouching.length);
    return !context.probe.sweep(crouching.at(context.character.position), growth);
}

/// The capsule is short while the button is held, in the air and in a dash too, and then until there is room to stand.
void update_stance(MoveContext& context) {
    Character& character = context.character;
    character.crouched = context.params.body.can_crouch() &&
                         (context.input.crouch || (character.crouched && !has_room_to_stand(context)));
}

Motion step_crouch(MoveContext& context) {
    Motion motion = ordinary_motion(context);
    motion.stops_at_ledges = context.params.move.crouch_stops_at_ledges;
    return motion;
}

} // namespace

const Move crouch_move{
    .name = "crouch",
    .update = update_stance,
    .applies =
        [](const MoveContext& context) { return context.character.crouched && context.character.ground.grounded; },
    .step = step_crouch,
    .mode = [](const MoveContext&) { return std::optional(Mode::crouch); },
};

} // namespace feelbench
