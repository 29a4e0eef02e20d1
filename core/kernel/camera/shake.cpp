#include "core/kernel/camera/shake.h"

#include "core/kernel/camera/camera.h"
#include "core/kernel/math/random.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

double trauma(const ShakeParams& p, const ShakeMemory& memory) {
    return 1 - std::min(memory.age / p.time, 1.0);
}

double present_strength(const ShakeParams& p, const ShakeMemory& memory) {
    return memory.strength * square(trauma(p, memory));
}

} // namespace

void describe(const Rows& rows, ShakeParams& p) {
    constexpr Range degrees{0, 5};
    rows.number("comfort", p.comfort, "All shake", "×", zero_to_one, {0, 100},
                "Scales every shake, sway and landing dip. Offer it to players: 0 suits those who get motion sick.");
    rows.number("sway", p.sway, "Sway", "°", {0, 2}, {0, 90},
                "A slow drift that never stops, as of a camera held by hand.");
    rows.when(p.sway > 0)
        .number("sway_rate", p.sway_rate, "Sway rate", "Hz", {0.1, 3}, {0, 100},
                "Slow is a breath, and fast is a nervous hand.");
    rows.number("dash", p.dash, "On a dash", "°", degrees, {0, 90}, "How hard the view shakes as a dash begins.");
    rows.number("launch", p.launch, "On a launch", "°", degrees, {0, 90},
                "How hard it shakes when a pad throws the character.");
    rows.number("bump", p.bump, "On a bump", "°", degrees, {0, 90},
                "How hard it shakes when the head hits a roof, or the body is crushed.");
    rows.number("splash", p.splash, "On a splash", "°", degrees, {0, 90}, "How hard it shakes on going into water.");
    const Rows shaking = rows.when(p.dash + p.launch + p.bump + p.splash > 0);
    shaking.number("time", p.time, "Shake time", "s", {0.1, 1.5}, positive, "How long such a shake takes to die away.");
    shaking.number("frequency", p.frequency, "Shake rate", "Hz", {2, 25}, {0, 100},
                   "Low is a heavy lurch, and high is a rattle.");
}

void start_shake(const ShakeParams& params, double degrees, ShakeMemory& memory) {
    if (degrees > present_strength(params, memory)) {
        memory.strength = degrees;
        memory.age = 0;
    }
}

void shake_view(const RigContext& context) {
    const ShakeParams& p = context.params.shake;
    ShakeMemory& memory = context.state.shake;
    const Events& events = context.subject.events;
    memory.age += context.dt;
    start_shake(p,
                std::max({events.dashed ? p.dash : 0, events.launched ? p.launch : 0,
                          events.hit_ceiling || events.crushed ? p.bump : 0, events.splashed ? p.splash : 0}),
                memory);
    const double strength = present_strength(p, memory);
    if (context.report && memory.strength > 0) {
        context.report->number("camera.shake_age", memory.age);
        context.report->number("camera.trauma", trauma(p, memory));
        context.report->number("camera.shake_amplitude", strength);
    }
    if (strength == 0 && p.sway == 0)
        return;
    memory.phase += p.frequency * context.dt;
    memory.sway_phase += p.sway_rate * context.dt;
    const Vec2 shake{noise(1, memory.phase), noise(2, memory.phase + 0.5)};
    const Vec2 sway{noise(3, memory.sway_phase), noise(4, memory.sway_phase + 0.5)};
    if (context.report)
        context.report->number("camera.shake_noise", shake.x);
    turn_view((shake * strength + sway * p.sway) * p.comfort, context.state);
}

} // namespace feelbench
