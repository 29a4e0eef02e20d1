// Plays tape.csv on level.bin through the package's binding, with no Unity, and prints the trace. In the export:
//   mcs -out:replay.exe Replay/Replay.cs com.feelbench.runtime/Runtime/Kernel/*.cs
//   LD_LIBRARY_PATH=com.feelbench.runtime/Plugins/linux-x86_64 mono replay.exe
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Feelbench.Interop;

sealed class Replay
{
    readonly Kernel kernel = new Kernel();
    readonly List<string> trace = new List<string>
    {
        "time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance",
    };
    readonly List<string> agents = new List<string> { "time,agent,x,y,z,vx,vy,vz,yaw" };
    Dictionary<string, double> row = new Dictionary<string, double>();
    Level level;
    int hero, camera;

    static int Main()
    {
        try
        {
            new Replay().Play();
            return 0;
        }
        catch (Exception error) when (error is FeelException || error is IOException || error is FormatException)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }

    void Play()
    {
        int preset = kernel.LoadPreset(File.ReadAllText("preset.json"));
        double rate = kernel.GetNumber(preset, "tick_rate");
        level = kernel.LoadLevel(File.ReadAllBytes("level.bin"), preset);
        kernel.LoadNavigation(level.Crowd, File.ReadAllBytes("navigation.bin"));
        kernel.Check(Native.fb_character_create(kernel, preset, level.Spawn, level.Yaw, out hero));
        kernel.Check(Native.fb_camera_create(kernel, preset, hero, out camera));
        string[][] lines = File.ReadAllLines("tape.csv").Select(line => line.Split(',')).ToArray();
        var rows = new Queue<Dictionary<string, double>>(lines.Skip(1).Select(cells => lines[0]
            .Zip(cells, Tuple.Create)
            .ToDictionary(cell => cell.Item1, cell => double.Parse(cell.Item2, CultureInfo.InvariantCulture))));
        for (int tick = 0; ; tick++)
        {
            Record(tick / rate);
            while (rows.Count > 0 && rows.Peek()["time"] <= tick / rate + 1e-6) row = rows.Dequeue();
            if (rows.Count == 0) break;
            Step(1 / rate);
        }
        Console.WriteLine($"trace-begin\n{string.Join("\n", trace)}\ntrace-end");
        if (agents.Count > 1) Console.WriteLine($"agents-begin\n{string.Join("\n", agents)}\nagents-end");
    }

    double Cell(string name) => row.ContainsKey(name) ? row[name] : 0;

    void Step(double seconds)
    {
        kernel.Check(Native.fb_world_step(kernel, seconds));
        kernel.StepCrowd(level.Crowd, hero, camera, new Vec3(Cell("target_x"), 0, Cell("target_z")),
            new Vec3(Cell("cursor_x"), 0, Cell("cursor_z")));
        kernel.Check(Native.fb_camera_stick(kernel, camera, Cell("look_stick_x"), Cell("look_stick_y")));
        kernel.Check(Native.fb_camera_look(kernel, camera, Cell("look_x"), Cell("look_y"), Cell("zoom")));
        uint buttons = (uint)Kernel.Buttons.Select((name, bit) => Cell(name) >= 0.5 ? 1 << bit : 0).Sum();
        kernel.StepCharacter(hero, buttons, Cell("move_x"), Cell("move_y"), camera, 0);
        kernel.Check(kernel.ReadCharacter(hero).Position.Y < level.KillHeight
            ? Native.fb_character_teleport(kernel, hero, level.Spawn, level.Yaw)
            : Native.fb_camera_step(kernel, camera));
    }

    void Record(double time)
    {
        CharacterState body = kernel.ReadCharacter(hero);
        View view = kernel.ReadCamera(camera);
        Vec3 p = body.Position, v = body.Velocity;
        trace.Add(Cells(time, p.X, p.Y, p.Z, v.X, v.Y, v.Z, Math.Sqrt(v.X * v.X + v.Z * v.Z), body.Yaw, body.Grounded) +
            $",{Kernel.States[body.State]}," +
            Cells(view.Eye.X, view.Eye.Y, view.Eye.Z, view.Yaw, view.Pitch, view.Distance));
        agents.AddRange(kernel.ReadAgents(level.Crowd).Select((it, index) => Cells(time, index, it.Position.X,
            it.Position.Y, it.Position.Z, it.Velocity.X, it.Velocity.Y, it.Velocity.Z, it.Yaw)));
    }

    static string Cells(params double[] numbers) =>
        string.Join(",", numbers.Select(number => number.ToString("G17", CultureInfo.InvariantCulture)));
}
