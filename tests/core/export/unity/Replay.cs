using System;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Feelbench.Tests
{
    /// <summary>Plays a tape through the components on the stand-in engine: Replay.exe PRESET TAPE LEVEL</summary>
    sealed class Replay : MonoBehaviour, IHandsSource
    {
        const float FrameTime = 1 / 144f;

        double[][] rows;
        Node[] solids;
        int ticks;

        public Hands Read(double dt, int ticksLeft)
        {
            double time = ticks++ * dt + 1e-6;
            PlaceBoxes(ticks * dt);
            double[] row = rows.Last(cells => cells[0] <= time);
            return new Hands
            {
                MoveX = row[1], MoveY = row[2], LookX = row[3], LookY = row[4], Zoom = row[5],
                Jump = row[6] > 0, Run = row[7] > 0, Dash = row[8] > 0, Crouch = row[9] > 0,
                Target = new Vec(row[10], 0, row[11]), Cursor = new Vec(row[12], 0, row[13]),
            };
        }

        static int Main(string[] arguments)
        {
            // Neither reading nor writing may follow a locale with decimal commas.
            CultureInfo.CurrentCulture = new CultureInfo("de-DE");
            var player = new GameObject("Player");
            player.AddComponent<CharacterController>();
            player.AddComponent<FeelBody>();
            var character = player.AddComponent<FeelCharacter>();
            character.presetFile = new TextAsset { name = arguments[0], text = File.ReadAllText(arguments[0]) };
            var crowd = player.AddComponent<FeelCrowd>();
            crowd.character = character;
            var recorder = player.AddComponent<FeelRecorder>();
            recorder.crowd = crowd;
            var tape = player.AddComponent<Replay>();
            tape.rows = File.ReadLines(arguments[1]).Skip(1).Select(Numbers).ToArray();
            tape.Build(new Node { Value = Json.Parse(File.ReadAllText(arguments[2])) }, crowd);
            var camera = new GameObject("Camera");
            camera.AddComponent<Camera>();
            camera.AddComponent<FeelCamera>().character = character;

            player.SendMessage("Awake");
            camera.SendMessage("Awake");
            if (!character.enabled) return 2;
            player.SendMessage("Start");
            CheckHandedness(character, camera);
            Time.deltaTime = FrameTime;
            int frames = 0;
            for (; tape.ticks < (tape.rows.Last()[0] - 1e-6) * character.Preset.TickRate; frames++)
                player.SendMessage("Update");
            Require(Math.Abs(frames * FrameTime - tape.rows.Last()[0]) < 2 * FrameTime, "ticks keep time with frames");

            recorder.Save("take");
            foreach (string name in new[] { "trace", "agents" })
                Console.Write($"{name}-begin\n{File.ReadAllText($"take/{name}.csv")}{name}-end\n");
            return 0;
        }

        // The level is a scene.json of unturned boxes.
        void Build(Node scene, FeelCrowd crowd)
        {
            solids = scene["solids"].Items;
            Physics.Boxes.AddRange(solids.Select(_ => new GameObject("Box").AddComponent<Collider>()));
            PlaceBoxes(0);
            transform.position = ((Vec)scene["spawn"]["position"]).ToUnity();
            crowd.spawnPoints = scene["agent_spawns"].Items
                .Select(place => new Transform { position = ((Vec)place).ToUnity() }).ToArray();
            crowd.obstacles = Physics.Boxes.Where(box => scene["obstacles"].Items
                .Any(disc => Math.Abs((double)disc["top"] - box.bounds.center.y - box.bounds.extents.y) < 1e-4))
                .ToArray();
        }

        void PlaceBoxes(double time)
        {
            for (int index = 0; index < solids.Length; index++)
            {
                Node motion = solids[index]["motion"];
                Vec center = solids[index]["center"], half = (Vec)solids[index]["boxes"].Items[0]["size"] / 2;
                if (motion.Value != null)
                    center += (Vec)motion["offset"] * ((1 - Maths.Cos(360 * time / (double)motion["period"])) / 2);
                Collider box = Physics.Boxes[index];
                box.bounds.center = box.transform.position = center.ToUnity();
                box.bounds.extents = new Vector3((float)half.X, (float)half.Y, (float)half.Z);
            }
        }

        // The traces are converted back, so they would hide a mirror image.
        static void CheckHandedness(FeelCharacter character, GameObject camera)
        {
            camera.SendMessage("LateUpdate");
            View view = character.Rig.View;
            Vector3 angles = camera.transform.eulerAngles;
            Vector3 forward = Maths.Heading(view.Yaw).ToUnity();
            Require(Math.Abs(forward.z - Maths.Cos(angles.y)) < 1e-5, "a rotation of 0 faces +Z");
            Require(view.Pitch * angles.x <= 0, "a positive turn about X looks down");
            Require(Axes.Rotation(-90).eulerAngles.y == 90, "a positive turn about Y is to the right");
            Require(Maths.Heading(-90).ToUnity().x == 1, "right is +X");
            Require(camera.transform.position.z == (float)-view.Eye.Z, "the camera is at the eye");
        }

        static void Require(bool holds, string rule)
        {
            if (!holds) throw new InvalidOperationException("it is not true that " + rule);
        }

        static double[] Numbers(string line) =>
            line.Split(',').Select(cell => double.Parse(cell, CultureInfo.InvariantCulture)).ToArray();
    }
}
