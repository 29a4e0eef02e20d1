#include "core/motion/motion.h"
#include "tests/conformance/script.h"
#include "tests/conformance/vectors.h"

namespace feelbench::conformance {
namespace {

/// A body over a floor that now and then drops away, with walls that now and then push back.
struct Puppet {
    Input input;
    Situation situation{.grounded = true};
    MotionState motion;
    Mode mode = Mode::idle;
    double mode_time = 0;
    double height = 0;
};

void move_hands(Dice& dice, Puppet& puppet) {
    Input& input = puppet.input;
    const Vec2 keys{dice.below(3) - 1, dice.below(3) - 1};
    const Vec2 stick = dice.within(1);
    const std::array moves{keys, keys, stick, Vec2(0)};
    const Vec2 move = moves[dice.below(moves.size())];
    input.move = dice.chance(0.14) ? move : input.move;
    input.jump = input.jump != dice.chance(0.16);
    input.run = input.run != dice.chance(0.08);
    input.dash = input.dash != dice.chance(0.12);
    puppet.situation.crouched = puppet.situation.crouched != dice.chance(0.05);
    puppet.situation.look_yaw += dice.between(-6, 12);
    puppet.situation.platform_rise = std::max(dice.between(-4, 2), 0.0);
    puppet.situation.can_jump = puppet.situation.grounded != dice.chance(0.05);
}

Json question_of(const Puppet& puppet) {
    const Input& in = puppet.input;
    const Situation& at = puppet.situation;
    return {{"input", {{"move", listed(in.move)}, {"jump", in.jump}, {"run", in.run}, {"dash", in.dash}}},
            {"situation",
             {{"grounded", at.grounded},
              {"can_jump", at.can_jump},
              {"crouched", at.crouched},
              {"look_yaw", at.look_yaw},
              {"platform_rise", at.platform_rise}}}};
}

Json collide(Dice& dice, const Intent& intent, Puppet& puppet, ModeFacts& facts) {
    const bool was_grounded = puppet.situation.grounded;
    const bool drops = dice.chance(0.08);
    // Landing comes early, to fit several jumps into a case.
    const bool lands = dice.chance(0.06);
    puppet.height += intent.displacement.y + (drops && was_grounded ? 1 : 0);
    puppet.situation.grounded = puppet.height <= 0 || (lands && !intent.jumped);
    if (puppet.situation.grounded)
        puppet.height = puppet.motion.jump.vertical_speed = 0;
    const Vec2 wall = dice.within(2);
    const Vec2 push = dice.chance(0.05) ? wall : Vec2(0);
    absorb_push(push, puppet.motion);
    facts.grounded = puppet.situation.grounded;
    facts.events.landed = facts.grounded && !was_grounded;
    facts.on_steep_slope = dice.chance(0.1);
    return {{"grounded", facts.grounded},
            {"landed", facts.events.landed},
            {"steep", facts.on_steep_slope},
            {"push", listed(push)}};
}

} // namespace

Json play_motion(const Preset& preset, int number) {
    Dice dice("motion script", number);
    const double yaw = dice.between(-180, 180);
    Puppet puppet{.situation = {.grounded = true, .look_yaw = yaw}, .motion = {.yaw = {yaw}, .wanted_yaw = yaw}};
    Json ticks = Json::array();
    for (int count = 0; count < 70; ++count) {
        move_hands(dice, puppet);
        Json tick = question_of(puppet);
        const Intent intent =
            plan_motion(preset.character, puppet.input, puppet.situation, preset.dt(), puppet.motion, nullptr);
        ModeFacts facts{.crouched = puppet.situation.crouched,
                        .dashing = puppet.motion.dash.active,
                        .running = puppet.input.run,
                        .speed = glm::length(flat(intent.velocity)),
                        .forward_speed = glm::dot(flat(intent.velocity), heading(puppet.motion.yaw.value))};
        tick["collision"] = collide(dice, intent, puppet, facts);
        facts.vertical_speed = puppet.motion.jump.vertical_speed;
        const Mode mode = next_mode(puppet.mode, puppet.mode_time, facts);
        puppet.mode_time = mode == puppet.mode ? puppet.mode_time + preset.dt() : 0;
        puppet.mode = mode;
        tick["expect"] = {{"displacement", listed(intent.displacement)},
                          {"velocity", listed(intent.velocity)},
                          {"wanted", listed(intent.wanted)},
                          {"yaw", rounded(puppet.motion.yaw.value)},
                          {"jumped", intent.jumped},
                          {"dashed", intent.dashed},
                          {"mode", name_of(mode)}};
        ticks.push_back(std::move(tick));
    }
    return {{"yaw", yaw}, {"ticks", std::move(ticks)}};
}

} // namespace feelbench::conformance
