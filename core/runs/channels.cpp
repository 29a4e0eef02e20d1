#include "core/runs/channels.h"

#include "core/animation/figure.h"

#include <limits>

namespace feelbench {
namespace {

template <class Read>
double of_agent(const State& state, int agent, Read read) {
    const bool exists = agent >= 0 && agent < std::ssize(state.crowd.agents);
    return exists ? read(state.crowd.agents[agent]) : std::numeric_limits<double>::quiet_NaN();
}

const std::vector<Channel> channel_rows{
    {"speed", "Speed", "m/s", [](const State& s, Watched) { return s.player.speed(); }},
    {"wanted_speed", "Desired speed", "m/s", [](const State& s, Watched) { return glm::length(s.player.wanted); }},
    {"vertical_speed", "Vertical speed", "m/s", [](const State& s, Watched) { return s.player.velocity.y; }},
    {"height", "Height", "m", [](const State& s, Watched) { return s.player.position.y; }},
    {"x", "X", "m", [](const State& s, Watched) { return s.player.position.x; }},
    {"z", "Z", "m", [](const State& s, Watched) { return s.player.position.z; }},
    {"acceleration", "Acceleration", "m/s²",
     [](const State& s, Watched) { return glm::length(s.player.acceleration); }},
    {"jerk", "Jerk", "m/s³", [](const State& s, Watched) { return glm::length(s.player.jerk); }},
    {"yaw", "Yaw", "°", [](const State& s, Watched) { return s.player.yaw(); }},
    {"yaw_rate", "Yaw rate", "°/s", [](const State& s, Watched) { return s.player.yaw_rate; }},
    {"foot_sliding", "Foot sliding", "m/s",
     [](const State& s, Watched w) {
         return w.figure ? w.figure->foot_sliding(s.animation, s.player.yaw())
                         : std::numeric_limits<double>::quiet_NaN();
     }},
    {"speed_value", "Blend value", "", [](const State& s, Watched) { return s.animation.speed_value.value; }},
    {"camera_distance", "Camera distance", "m", [](const State& s, Watched) { return s.camera.view.distance; }},
    {"camera_wanted_distance", "Desired distance", "m",
     [](const State& s, Watched) { return s.camera.view.wanted_distance; }},
    {"camera_lag", "Camera lag", "m", [](const State& s, Watched) { return s.camera.view.lag; }},
    {"camera_height", "Camera height", "m", [](const State& s, Watched) { return s.camera.view.eye.y; }},
    {"camera_yaw", "Camera yaw", "°", [](const State& s, Watched) { return s.camera.view.yaw; }},
    {"camera_pitch", "Camera pitch", "°", [](const State& s, Watched) { return s.camera.view.pitch; }},
    {"camera_fov", "Field of view", "°", [](const State& s, Watched) { return s.camera.view.fov; }},
    {"agent_speed", "Agent speed", "m/s",
     [](const State& s, Watched w) {
         return of_agent(s, w.agent, [](const Agent& a) { return glm::length(flat(a.velocity)); });
     }},
    {"agent_distance", "Agent to target", "m",
     [](const State& s, Watched w) { return of_agent(s, w.agent, [](const Agent& a) { return a.target_distance; }); }},
};

} // namespace

std::span<const Channel> channels() {
    return channel_rows;
}

const Channel* find_channel(std::string_view key) {
    const auto found = std::ranges::find(channel_rows, key, &Channel::key);
    return found == channel_rows.end() ? nullptr : &*found;
}

} // namespace feelbench
