using System;
using System.Collections.Generic;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    public struct FeelContact
    {
        public Collider Collider;
        public Vector3 Point, Normal;
    }

    /// <summary>
    /// A character that Feelbench's kernel moves. Its origin is its feet, and setting its position teleports it. Its
    /// capsule and its kinematic body are there so that triggers, rays and rigid bodies find it.
    /// </summary>
    [RequireComponent(typeof(CapsuleCollider), typeof(Rigidbody))]
    public sealed class FeelCharacter : MonoBehaviour
    {
        const float HardestPush = 25; // m/s², so that a light body does not fly off

        public TextAsset presetFile;
        [Tooltip("A child that faces +Z. It is moved smoothly between ticks, and leans and squashes.")]
        public Transform model;
        [Tooltip("Sets the fixed timestep to the preset's, which gives Feelbench's results exactly.")]
        public bool setsTickRate;
        [Tooltip("With this off, it gets no input, and still falls and slides.")]
        public bool inputEnabled = true;
        [Tooltip("Newtons on a rigid body that it walks into.")]
        public float pushForce = 300;
        /// <summary>It holds until you change it. It is used while no IFeelControls beside this is enabled.</summary>
        [NonSerialized] public FeelInput Input;

        internal readonly List<FeelCamera> Cameras = new List<FeelCamera>();
        FeelWorld world;
        CharacterState now, before;
        Clip[] clipsNow = new Clip[Kernel.Roles.Length], clipsBefore = new Clip[Kernel.Roles.Length];
        Vector3 modelScale;
        string announced;

        public event Action Jumped, Landed, Dashed;
        /// <summary>Every event by its name, those three too: hit_ceiling, crushed, grabbed and so on.</summary>
        public event Action<string> Happened;
        /// <summary>After its first tick, and whenever State changes.</summary>
        public event Action<string> StateChanged;

        public Vector3 Position => now.Position.ToUnity();
        public Vector3 Velocity => now.Velocity.ToUnity();
        /// <summary>Such as "idle", "walk" or "jump".</summary>
        public string State => Kernel.States[now.State];
        public bool Grounded => now.Grounded != 0;
        /// <summary>In a dodge's window.</summary>
        public bool Invulnerable => now.Invulnerable != 0;
        public float LandingSpeed => (float)now.LandingSpeed;

        internal int Id { get; private set; }
        internal int Preset { get; private set; }
        /// <summary>The share of its height that a model with no crouching clip is pressed down to.</summary>
        internal float ModelHeight { get; set; } = 1;

        /// <summary>Swaps presets, and carries on from where it is. If this throws, the old one stays.</summary>
        public void Load(string json)
        {
            if (world == null) world = FeelWorld.Instance;
            Kernel kernel = world.Kernel;
            int loaded = kernel.LoadPreset(json);
            if (kernel.Message != "") Debug.LogWarning(kernel.Message, this);
            if (Preset != 0) kernel.Check(Native.fb_remove(kernel, Preset));
            Preset = loaded;
            if (Id == 0) Create(kernel);
            kernel.Check(Native.fb_use_preset(kernel, Id, Preset));
            foreach (FeelCamera camera in Cameras) kernel.Check(Native.fb_use_preset(kernel, camera.Id, Preset));
            if (setsTickRate) Time.fixedDeltaTime = 1 / (float)GetParameter("tick_rate");
        }

        /// <summary>Adds to its velocity, whatever it is doing: a hit, or a blast.</summary>
        public void Impulse(Vector3 change) => Changed(Native.fb_character_impulse(Started(), Id, change.ToKernel()));

        /// <summary>Replaces its velocity: a jump pad, or a cannon.</summary>
        public void Launch(Vector3 velocity) => Changed(Native.fb_character_launch(Started(), Id, velocity.ToKernel()));

        /// <summary>Turns it at once, to degrees about Y.</summary>
        public void Face(float yaw) => Changed(Native.fb_character_face(Started(), Id, -yaw));

        /// <summary>Starts it and its cameras afresh at another place.</summary>
        public void Teleport(Vector3 feet, float yaw)
        {
            Kernel kernel = Started();
            world.Gather(new Bounds(feet, Vector3.zero));
            kernel.Check(Native.fb_character_teleport(kernel, Id, feet.ToKernel(), -yaw));
            Read(true);
            foreach (FeelCamera camera in Cameras) camera.Read(true);
        }

        /// <summary>Holds the preset's modifiers of that name on, or stops.</summary>
        public void HoldModifier(string modifier, bool held = true) =>
            Changed(Native.fb_character_hold_modifier(Started(), Id, Kernel.Utf8(modifier), held ? 1 : 0));

        /// <summary>For this character alone. A flag is 0 or 1.</summary>
        public void SetParameter(string key, double value) =>
            Changed(Native.fb_preset_set_number(Started(), Preset, Kernel.Utf8(key), value));

        public void SetParameter(string key, string choice) =>
            Changed(Native.fb_preset_set_text(Started(), Preset, Kernel.Utf8(key), Kernel.Utf8(choice)));

        public double GetParameter(string key) => Started().GetNumber(Preset, key);

        public byte[] Save() => Started().Save(Id);

        public void Restore(byte[] saved)
        {
            Started().Restore(Id, saved);
            Read(true);
        }

        /// <summary>What stopped it in the last tick, and then what it stands on.</summary>
        public IEnumerable<FeelContact> Contacts()
        {
            for (int index = 0; index < now.ContactCount; index++)
            {
                Contact hit = world.Kernel.ReadContact(Id, index);
                yield return new FeelContact
                {
                    Collider = world.Colliders.Find(hit.Collider),
                    Point = hit.Point.ToUnity(),
                    Normal = hit.Normal.ToUnity(),
                };
            }
        }

        /// <summary>
        /// One of Kernel.Roles in this frame. Its clip is at Seconds, plus the time its steps take to cover Metres.
        /// </summary>
        public Clip ClipOf(int role)
        {
            Clip from = clipsBefore[role], to = clipsNow[role];
            double share = world != null ? world.Share : 1;
            double clock = to.Seconds < from.Seconds || to.Metres < from.Metres ? 1 : share;
            return new Clip
            {
                Weight = from.Weight + (to.Weight - from.Weight) * share,
                Seconds = from.Seconds + (to.Seconds - from.Seconds) * clock,
                Metres = from.Metres + (to.Metres - from.Metres) * clock,
            };
        }

        /// <summary>Starts it if it has not yet, so that other scripts' Awake() and Start() can use it.</summary>
        internal Kernel Started()
        {
            if (Id == 0 && presetFile == null) throw new FeelException($"{name} has no preset file");
            if (Id == 0) Load(presetFile.text);
            return world.Kernel;
        }

        internal void Step(float seconds)
        {
            if (!isActiveAndEnabled) return;
            if ((transform.position - Position).magnitude > 1e-3f + 1e-6f * Position.magnitude)
                Teleport(transform.position, transform.eulerAngles.y);
            var controls = GetComponent<IFeelControls>();
            FeelInput given = controls != null && controls.isActiveAndEnabled ? controls.Read(seconds) : Input;
            try
            {
                Move(inputEnabled ? given : new FeelInput { LookYaw = given.LookYaw });
            }
            catch (FeelException error)
            {
                // It still falls and rides.
                Debug.LogError(error.Message, this);
                Move(new FeelInput());
            }
            Read(false);
            foreach (FeelCamera camera in Cameras) camera.Step();
        }

        internal void Read(bool jumped)
        {
            Clip[] spare = clipsBefore;
            clipsBefore = clipsNow;
            clipsNow = spare;
            before = now;
            for (int role = 0; role < clipsNow.Length; role++) clipsNow[role] = world.Kernel.ReadClip(Id, role);
            Show();
            if (!jumped) return;
            before = now;
            clipsNow.CopyTo(clipsBefore, 0);
        }

        internal void Announce()
        {
            if (!isActiveAndEnabled) return;
            foreach (FeelContact contact in Contacts())
            {
                Rigidbody body = contact.Collider != null ? contact.Collider.attachedRigidbody : null;
                if (body != null && Mathf.Abs(contact.Normal.y) < 0.5f)
                    body.AddForce(contact.Normal * -Mathf.Min(pushForce, body.mass * HardestPush));
            }
            uint events = now.Events;
            for (int bit = 0; bit < Kernel.Events.Length; bit++)
            {
                if ((events >> bit & 1) == 0) continue;
                string kind = Kernel.Events[bit];
                (kind == "jumped" ? Jumped : kind == "landed" ? Landed : kind == "dashed" ? Dashed : null)?.Invoke();
                Happened?.Invoke(kind);
            }
            if (announced == State) return;
            announced = State;
            StateChanged?.Invoke(State);
        }

        void Start() => Started();

        void LateUpdate()
        {
            if (Id == 0 || model == null) return;
            float share = world.Share;
            Vector3 lean = Vector3.Lerp(before.Lean.ToUnity(), now.Lean.ToUnity(), share);
            float tall = 1 - Mathf.Lerp((float)before.Squash, (float)now.Squash, share), wide = 1 / Mathf.Sqrt(tall);
            if (modelScale == Vector3.zero) modelScale = model.localScale;
            model.position = Vector3.Lerp(before.Position.ToUnity(), Position, share);
            model.rotation = Quaternion.AngleAxis(lean.magnitude, new Vector3(lean.z, 0, -lean.x)) *
                Axes.Rotation(Mathf.LerpAngle((float)before.ModelYaw, (float)now.ModelYaw, share));
            model.localScale = Vector3.Scale(modelScale, new Vector3(wide, tall * ModelHeight, wide));
        }

        void OnDestroy()
        {
            if (world == null || !world.Characters.Remove(this)) return;
            world.Kernel.Check(Native.fb_remove(world.Kernel, Id));
            world.Kernel.Check(Native.fb_remove(world.Kernel, Preset));
        }

        void Create(Kernel kernel)
        {
            int id;
            GetComponent<Rigidbody>().isKinematic = true;
            Physics.SyncTransforms();
            world.Gather(new Bounds(transform.position, Vector3.zero));
            kernel.Check(Native.fb_character_create(
                kernel, Preset, transform.position.ToKernel(), -transform.eulerAngles.y, out id));
            Id = id;
            world.Characters.Add(this);
            Read(true);
        }

        void Move(FeelInput given)
        {
            Kernel kernel = world.Kernel;
            foreach (FeelCamera camera in Cameras)
            {
                kernel.Check(Native.fb_camera_stick(kernel, camera.Id, given.LookStick.x, -given.LookStick.y));
                kernel.Check(Native.fb_camera_look(kernel, camera.Id, given.Look.x, -given.Look.y, given.Zoom));
            }
            int first = Cameras.Count > 0 ? Cameras[0].Id : 0;
            kernel.StepCharacter(Id, given.Buttons, given.Move.x, given.Move.y, first, -given.LookYaw);
        }

        void Changed(int result)
        {
            world.Kernel.Check(result);
            Show();
        }

        void Show()
        {
            now = world.Kernel.ReadCharacter(Id);
            transform.position = Position;
            transform.rotation = Axes.Rotation(now.Yaw);
            var capsule = GetComponent<CapsuleCollider>();
            if (capsule.radius == (float)now.Radius && capsule.height == (float)now.Height) return;
            capsule.radius = (float)now.Radius;
            capsule.height = (float)now.Height;
            capsule.center = new Vector3(0, capsule.height / 2, 0);
        }
    }
}
