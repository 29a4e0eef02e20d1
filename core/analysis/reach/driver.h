#pragma once

#include "core/analysis/flight.h"
#include "core/runs/step.h"
#include "core/runs/tape.h"

namespace feelbench {

/// How readily a character starts and stops, which steering has to allow for.
struct Handling {
    explicit Handling(const Preset& preset);

    double braking = 0; ///< m/s²
    double lag = 0;     ///< seconds to start or to stop
    double lag_ticks = 0;
};

/// Works the stick, the mouse and the buttons so that a character does what is intended, whatever its controls.
/// A copy goes on from the same moment. Copies share their working memory, so they must stay on one thread.
class Driver {
public:
    /// At the spawn. The three must outlive it.
    Driver(const Preset& preset, const World& world, const Handling& handling);

    /// At rest somewhere else, at another time.
    void teleport(const Vec3& feet, double yaw, double time);
    /// Adds a row to `tape`, if there is one and the input has changed.
    void tick(const Intent& intent, Tape* tape = nullptr);
    /// The intent that walks to a point and stops there.
    Intent stopping_at(const Vec3& point) const;
    /// The intent that walks with this velocity.
    Intent walking(const Vec2& velocity) const;
    /// Degrees that it has yet to turn before it can set off that way.
    double turn_left(const Vec2& direction) const;

    const Character& body() const { return state_.player; }
    Modified<CharacterParams> params() const;
    const Handling& handling() const { return *handling_; }
    double time() const { return state_.time; }
    double dt() const { return preset_->dt(); }
    int ticks_in(double seconds) const { return static_cast<int>(std::lround(seconds * preset_->tick_rate)); }
    /// Over the ground or the platform that it is on.
    double own_speed() const { return glm::length(flat(body().motion.velocity) + body().knockback); }
    bool is_supported() const { return body().ground.grounded || body().is_in(swim_move); }

private:
    Input input_for(const Intent& intent) const;

    const Preset* preset_;
    const World* world_;
    const Handling* handling_;
    std::shared_ptr<Scratch> scratch_;
    State state_;
};

} // namespace feelbench
