using System.Collections.Generic;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>
    /// The preset's camera. It follows a character, whose look input turns it, and whose stick is read against it.
    /// Leave it out to keep a camera of your own.
    /// </summary>
    [RequireComponent(typeof(Camera))]
    public sealed class FeelCamera : MonoBehaviour
    {
        [Tooltip("While the game runs, change it with Follow().")]
        public FeelCharacter character;
        [Tooltip("What the preset's lock_on can pick, with their origins at their feet.")]
        public List<Transform> targets = new List<Transform>();

        FeelWorld world;
        View now, before;

        /// <summary>To draw the character with.</summary>
        public float Opacity => (float)now.Opacity;

        /// <summary>Which of the targets it is locked on, or null.</summary>
        public Transform LockedOn => targets.Find(target => target != null && NumberOf(target) == now.Target);

        internal int Id { get; private set; }

        /// <summary>Goes over to another character, with that one's preset and its lag.</summary>
        public void Follow(FeelCharacter next)
        {
            Kernel kernel = next.Started();
            if (Id == 0)
            {
                int id;
                kernel.Check(Native.fb_camera_create(kernel, next.Preset, next.Id, out id));
                Id = id;
                world = FeelWorld.Instance;
                world.Cameras.Add(this);
                Read(true);
            }
            kernel.Check(Native.fb_camera_follow(kernel, Id, next.Id));
            kernel.Check(Native.fb_use_preset(kernel, Id, next.Preset));
            if (character != null) character.Cameras.Remove(this);
            character = next;
            next.Cameras.Add(this);
        }

        /// <summary>Turns it as the mouse would have, to degrees about Y and X.</summary>
        public void Point(float yaw, float pitch)
        {
            Kernel kernel = Started();
            kernel.Check(Native.fb_camera_point(kernel, Id, -yaw, -pitch));
        }

        /// <summary>For an event of your own, such as a blast.</summary>
        public void Shake(float degrees)
        {
            Kernel kernel = Started();
            kernel.Check(Native.fb_camera_shake(kernel, Id, degrees));
        }

        public byte[] Save() => Started().Save(Id);

        public void Restore(byte[] saved)
        {
            Started().Restore(Id, saved);
            Read(true);
        }

        internal void OfferTargets()
        {
            Kernel kernel = world.Kernel;
            foreach (Transform target in targets)
                if (target != null && target.gameObject.activeInHierarchy)
                    kernel.Check(
                        Native.fb_camera_offer_target(kernel, Id, NumberOf(target), target.position.ToKernel()));
        }

        internal void Step()
        {
            world.Kernel.Check(Native.fb_camera_step(world.Kernel, Id));
            Read(false);
        }

        internal void Read(bool jumped)
        {
            before = now;
            now = world.Kernel.ReadCamera(Id);
            if (jumped) before = now;
        }

        // Agents have the positive numbers.
        static int NumberOf(Transform target) => -1 - (target.GetHashCode() & 0x3fffffff);

        Kernel Started()
        {
            if (Id == 0 && character == null) throw new FeelException($"{name} has no character to follow");
            if (Id == 0) Follow(character);
            return world.Kernel;
        }

        void Start() => Started();

        void LateUpdate()
        {
            if (Id == 0) return;
            float share = character != null && character.isActiveAndEnabled ? world.Share : 1;
            transform.position = Vector3.Lerp(before.Eye.ToUnity(), now.Eye.ToUnity(), share);
            transform.rotation = Axes.Rotation(Mathf.LerpAngle((float)before.Yaw, (float)now.Yaw, share),
                Mathf.Lerp((float)before.Pitch, (float)now.Pitch, share));
            GetComponent<Camera>().fieldOfView = Mathf.Lerp((float)before.Fov, (float)now.Fov, share);
        }

        void OnDestroy()
        {
            if (character != null) character.Cameras.Remove(this);
            if (world != null && world.Cameras.Remove(this)) world.Kernel.Check(Native.fb_remove(world.Kernel, Id));
        }
    }
}
