#include "core/kernel/formula/program.h"

namespace feelbench {
namespace {

Variable tick_length() {
    return {"dt", 1, "s", "The length of a tick"};
}

Variable first_tick() {
    return {"first", 1, "", "1 when there is nothing to remember yet, and then 0"};
}

RuleSignature behaviour_signature() {
    return {{first_tick(),
             {"position", 2, "m", "Where the agent is", true},
             {"velocity", 2, "m/s", "Its velocity"},
             {"forward", 2, "", "The way that it moves or faces, with length 1"},
             {"target", 2, "m", "Where its target is", true},
             {"target_velocity", 2, "m/s", "The target's velocity"},
             {"path_direction", 2, "", "The way to the target along its path, with length 1"},
             {"path_length", 1, "m", "The distance to the target along its path"},
             {"max_speed", 1, "m/s", "The group's top speed"},
             {"max_acceleration", 1, "m/s²", "The group's top acceleration"},
             {"radius", 1, "m", "The agent's radius"},
             {"range", 1, "m", "The Range slider: how far away a neighbour counts"},
             {"gap", 1, "m", "The Gap slider"},
             {"look_ahead", 1, "s", "The Look-ahead slider"},
             {"slow_radius", 1, "m", "The Slow radius slider"},
             {"id", 1, "", "The agent's number in its group, from 0"},
             {"neighbours", 1, "", "How many neighbours are in range"},
             {"t", 1, "s", "The time"},
             tick_length(),
             {"other_position", 2, "m", "Where a neighbour is", true, true},
             {"other_velocity", 2, "m/s", "A neighbour's velocity", false, true},
             {"other_radius", 1, "m", "A neighbour's radius", false, true}},
            {"steering", 2, "m/s", "the change of velocity that the agent wants"},
            2,
            4,
            "desired = normalize(target - position) * max_speed\nsteering = desired - velocity"};
}

RuleSignature camera_signature() {
    return {{first_tick(),
             {"pivot", 3, "m", "The point that the camera turns about, after any lag", true},
             {"position", 3, "m", "The character's feet", true},
             {"velocity", 3, "m/s", "The character's velocity"},
             {"forward", 3, "", "The way that the character faces, with length 1"},
             {"look", 3, "", "The way that the mouse has turned the view, with length 1"},
             {"up", 3, "", "(0, 1, 0)"},
             {"yaw", 1, "°", "The view's angle to the left"},
             {"pitch", 1, "°", "The view's angle upward"},
             {"distance", 1, "m", "The Distance slider, after zoom"},
             {"t", 1, "s", "The time since the rig began"},
             tick_length()},
            {"eye", 3, "m", "the place of the eye", true},
            3,
            4,
            "arm = -look * distance\neye = pivot + arm"};
}

RuleSignature smoothing_signature(int size) {
    return {{{"value", size, "", "What is being smoothed, as it is now", true},
             {"goal", size, "", "What it should come to", true},
             {"amount", 1, "", "The slider under the law"},
             tick_length()},
            {"next", size, "", "the new value, so like value and goal", true},
            size,
            1,
            "share = 1 - 0.5^(dt / amount) if amount > 0 else 1\nnext = value + (goal - value) * share"};
}

} // namespace

RuleSignature signature_of(RuleKind kind, int size) {
    return kind == RuleKind::behaviour ? behaviour_signature()
           : kind == RuleKind::camera  ? camera_signature()
                                       : smoothing_signature(size);
}

} // namespace feelbench
