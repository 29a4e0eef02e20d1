using System;
using System.IO;
using UnityEngine;

/// <summary>Logs any Unity controller for `feelbench-cli fit`. Dispose it to finish the two files.</summary>
public sealed class FeelLog : IDisposable
{
    readonly Transform body;
    readonly StreamWriter tape, trace;
    double time;

    public FeelLog(Transform body, string folder)
    {
        this.body = body;
        tape = new StreamWriter(Path.Combine(folder, "tape.csv"));
        trace = new StreamWriter(Path.Combine(folder, "trace.csv"));
        tape.WriteLine("time,move_x,move_y,look_x,look_y,jump,run");
        trace.WriteLine("time,x,y,z");
        LogPlace();
    }

    /// <summary>
    /// Call it after each step of your controller, with the input that the step used. `mouse` is this step's counts.
    /// </summary>
    public void Step(float seconds, Vector2 move, Vector2 mouse, bool jump, bool run)
    {
        if (seconds <= 0) return;
        tape.WriteLine(FormattableString.Invariant(
            $"{time},{move.x},{move.y},{mouse.x / seconds},{-mouse.y / seconds},{(jump ? 1 : 0)},{(run ? 1 : 0)}"));
        time += seconds;
        LogPlace();
    }

    public void Dispose()
    {
        tape.Dispose();
        trace.Dispose();
    }

    // Feelbench's Z is the other way.
    void LogPlace() =>
        trace.WriteLine(FormattableString.Invariant($"{time},{body.position.x},{body.position.y},{-body.position.z}"));
}
