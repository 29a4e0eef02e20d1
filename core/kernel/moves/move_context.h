#pragma once

#include "core/kernel/collision/mover.h"
#include "core/kernel/math/report.h"
#include "core/kernel/moves/character_state.h"

namespace feelbench {

MoverRules rules_for(const BodyParams& body, bool crouched);

/// How a move senses the world.
struct Probe {
    Scene scene;    ///< as it stands when the tick ends
    Nearby& nearby; ///< working memory

    /// The first solid or prop in the way of a capsule, or of a ray if that has no size.
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& displacement) const {
        nearby.gather(scene, capsule.bounds().swept(displacement).grown(Vec3(sweep_slop)));
        return nearby.sweep(capsule, displacement);
    }
};

/// The stick, as the control scheme reads it.
struct Stick {
    Vec2 axes{0};    ///< after the ramp, the dead zone and the curve
    Vec2 forward{0}; ///< the way in the world that up on the stick means
    Vec2 wished{0};  ///< on the ground plane: 1 long when it is fully over
    double turn = 0; ///< degrees that the body turned this tick
    Vec2 aimed{0};   ///< where it points, even if the body must turn before it can go there
    Smoothed<double> yaw_before;
};

/// All that a move knows during one tick.
struct MoveContext {
    const CharacterParams& params;
    const Input& input;
    double dt = 0;
    Probe probe;
    Character& character; ///< its ground and contacts are the last tick's until the body has moved
    Report* report = nullptr;
    WrittenLaw law;
    bool was_grounded = false; ///< as the tick began
    Stick stick;
    Vec3 velocity_reached{0};  ///< once the body has moved: what collision left, without the layers
    std::uint32_t enabled = 0; ///< a bit for each of `moves`

    MoverRules rules() const { return rules_for(params.body, character.crouched); }
    /// From the feet to the head, with no width.
    Capsule axis() const { return {character.position, params.body.capsule_height(character.crouched)}; }
    /// Says why a press of this button has not acted.
    void note(bool Input::*button, Verdict verdict, double seconds = 0) const {
        character.press_notes[button_number(button)] = {verdict, static_cast<float>(seconds)};
    }
    bool pressed(bool Input::*button) const { return input.*button && !(character.input.*button); }
};

/// For Move::forget, given a member of MoveMemory.
template <auto memory>
void forget(MoveContext& context) {
    context.character.memory.*memory = {};
}

} // namespace feelbench
