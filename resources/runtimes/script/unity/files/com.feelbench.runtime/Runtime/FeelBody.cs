using System;
using UnityEngine;

namespace Feelbench
{
    /// <summary>
    /// Moves a CharacterController, and adds ground snap, sliding and riding. Its origin is the feet.
    /// </summary>
    [RequireComponent(typeof(CharacterController))]
    public sealed class FeelBody : MonoBehaviour
    {
        const double SpawnSnap = 0.02;
        const double Slack = 1e-4; // what 32 bits may add to a move

        [Tooltip("The layers that make up the level, for the camera, feelers and headroom.")]
        public LayerMask level = Physics.DefaultRaycastLayers;

        CharacterController controller;
        BodyParams shape;
        Transform floor;
        Vector3 floorPoint, placeOnFloor;
        Vec floorNormal;

        public Vec Feet => transform.position.ToFeelbench();
        public bool Grounded { get; private set; }
        /// <summary>In the air, but sliding down a slope.</summary>
        public bool Steep { get; private set; }
        public bool Crouched { get; private set; }
        public bool HitCeiling { get; private set; }
        /// <summary>What walls added to the last horizontal move.</summary>
        public Vec Push { get; private set; }

        public void Configure(BodyParams body)
        {
            shape = body;
            controller = GetComponent<CharacterController>();
            controller.minMoveDistance = 0;
            controller.skinWidth = (float)Math.Max(body.Skin, 0.001);
            controller.slopeLimit = (float)body.MaxSlope;
            Resize(Crouched);
        }

        public void Teleport(Vec feet)
        {
            transform.position = feet.ToUnity();
            Physics.SyncTransforms();
            Grounded = Snap(SpawnSnap);
            Steep = false;
            NoteFloor();
        }

        /// <summary>It stays crouched under a roof.</summary>
        public void Crouch(bool wanted)
        {
            double low = shape.CapsuleHeight(true), growth = shape.CapsuleHeight(false) - low;
            if (wanted == Crouched || growth <= 0) return;
            Vec head = Feet + Vec.Up * (low - shape.Radius);
            if (wanted || !LevelQueries.Cast(head, Vec.Up * growth, shape.Radius, level).HasValue) Resize(wanted);
        }

        /// <summary>On the ground, and unless it jumps, only the horizontal part counts.</summary>
        public void Move(Vec motion, bool jumps)
        {
            bool walking = Grounded && !jumps;
            if (Grounded && floor != null) Ride();
            if (Steep) motion = motion.Clipped(floorNormal);
            Vec start = Feet;
            controller.stepOffset = walking ? StepOffset(motion.Flat) : 0;
            CollisionFlags flags = Sweep(walking ? motion.Flat : motion);
            Vec lost = (Feet - start - motion).Flat;
            Push = (flags & CollisionFlags.Sides) != 0 && lost.Length > 1e-4 ? lost : Vec.Zero;
            HitCeiling = (flags & CollisionFlags.Above) != 0;

            double slope = Math.Min(shape.MaxSlope, 85);
            double descent = motion.Flat.Length * Maths.Sin(slope) / Maths.Cos(slope);
            bool snaps = shape.Kind == BodyKind.Kinematic && shape.SnapDistance > 0;
            bool touches = walking
                ? Snap(snaps ? shape.SnapDistance + descent : SpawnSnap)
                : motion.Y <= 0 && (flags & CollisionFlags.Below) != 0;
            Steep = touches && IsSteep();
            Grounded = touches && !Steep;
            NoteFloor();
        }

        void OnControllerColliderHit(ControllerColliderHit hit)
        {
            if (hit.normal.y <= floorNormal.Y) return;
            floor = hit.transform;
            floorPoint = hit.point;
            floorNormal = hit.normal.ToFeelbench();
        }

        CollisionFlags Sweep(Vec motion)
        {
            floor = null;
            floorNormal = Vec.Zero;
            Vec start = Feet;
            CollisionFlags flags = controller.Move(motion.ToUnity());
            Vec way = Feet - start;
            bool asAsked = way.Flat.Length < motion.Flat.Length + Slack &&
                way.Y > Math.Min(motion.Y, 0) - Slack && way.Y < Math.Max(motion.Y, 0) + Slack;
            if (!asAsked && WasPushedThrough(start, way))
            {
                transform.position = start.ToUnity();
                Physics.SyncTransforms();
            }
            return flags;
        }

        // Unity pushes a controller out of a collider that has moved into it, with no heed of what is in the way.
        // A cast does not see what it starts inside, so it finds only the others. It starts from the leading end.
        bool WasPushedThrough(Vec start, Vec way)
        {
            double toEnd = Math.Abs(way.Y) > Slack ? Math.Sign(way.Y) * (controller.height / 2 - shape.Radius) : 0;
            Vec from = start + Vec.Up * (controller.center.y + toEnd);
            return LevelQueries.Cast(from, way, 0.9 * shape.Radius, level).HasValue;
        }

        bool Snap(double depth)
        {
            Vec start = Feet;
            if ((Sweep(Vec.Up * -depth) & CollisionFlags.Below) != 0) return true;
            Sweep(start - Feet);
            return false;
        }

        // A capsule meets the edge of a step at a steep angle too, so a ray looks at the surface just past the contact.
        bool IsSteep()
        {
            double minUp = Maths.Cos(shape.MaxSlope) - 1e-4;
            if (floor == null || floorNormal.Y >= minUp) return false;
            Vec beyond = floorPoint.ToFeelbench() - floorNormal.Flat.Unit * 0.01 + Vec.Up * 0.2;
            RaycastHit? surface = LevelQueries.Cast(beyond, Vec.Up * -0.3, 0, level);
            return !surface.HasValue || surface.Value.normal.y < minUp;
        }

        void NoteFloor()
        {
            if (floor != null) placeOnFloor = floor.InverseTransformPoint(transform.position);
        }

        void Ride()
        {
            Vec carry = floor.TransformPoint(placeOnFloor).ToFeelbench() - Feet;
            if (carry.Length > 1e-4) Sweep(carry);
        }

        // PhysX lifts the capsule by this before it moves sideways, so a low roof ahead would stop it.
        float StepOffset(Vec ahead)
        {
            if (shape.Kind != BodyKind.Kinematic) return 0;
            double step = Math.Min(shape.StepHeight, controller.height);
            Vec head = Feet + ahead + ahead.Unit * shape.Radius + Vec.Up * (controller.height - shape.Radius);
            RaycastHit? roof = LevelQueries.Cast(head, Vec.Up * (step + shape.Radius), 0, level);
            double room = roof.HasValue ? roof.Value.distance - shape.Radius - 2 * controller.skinWidth : step;
            return (float)Math.Max(Math.Min(step, room), 0);
        }

        void Resize(bool crouched)
        {
            Crouched = crouched;
            controller.stepOffset = 0;
            controller.radius = (float)shape.Radius;
            controller.height = (float)shape.CapsuleHeight(crouched);
            // A controller rests a skin above the floor.
            controller.center = new Vector3(0, controller.height / 2 + controller.skinWidth, 0);
        }
    }
}
