#pragma once

#include <fstream>
#include <string>

/// Logs any Unreal controller for `feelbench-cli fit`, as tape.csv and trace.csv. Make one in BeginPlay, from
/// GetActorLocation(), and destroy it in EndPlay.
class FFeelLog {
public:
    template <class Vector>
    FFeelLog(const std::string& Folder, const Vector& Location)
        : Tape(Folder + "/tape.csv"), Trace(Folder + "/trace.csv") {
        Tape.precision(10);
        Trace.precision(10);
        Tape << "time,move_x,move_y,look_x,look_y,jump,run\n";
        Trace << "time,x,y,z\n";
        LogPlace(Location);
    }

    /// Call it after the movement component has ticked, with the input that it used. X is right, and Y is forward or
    /// up. `Mouse` is this frame's counts.
    template <class Vector, class Vector2>
    void Step(double Seconds, const Vector& Location, const Vector2& Move, const Vector2& Mouse, bool bJump,
              bool bRun) {
        if (Seconds <= 0)
            return;
        Tape << Time << ',' << Move.X << ',' << Move.Y << ',' << Mouse.X / Seconds << ',' << -Mouse.Y / Seconds << ','
             << bJump << ',' << bRun << '\n';
        Time += Seconds;
        LogPlace(Location);
    }

private:
    /// From centimetres, with X forward and Z up.
    template <class Vector>
    void LogPlace(const Vector& At) {
        Trace << Time << ',' << At.Y / 100 << ',' << At.Z / 100 << ',' << -At.X / 100 << '\n';
    }

    std::ofstream Tape;
    std::ofstream Trace;
    double Time = 0;
};
