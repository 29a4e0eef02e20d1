#pragma once

#include "core/runs/step.h"

#include <limits>

namespace feelbench {

inline constexpr double not_measured = std::numeric_limits<double>::quiet_NaN();

/// A preset's character on its own, with no agents and a camera that stays still, for playing a move tick by tick.
/// It starts at the origin, facing -Z. A copy goes on from the same moment.
class Trial {
public:
    /// A move that has not ended after this many seconds is taken never to end.
    static constexpr double time_limit = 30;

    /// At rest on flat ground.
    explicit Trial(const Preset& preset);
    Trial(const Trial& other);
    Trial& operator=(const Trial&) = delete;

    void tick(const Input& input);
    /// Holds `input` until the velocity stops changing, or the time limit passes. `watch` is called after each tick.
    void hold_until_steady(const Input& input, const std::function<void()>& watch = {});
    /// Goes on among these solids in place of the floor.
    void replace_level(std::vector<Solid> solids, std::vector<Volume> volumes = {});
    /// Counts time(), ahead() and height() from here.
    void reset_origin();

    const CharacterParams& params() const { return preset_.character; }
    const Character& body() const { return state_.player; }
    double dt() const { return preset_.dt(); }
    double time() const { return state_.time - origin_time_; }
    double ahead() const { return origin_.z - body().position.z; }
    double height() const { return body().position.y - origin_.y; }
    double forward_speed() const { return -body().velocity.z; }
    bool grounded() const { return body().ground.grounded; }
    /// Too long since the origin was reset, or it has left the floor's far edge.
    bool timed_out() const { return time() > time_limit || respawned_; }

private:
    Preset preset_;
    std::shared_ptr<const World> world_;
    Scratch scratch_;
    State state_;
    Vec3 origin_{0};
    double origin_time_ = 0;
    bool respawned_ = false;
};

} // namespace feelbench
