using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Feelbench.Tests
{
    /// <summary>Replays the conformance vectors; tests/conformance/README.md has their format.</summary>
    static class Conformance
    {
        const double Tolerance = 1e-5;
        static int answers;

        static void Main(string[] arguments)
        {
            var vectors = new Node { Value = Json.Parse(File.ReadAllText(arguments[0])) };
            CheckDefaults(
                Preset.Parse("{\"format\": \"feelbench-preset\", \"agents\": [{}]}"), vectors["defaults"], "");
            int failed = Play(vectors, "motion", PlayMotion) + Play(vectors, "camera", PlayCamera) +
                Play(vectors, "steering", PlaySteering);
            Console.WriteLine($"checked {answers} answers, and {failed} cases failed");
        }

        static int Play(Node vectors, string suite, Action<Preset, Node> play)
        {
            int failed = 0;
            Node[] cases = vectors[suite].Items;
            for (int number = 0; number < cases.Length; number++)
            {
                try
                {
                    play(Preset.FromJson(cases[number]["preset"].Value), cases[number]);
                }
                catch (InvalidDataException error)
                {
                    Console.WriteLine($"{suite} {number}: {error.Message}");
                    failed++;
                }
            }
            return failed;
        }

        static void CheckValue(string name, object got, Node wanted)
        {
            answers++;
            double gap;
            if (got is Vec) gap = ((Vec)got).DistanceTo(wanted);
            else if (got is double || got is int) gap = Convert.ToDouble(got) - (double)wanted;
            else gap = wanted.Value.Equals(got is Enum ? Preset.KeyOf(got.ToString()) : got) ? 0 : 1;
            if (Math.Abs(name.EndsWith("yaw", StringComparison.Ordinal) ? Maths.WrapDegrees(gap) : gap) <= Tolerance)
                return;
            throw new InvalidDataException($"{name} is out by {gap}");
        }

        // The answers are the properties of an anonymous object.
        static void Check(object got, Node expect)
        {
            foreach (string name in expect.Map.Keys)
                CheckValue(name, got.GetType().GetProperty(name).GetValue(got), expect[name]);
        }

        static void CheckDefaults(object got, Node wanted, string path)
        {
            var list = got as IList;
            if (list != null)
                for (int i = 0; i < list.Count; i++) CheckDefaults(list[i], wanted.Items[i], path);
            else if (wanted.Value is IDictionary)
                foreach (var field in got.GetType().GetFields())
                    CheckDefaults(field.GetValue(got), wanted[Preset.KeyOf(field.Name)], path + "." + field.Name);
            else
                CheckValue(path, got, wanted);
        }

        static void PlayMotion(Preset preset, Node script)
        {
            var motion = new Motion(script["yaw"]);
            Mode mode = Mode.Idle;
            double modeTime = 0;
            foreach (Node tick in script["ticks"].Items)
            {
                Node input = tick["input"], at = tick["situation"], collision = tick["collision"];
                Vec move = input["move"];
                var hands = new Hands
                {
                    MoveX = move.X, MoveY = move.Z, Jump = input["jump"], Run = input["run"], Dash = input["dash"],
                };
                Intent intent = motion.Plan(preset, hands, new Situation
                {
                    Grounded = at["grounded"], CanJump = at["can_jump"], Crouched = at["crouched"],
                    LookYaw = at["look_yaw"], PlatformRise = at["platform_rise"],
                });
                if (collision["grounded"]) motion.Jump.VerticalSpeed = 0;
                motion.AbsorbPush(collision["push"]);
                double speed = intent.Velocity.Flat.Length;
                bool facesTravel = preset.Move.Controls == Controls.CameraRelative;
                Mode next = new ModeFacts
                {
                    Grounded = collision["grounded"], Landed = collision["landed"], Steep = collision["steep"],
                    Crouched = at["crouched"], Dashing = motion.Dash.Active && speed > 0, Running = hands.Run,
                    Speed = speed, ForwardSpeed = facesTravel ? speed : intent.Velocity.Dot(Maths.Heading(motion.Yaw)),
                    VerticalSpeed = motion.Jump.VerticalSpeed,
                }.Next(mode, modeTime + preset.Dt);
                modeTime = next == mode ? modeTime + preset.Dt : 0;
                mode = next;
                Check(new
                {
                    displacement = intent.Displacement, velocity = intent.Velocity, wanted = intent.Wanted,
                    jumped = intent.Jumped, dashed = intent.Dashed, yaw = motion.Yaw, mode,
                }, tick["expect"]);
            }
        }

        static Subject SubjectOf(Node it) => new Subject
        {
            Feet = it["feet"], Velocity = it["velocity"], Yaw = it["yaw"], Radius = it["radius"], Height = it["height"],
            Stature = it["stature"], Grounded = it["grounded"], LandingSpeed = it["landing_speed"], Turn = it["turn"],
        };

        static void CheckView(View v, double forward, Node expect) => Check(new
        {
            eye = v.Eye, yaw = v.Yaw, pitch = v.Pitch, fov = v.Fov, distance = v.Distance, opacity = v.Opacity,
            forward_yaw = forward,
        }, expect);

        static void PlayCamera(Preset preset, Node script)
        {
            CameraParams p = preset.Camera;
            Node wall = script["start"]["wall"];
            var camera = new FollowCamera(p, SubjectOf(script["start"]["subject"]), (from, to, radius) =>
            {
                double start = from.Dot(wall["normal"]) - (double)wall["offset"] - radius;
                double end = to.Dot(wall["normal"]) - (double)wall["offset"] - radius;
                return end >= -0.001 || end >= start - 0.001 ? 1 : Math.Max(start, 0) / (start - end);
            });
            CheckView(camera.View, 0, script["start"]["expect"]);
            foreach (Node tick in script["ticks"].Items)
            {
                var rig = (string)tick["rig"].Value;
                if (rig != null) p.Rig = (RigKind)Enum.Parse(typeof(RigKind), rig.Replace("_", ""), true);
                wall = tick["wall"];
                Vec look = tick["look"];
                camera.Steer(p, new Hands { LookX = look.X, LookY = look.Z, Zoom = tick["zoom"] }, preset.Dt);
                double forward = camera.ForwardYaw(p);
                camera.Step(p, SubjectOf(tick["subject"]), preset.Dt);
                CheckView(camera.View, forward, tick["expect"]);
            }
        }

        static Body BodyOf(Node it, double radius, int id) => new Body
        {
            Position = it["position"], Velocity = it["velocity"], Yaw = it["yaw"], Radius = radius, Id = id,
            Height = it["height"], FloorHeight = (double)it["floor_height"],
        };

        static Surroundings SceneOf(Preset preset, Node moment)
        {
            Vec normal = moment["wall"]["normal"];
            var scene = new Surroundings
            {
                Player = BodyOf(moment["player"], moment["player"]["radius"], -1),
                Point = moment["point"], Cursor = moment["cursor"],
                CameraYaw = moment["camera_yaw"], Time = moment["time"],
                Feel = (body, feeler) =>
                {
                    double start = body.Position.Dot(normal) - (double)moment["wall"]["offset"];
                    double end = start + feeler.Dot(normal);
                    if (start <= 0 || end >= 0) return null;
                    return new WallTouch { Fraction = start / (start - end), Normal = normal };
                },
            };
            foreach (Node post in moment["obstacles"].Items)
                scene.Obstacles.Add(new Disc
                {
                    Center = post["center"], Radius = post["radius"],
                    Bottom = (double)post["bottom"], Top = (double)post["top"],
                });
            int id = 0;
            foreach (Node group in moment["groups"].Items)
            {
                var troop = new Troop(preset, scene.Troops.Count, Vec.Zero, 0);
                foreach (Node agent in group.Items) troop.Bodies.Add(BodyOf(agent, troop.Params.Radius, id++));
                scene.Troops.Add(troop);
            }
            return scene;
        }

        static void PlaySteering(Preset preset, Node moment)
        {
            Surroundings scene = SceneOf(preset, moment);
            var steering = new Steering(scene);
            for (int group = 0; group < scene.Troops.Count; group++)
            {
                Troop troop = scene.Troops[group];
                Node[] agents = moment["groups"].Items[group].Items;
                for (int member = 0; member < agents.Length; member++)
                {
                    Node agent = agents[member];
                    Decision made = steering.Decide(troop, member, agent["velocity"], agent["path_progress"]);
                    Check(new
                    {
                        velocity = made.Velocity, skipped = made.Skipped, path_progress = made.PathProgress,
                        yaw = troop.SteeredYaw(agent["yaw"], made.Velocity), scatter = troop.ScatterOffset(member),
                    }, agent["expect"]);
                }
            }
        }
    }
}
