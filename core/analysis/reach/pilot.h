#pragma once

#include "core/analysis/reach/jumper.h"
#include "core/analysis/reach/reach_map.h"

namespace feelbench {

/// Plays the real preset in the real level, from the spawn and along a map's walks and jumps, and records the tape.
/// Where one of them fails, it goes back and takes another way.
class Pilot {
public:
    /// `world` stands in for the map's, to start somewhere else. Both must outlive it.
    explicit Pilot(const ReachMap& map, const World* world = nullptr);

    /// Waits until the character stands or floats, and returns the spot, or -1.
    int land();
    /// Ends at rest at a place that is near that spot.
    bool go_to(int spot, const Anchor& place);
    /// Ends standing within half a metre of the point.
    bool go_to_point(const Vec3& point);
    /// Ends touching the volume. Returns the spot that it was touched from.
    std::optional<int> go_to_volume(int volume);
    bool go_to_start(const Jump& jump);
    /// From the start of its run-up. A jump that is not found is tried once, and fails.
    bool make(const Jump& jump);
    void wait(double seconds);

    double time() const { return driver_.time(); }
    /// When the last jump's run-up began.
    double run_up_time() const { return run_up_time_; }
    Tape tape() const;

private:
    /// What to do at a spot to get nearer.
    struct Leg {
        int next = -1;
        const Jump* jump = nullptr;
        bool crouched = false;
    };
    struct Checkpoint {
        Driver driver;
        std::size_t rows = 0;
    };

    std::vector<Leg> plan(int destination) const;
    int start_spot(const Jump& jump) const;
    /// Along links, to where they end. Returns that spot, or else the one that it could not get to.
    std::pair<int, bool> walk_legs(const std::vector<Leg>& legs, int spot);
    bool stop_at(const Anchor& place, bool crouched);
    Checkpoint checkpoint() const { return {driver_, tape_.rows.size()}; }
    void go_back(const Checkpoint& checkpoint);

    const ReachMap& map_;
    const Survey& survey_;
    const Jumper& jumper_;
    Driver driver_;
    Tape tape_;
    double run_up_time_ = 0;
    std::map<int, double> spot_penalties_;
    std::vector<const Jump*> failed_jumps_;
};

} // namespace feelbench
