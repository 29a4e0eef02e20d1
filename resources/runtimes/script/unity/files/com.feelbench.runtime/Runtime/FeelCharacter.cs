using System;
using UnityEngine;

namespace Feelbench
{
    /// <summary>
    /// The player. It ticks at the preset's rate by itself, and leaves the project's fixed timestep alone.
    /// </summary>
    [RequireComponent(typeof(FeelBody))]
    [DefaultExecutionOrder(-10)]
    public sealed class FeelCharacter : MonoBehaviour
    {
        const double LongestFrame = 0.25;

        [Tooltip("The exported preset.json.")]
        public TextAsset presetFile;
        [Tooltip("A child to draw. It is moved smoothly between ticks.")]
        public Transform model;
        [Tooltip("What falls below this height respawns.")]
        public float killHeight = -50;

        IHandsSource source;
        double owed, lastYaw;
        Vec lastFeet;

        /// <summary>Raised before the player moves, and after it and the camera have.</summary>
        public event Action<Hands> Ticking, Ticked;
        public event Action Jumped, Landed, Dashed;

        public Preset Preset { get; private set; }
        public FeelBody Body { get; private set; }
        public Walker Walker { get; private set; }
        public FollowCamera Rig { get; private set; }
        public View LastView { get; private set; }
        public Vec Spawn { get; private set; }
        public double SpawnYaw { get; private set; }
        public long Ticks { get; private set; }
        public Mode Mode => Walker.Mode;
        public Vector3 Velocity => Walker.Velocity.ToUnity();
        /// <summary>How far this frame is from the last tick but one to the last, from 0 to 1.</summary>
        public float Blend => (float)(owed / Preset.Dt);

        /// <summary>Takes up another preset. If it throws a FormatException, the old one stays.</summary>
        public void Load(string json)
        {
            Preset = Preset.Parse(json);
            Body.Configure(Preset.Body);
        }

        public void Respawn()
        {
            Body.Teleport(Spawn);
            Walker = new Walker(Body, SpawnYaw);
            Rig = new FollowCamera(Preset.Camera, AsSubject(0), ClearFraction);
            NoteLastPose();
        }

        void Awake()
        {
            Body = GetComponent<FeelBody>();
            source = GetComponent<IHandsSource>();
            Spawn = Body.Feet;
            SpawnYaw = Axes.YawOf(transform);
            try
            {
                Load(presetFile != null ? presetFile.text : "{}");
            }
            catch (FormatException error)
            {
                Debug.LogError(
                    presetFile != null ? presetFile.name + ": " + error.Message : "No preset file is set.", this);
                enabled = false;
            }
        }

        // The level's colliders exist by now, and the other components' Start comes after this one.
        void Start() => Respawn();

        void Update()
        {
            owed += Math.Min(Time.deltaTime, LongestFrame);
            int due = (int)(owed / Preset.Dt);
            owed -= due * Preset.Dt;
            // Unity itself shows moved colliders to queries only before its fixed step.
            if (due > 0) Physics.SyncTransforms();
            for (; due > 0; due--) Tick(source?.Read(Preset.Dt, due) ?? new Hands());
            transform.rotation = Axes.Rotation(lastYaw + (Walker.Yaw - lastYaw) * Blend);
            if (model != null) model.position = (lastFeet + (Body.Feet - lastFeet) * Blend).ToUnity();
        }

        void Tick(Hands hands)
        {
            NoteLastPose();
            Ticking?.Invoke(hands);
            Rig.Steer(Preset.Camera, hands, Preset.Dt);
            Controls controls = Preset.Move.Controls;
            Walker.Step(
                Preset, hands, controls == Controls.CameraRelative ? Rig.ForwardYaw(Preset.Camera) : Rig.LookYaw);
            Ticks++;
            if (Body.Feet.Y < killHeight) Respawn();
            else Rig.Step(Preset.Camera, AsSubject(controls == Controls.Tank ? Walker.Yaw - lastYaw : 0), Preset.Dt);

            if (Walker.Intent.Jumped) Jumped?.Invoke();
            if (Walker.Intent.Dashed) Dashed?.Invoke();
            if (Walker.Landed) Landed?.Invoke();
            Ticked?.Invoke(hands);
        }

        void NoteLastPose()
        {
            lastFeet = Body.Feet;
            lastYaw = Walker.Yaw;
            LastView = Rig.View;
        }

        Subject AsSubject(double turn) => new Subject
        {
            Feet = Body.Feet,
            Velocity = Walker.Velocity,
            Yaw = Walker.Yaw,
            Radius = Preset.Body.Radius,
            Height = Preset.Body.CapsuleHeight(Body.Crouched),
            Stature = Preset.Body.CapsuleHeight(Body.Crouched) / Preset.Body.CapsuleHeight(false),
            Grounded = Body.Grounded,
            LandingSpeed = Walker.Landed ? Math.Max(-Walker.Intent.Velocity.Y, 0) : 0,
            Turn = turn,
        };

        // It stops a millimetre short, since the next cast would not see a wall that it started against.
        double ClearFraction(Vec from, Vec to, double radius)
        {
            RaycastHit? hit = LevelQueries.Cast(from, to - from, radius, Body.level);
            return hit.HasValue ? Math.Max(hit.Value.distance - 0.001, 0) / from.DistanceTo(to) : 1;
        }
    }
}
