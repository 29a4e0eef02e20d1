// SPDX-License-Identifier: MIT
#pragma once

#include <memory>
#include <string>
#include <vector>

#if defined(_WIN32) && defined(feelbench_library_EXPORTS)
#define FEELBENCH_API __declspec(dllexport)
#elif defined(_WIN32)
#define FEELBENCH_API __declspec(dllimport)
#else
#define FEELBENCH_API __attribute__((visibility("default")))
#endif

namespace feelbench {

/// A preset running on a level: the same simulation as in the window and in feelbench-cli.
///
/// Space is right-handed with Y up, in metres, seconds and degrees. Yaw 0 faces -Z and positive yaw turns left.
/// Bad input throws std::runtime_error, with a message that names the file or the key, and changes nothing.
/// A copy goes on exactly as the original would, so one can be kept to rewind to. Copies can run on different threads.
class FEELBENCH_API Simulation {
public:
    struct Vector {
        double x = 0;
        double y = 0;
        double z = 0;
    };

    /// The columns of a tape.
    struct Input {
        double move_x = 0; ///< -1 to 1; right is positive
        double move_y = 0; ///< -1 to 1; forward is positive
        double look_x = 0; ///< mouse counts a second; right is positive
        double look_y = 0; ///< down is positive
        double zoom = 0;   ///< wheel notches a second; inward is positive
        bool jump = false;
        bool run = false;
        bool dash = false;
        bool crouch = false;
        double target_x = 0; ///< where agents are sent
        double target_z = 0;
    };

    struct Body {
        Vector position; ///< its feet
        Vector velocity;
        double yaw = 0;
        bool grounded = false;
    };

    struct Camera {
        Vector eye;
        double yaw = 0;
        double pitch = 0; ///< up is positive
        double fov = 0;   ///< vertical
    };

    /// Each is a UTF-8 path or a built-in's name. With no `level`, the one that the preset names is used.
    explicit Simulation(const std::string& preset, const std::string& level = "");
    Simulation(const Simulation& other);
    Simulation& operator=(const Simulation& other);
    ~Simulation();

    /// What the readers noticed and carried on past, such as an unknown key.
    std::vector<std::string> warnings() const;
    /// Changes a parameter from the next tick on: set("jump.speed", "8").
    void set(const std::string& key, const std::string& value);

    /// Advances by 1 / tick_rate() seconds.
    void step(const Input& input);

    double tick_rate() const;
    double time() const;
    Body player() const;
    /// The player's state, as in a trace: "idle", "walk", "jump" and so on.
    std::string state() const;
    Camera camera() const;
    std::vector<Body> agents() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace feelbench
