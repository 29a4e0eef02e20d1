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
    const Stance stance = character.active_move().stance;
    const bool wanted = stance == Stance::either ? context.input.crouch : stance == Stance::crouched;
    const bool can_crouch = context.params.body.can_crouch();
    character.crouched = can_crouch && (wanted || (character.crouched && !has_room_to_stand(context)));
    if (!can_crouch && context.pressed(&Input::crouch))
        context.note(&Input::crouch, Verdict::turned_off);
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
    .mode = always<Mode::crouch>,
};

} // namespace feelbench
