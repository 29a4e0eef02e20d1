using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Feelbench;
using Feelbench.Interop;
using UnityEngine;
using Object = UnityEngine.Object;

// A game with colliders of its own, on the preset "plain" and the stand-in for Unity.
static class Game
{
    const float Speed = 5, Radius = 0.35f;
    static readonly TextAsset Plain = new TextAsset { text = File.ReadAllText("preset.json") };
    static FeelCharacter hero;
    static int checks, failures;

    static int Main()
    {
        Solid<BoxCollider>(new Vector3(0, -0.5f, 0)).transform.localScale = new Vector3(900, 1, 900);
        hero = Player(Vector3.zero);
        Action[] trials = { Shapes, Changes, Commands, Keys, Tuning, RollBack, WrongInput };
        foreach (Action trial in trials)
        {
            hero.Input = new FeelInput();
            hero.Teleport(Vector3.zero, 0);
            trial();
        }
        Console.WriteLine($"checked {checks}, and {failures} failed");
        return failures;
    }

    static void Near(string what, double got, double wanted, double slack = 1e-3)
    {
        checks++;
        if (Math.Abs(got - wanted) <= slack) return;
        failures++;
        Console.WriteLine($"FAILED {what}: {got} is not {wanted}");
    }

    static void Holds(string what, bool truth) => Near(what, truth ? 1 : 0, 1);

    static void Play(double seconds, Action beforeTick = null)
    {
        for (int tick = 0; tick < Math.Round(seconds / Time.fixedDeltaTime); tick++)
        {
            beforeTick?.Invoke();
            foreach (string message in new[] { "Start", "FixedUpdate", "Update", "LateUpdate" })
                Object.Broadcast(message);
        }
    }

    static T Solid<T>(Vector3 place) where T : Component, new()
    {
        var made = new GameObject(typeof(T).Name);
        made.transform.position = place;
        return made.AddComponent<T>();
    }

    static FeelCharacter Player(Vector3 feet)
    {
        GameObject body = Solid<CapsuleCollider>(feet).gameObject;
        body.AddComponent<Rigidbody>();
        FeelCharacter made = body.AddComponent<FeelCharacter>();
        made.presetFile = Plain;
        made.model = new GameObject("Model").transform;
        return made;
    }

    static void StandsOn(Collider solid, Vector3 offset, double slack)
    {
        Vector3 spot = solid.transform.position + offset;
        hero.Teleport(spot + new Vector3(0, 0.3f, 0), 0);
        Play(0.4);
        Near($"on a {solid.name}", (hero.Position - spot).magnitude, 0, slack);
        Holds($"its contact with a {solid.name}", hero.Contacts().Last().Collider == solid);
    }

    // Each is lopsided, so that a wrong sign would miss it or tilt it the other way.
    static void Shapes()
    {
        var plank = Solid<BoxCollider>(new Vector3(20, 3, 0));
        plank.size = new Vector3(1, 0.01f, 12);
        plank.transform.rotation = Quaternion.Euler(-10, 30, 0);
        StandsOn(plank, plank.transform.rotation * new Vector3(0, 0, 4), 0.03);
        var ball = Solid<SphereCollider>(new Vector3(40, 3, 0));
        ball.radius = 0.5f;
        ball.center = new Vector3(0, 0, 2);
        ball.transform.localScale = new Vector3(2, 2, 2);
        StandsOn(ball, new Vector3(0, 1, 4), 0.02);
        var log = Solid<CapsuleCollider>(new Vector3(60, 3, 0));
        log.radius = 1;
        log.height = 10;
        log.direction = 2;
        StandsOn(log, new Vector3(0, 1, 3), 0.02);
        var tile = Solid<MeshCollider>(new Vector3(80, 3, 0));
        Vector3[] corners = { new Vector3(-3, 0, 2), new Vector3(0, 0, 9), new Vector3(3, 0, 2) };
        tile.sharedMesh = new Mesh { vertices = corners, triangles = new[] { 0, 1, 2 } };
        StandsOn(tile, new Vector3(0, 0, 4), 0.02);
        var hill = Solid<TerrainCollider>(new Vector3(100, 3, 0));
        float[,] heights = { { 0, 0 }, { 1, 1 } };
        hill.terrainData = new TerrainData { size = new Vector3(20, 2, 20), Heights = heights };
        StandsOn(hill, new Vector3(5, 1.5f, 15), 0.02);
    }

    static void Changes()
    {
        var wall = Solid<BoxCollider>(new Vector3(0, 0.5f, 2));
        Rigidbody crate = wall.gameObject.AddComponent<Rigidbody>();
        hero.Input.Move.y = 1;
        Play(0.6);
        Near("at a wall along +Z", hero.Position.z, 1.5 - Radius, 0.02);
        Holds("it pushes", crate.Force.z > 1);
        wall.enabled = false;
        Play(0.2);
        Near("past a disabled wall", hero.Velocity.z, Speed);

        var lift = Solid<BoxCollider>(new Vector3(-20, 1, 0));
        lift.size = new Vector3(8, 1, 8);
        lift.gameObject.AddComponent<Rigidbody>();
        hero.Input.Move.y = 0;
        hero.transform.position = new Vector3(-21, 1.5f, 0);
        FeelCharacter second = Player(new Vector3(-19, 1.5f, 0));
        Play(0.1);
        Play(1, () => lift.transform.position += new Vector3(0, 0, 2 * Time.fixedDeltaTime));
        Near("the first rode", hero.Position.z, 2, 0.01);
        Near("the second rode", second.Position.z, 2, 0.01);
        Time.timeAsDouble = Time.fixedDeltaTime / 4;
        Object.Broadcast("LateUpdate");
        Near("between ticks", second.model.position.z, second.Position.z - 0.75 * 2 * Time.fixedDeltaTime);
        Time.timeAsDouble = 0;
    }

    static void Commands()
    {
        FeelCamera camera = Solid<Camera>(Vector3.zero).gameObject.AddComponent<FeelCamera>();
        camera.character = hero;
        Play(0.1);
        var heard = new List<string>();
        hero.StateChanged += heard.Add;
        hero.Landed += () => heard.Add("landed");
        hero.Launch(new Vector3(0, 10, 0));
        Play(0.5);
        Near("the top of a launch", hero.Position.y, 10.0 * 10 / 2 / 20, 0.02);
        Play(1);
        Holds(string.Join(" ", heard), string.Join(" ", heard) == "jump fall landed land idle");
        hero.Impulse(new Vector3(0, 0, 6));
        Play(0.2);
        Holds("knocked along +Z", hero.Position.z > 0.3);
        hero.Teleport(new Vector3(0, 0, 50), 90);
        Play(0.02);
        Holds("the camera is behind it", camera.transform.position.x < -3 && camera.transform.eulerAngles.y > 89);
        hero.Input.Look.x = 100;
        Play(1);
        Near("the mouse turns it right", hero.transform.eulerAngles.y, 90 + 100 * 0.3, 0.01);
        camera.targets.Add(Solid<Camera>(new Vector3(5, 0, 47)).transform);
        hero.SetParameter("lock_on.enabled", 1);
        hero.Input.Hold("lock");
        Play(0.1);
        Holds("it locks on", camera.LockedOn == camera.targets[0] && IsRefused(() => camera.Shake(-1)));
        Near("the game's timestep", Time.fixedDeltaTime, 0.02, 1e-6);
    }

    static void Keys()
    {
        FeelControls controls = hero.gameObject.AddComponent<FeelControls>();
        Input.Held.UnionWith(new[] { "W", "Space", "Digit1" });
        Play(0.1);
        Holds("keys move it and jump", hero.Velocity.z > Speed - 0.01 && hero.State == "jump");
        Holds("a digit", (controls.Read(1).Buttons >> Array.IndexOf(Kernel.Buttons, "action_1") & 1) != 0);
        controls.enabled = false;
        Play(1);
        Near("disabled controls", hero.Velocity.magnitude, 0);
    }

    static void Tuning()
    {
        Action<string, float> expect = (what, speed) =>
        {
            Play(0.2);
            Near(what, hero.Velocity.magnitude, speed);
        };
        hero.Input.Move.y = 1;
        hero.Load(@"{""format"": ""feelbench-preset"", ""version"": 1, ""move"": {""walk_speed"": 3}, ""modifiers"": [
            {""name"": ""Mud"", ""when"": ""volume:mud"", ""set"": {""move.walk_speed"": 1}, ""blend_in"": 0,
             ""blend_out"": 0}]}");
        expect("another preset", 3);
        hero.HoldModifier("Mud");
        expect("a modifier", 1);
        hero.HoldModifier("Mud", false);
        hero.SetParameter("move.walk_speed", 2);
        expect("a parameter", 2);
        var mud = Solid<FeelVolume>(hero.Position);
        mud.volumeName = "mud";
        mud.size = new Vector3(4, 4, 4);
        Object.Broadcast("OnEnable");
        expect("a volume", 1);
        hero.inputEnabled = false;
        expect("input off", 0);
        hero.inputEnabled = true;
    }

    static void RollBack()
    {
        var crowd = Solid<FeelCrowd>(Vector3.zero);
        crowd.Load(@"{""format"": ""feelbench-preset"", ""version"": 1, ""agents"": [{""count"": 2}]}");
        crowd.target = new Vector3(0, 0, -30);
        FeelCrowd.Member added = crowd.Add(0, new Vector3(-5, 0, 0));
        hero.Input.Move.x = 1;
        byte[] saved = FeelWorld.Instance.Save();
        Play(1);
        Vector3 first = hero.Position, agent = added.Position;
        FeelWorld.Instance.Restore(saved);
        Play(1);
        Holds("the same again", first.Equals(hero.Position) && agent.Equals(added.Position));
        Holds("both moved", first.x > 0.5 && agent.z < -0.5 && crowd.Agents.Count() == 3);
    }

    static void WrongInput()
    {
        Near("errors so far", Debug.Errors.Count, 0);
        hero.Input.Move.x = float.NaN;
        Solid<MeshCollider>(Vector3.zero).sharedMesh = new Mesh { isReadable = false };
        Play(0.02);
        Holds("both were logged", Debug.Errors[0].Contains("Read/Write") && Debug.Errors[1].Contains("move_x"));
        Action[] wrong =
        {
            () => hero.Input.Hold("jmup"), () => hero.Load("{"), () => hero.Restore(new byte[3]),
            () => hero.SetParameter("camera.rig", "orbti"), () => hero.Launch(new Vector3(float.NaN, 0, 0)),
        };
        Near("refusals", wrong.Count(IsRefused), wrong.Length);
        Near("it has not moved", hero.Position.magnitude, 0, 0.02);
    }

    static bool IsRefused(Action action)
    {
        try
        {
            action();
            return false;
        }
        catch (FeelException)
        {
            return true;
        }
    }
}
