#include "core/kernel/moves/jump.h"
#include "core/kernel/moves/state_machine.h"
#include "tests/conformance/script.h"
#include "tests/conformance/vectors.h"

// The kernel's moves in an empty world, with dice in the place of collision: a floor that now and then drops away, and
// walls that now and then push back.
namespace feelbench::conformance {
namespace {

void move_hands(Dice& dice, Input& input) {
    const Vec2 keys{dice.below(3) - 1, dice.below(3) - 1};
    const Vec2 stick = dice.within(1);
    const std::array choices{keys, keys, stick, Vec2(0)};
    const Vec2 move = choices[dice.below(choices.size())];
    input.move = dice.chance(0.14) ? move : input.move;
    input.jump = input.jump != dice.chance(0.16);
    input.run = input.run != dice.chance(0.08);
    input.dash = input.dash != dice.chance(0.12);
    input.crouch = input.crouch != dice.chance(0.05);
}

Json collide(Dice& dice, const Motion& motion, MoveContext& context) {
    Character& body = context.character;
    const bool drops = dice.chance(0.08);
    // Landing comes early, to fit several jumps into a case.
    const bool lands = dice.chance(0.06);
    body.position.y += motion.displacement.y + (drops && context.was_grounded ? 1 : 0);
    body.ground.grounded = body.position.y <= 0 || (lands && !body.events.jumped);
    if (body.ground.grounded)
        body.position.y = body.motion.velocity.y = 0;
    const Vec2 wall = dice.within(2);
    const Vec2 push = dice.chance(0.05) ? wall : Vec2(0);
    body.motion.block(unit_or(push));
    body.events.landed = body.ground.grounded && !context.was_grounded;
    body.ground.steep = dice.chance(0.1);
    context.velocity_reached = to_3d(flat(motion.velocity), body.motion.velocity.y);
    return {{"grounded", body.ground.grounded},
            {"landed", body.events.landed},
            {"steep", body.ground.steep},
            {"push", listed(push)}};
}

} // namespace

Json play_motion(const Preset& preset, int number) {
    Dice dice("motion script", number);
    const double yaw = dice.between(-180, 180);
    const CollisionWorld nothing;
    Nearby nearby;
    Character body{.motion = {.yaw = {yaw}, .wanted_yaw = yaw}, .ground = {.grounded = true}};
    Input input;
    double look_yaw = yaw;
    Json ticks = Json::array();
    for (int count = 0; count < 70; ++count) {
        move_hands(dice, input);
        look_yaw += dice.between(-6, 12);
        const double platform_rise = std::max(dice.between(-4, 2), 0.0);
        const bool can_jump = body.ground.grounded != dice.chance(0.05);
        MoveContext context{preset.character, input, preset.dt(), {{nothing}, nearby}, body};
        read_input(context, look_yaw);
        Json tick = {
            {"input", {{"move", listed(input.move)}, {"jump", input.jump}, {"run", input.run}, {"dash", input.dash}}},
            {"situation",
             {{"grounded", context.was_grounded},
              {"can_jump", can_jump},
              {"crouched", body.crouched},
              {"look_yaw", look_yaw},
              {"platform_rise", platform_rise}}}};
        try_jump(context, can_jump, platform_rise);
        const Motion motion = step_active_move(context);
        tick["collision"] = collide(dice, motion, context);
        finish_move(context);
        tick["expect"] = {{"displacement", listed(motion.displacement)},
                          {"velocity", listed(motion.velocity)},
                          {"wanted", listed(body.wanted)},
                          {"yaw", rounded(body.motion.yaw.value)},
                          {"jumped", body.events.jumped},
                          {"dashed", body.events.dashed},
                          {"mode", name_of(body.mode)}};
        ticks.push_back(std::move(tick));
    }
    return {{"yaw", yaw}, {"ticks", std::move(ticks)}};
}

} // namespace feelbench::conformance
