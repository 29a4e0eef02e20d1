using System;

namespace Feelbench
{
    /// <summary>What is on screen. The field of view is vertical, and the opacity is the character's.</summary>
    public struct View
    {
        public Vec Eye;
        public double Yaw, Pitch, Fov, Distance, Opacity;
    }

    /// <summary>How much of the way, from 0 to 1, a sphere gets before it hits something.</summary>
    public delegate double Probe(Vec from, Vec to, double radius);

    /// <summary>A rig, its collision, and the blend from one rig to the next.</summary>
    public sealed class FollowCamera
    {
        readonly Rig rig;
        readonly Probe probe;
        Smoothed widening, shortening;
        View blendFrom, blendTo;
        double blendLeft;

        public FollowCamera(CameraParams p, Subject subject, Probe probe)
        {
            this.probe = probe;
            rig = new Rig(p, subject);
            View = Frame(p, subject, 0);
        }

        public View View { get; private set; }
        /// <summary>The yaw that the mouse has asked for.</summary>
        public double LookYaw => rig.Look.Yaw.Value;

        /// <summary>The yaw that "forward" means to camera-relative controls.</summary>
        public double ForwardYaw(CameraParams p) =>
            p.Rig == RigKind.Follower || p.Rig == RigKind.Orbit ? View.Yaw : LookYaw;

        /// <summary>Applies the mouse and the wheel. Call it before the character moves.</summary>
        public void Steer(CameraParams p, Hands hands, double dt) => rig.Look.Steer(p, hands, dt);

        public void Step(CameraParams p, Subject subject, double dt)
        {
            if (p.Rig != RigKind.Fixed) rig.Look.Yaw.Value += subject.Turn;
            rig.Look.Recenter(p, subject, dt);
            rig.Pivot.Follow(p, subject, dt);
            widening.Approach(p.FovGain * subject.Velocity.Flat.Length, p.FovSmoothing, dt);
            if (rig.Kind == p.Rig)
            {
                rig.Advance(p, subject, dt);
                View = Blended(p, Frame(p, subject, dt), dt);
                return;
            }
            rig.Settle(p, subject);
            blendFrom = View;
            blendTo = Frame(p, subject, 0);
            blendLeft = p.BlendTime;
            View = Blended(p, blendTo, dt);
        }

        static bool Collides(CameraParams p) => p.Collide && p.Rig != RigKind.FirstPerson;

        // With a dt of 0, collision takes full effect at once.
        View Frame(CameraParams p, Subject subject, double dt)
        {
            Arm arm = rig.WantedArm(p);
            if (Collides(p) && p.GuardPivot) GuardStart(p, subject, ref arm);
            double length = arm.Start.DistanceTo(arm.Eye);
            double clear = Collides(p) && length > 0 ? probe(arm.Start, arm.Eye, p.ProbeRadius) : 1;
            Shorten(p, clear < 1 ? Math.Min(length * (1 - clear) + p.Margin, length) : 0, dt);

            double distance = Maths.Clamp(length - shortening.Value, 0, length);
            Vec eye = arm.Start.MovedToward(arm.Eye, distance);
            Vec sight = arm.Pivot - arm.Eye;
            double yaw = arm.Aims && sight.Flat.Length >= 1e-6 ? Maths.YawOf(sight) : rig.Yaw;
            return new View
            {
                Eye = eye,
                Yaw = Maths.WrapDegrees(yaw + rig.Pivot.YawShake(p)),
                Pitch = Maths.Clamp((arm.Aims ? Maths.PitchOf(sight) : rig.Pitch) + rig.Pivot.PitchShake(p), -90, 90),
                Fov = Maths.Clamp(p.Fov + widening.Value, 1, 170),
                Distance = distance,
                Opacity = OpacityFrom(p, subject, eye),
            };
        }

        // The body is clear of the level, so the arm starts as far toward its place as a probe gets from there.
        void GuardStart(CameraParams p, Subject subject, ref Arm arm)
        {
            Vec inside = subject.OnAxis(arm.Pivot.Y);
            Vec start = Reach(p, Reach(p, inside, arm.Pivot - inside), arm.Start - arm.Pivot);
            if (!arm.Aims) arm.Eye += start - arm.Start;
            arm.Start = start;
        }

        Vec Reach(CameraParams p, Vec from, Vec way) =>
            way.IsZero ? from : from + way * probe(from, from + way, p.ProbeRadius);

        void Shorten(CameraParams p, double blocked, double dt)
        {
            bool pulling = blocked > shortening.Value;
            shortening.Approach(blocked, pulling ? p.PullIn : p.PushOut, dt);
            if (dt == 0 || !Collides(p) || (!pulling && shortening.Value < blocked)) shortening = new Smoothed(blocked);
        }

        static double OpacityFrom(CameraParams p, Subject subject, Vec eye)
        {
            if (p.Rig == RigKind.FirstPerson) return 0;
            double gap = eye.DistanceTo(subject.OnAxis(eye.Y)) - subject.Radius;
            return p.FadeDistance > 0 ? Maths.Clamp(gap / p.FadeDistance, 0, 1) : 1;
        }

        View Blended(CameraParams p, View view, double dt)
        {
            blendLeft = Maths.Clamp(blendLeft - dt, 0, p.BlendTime);
            if (blendLeft == 0) return view;
            double left = blendLeft / p.BlendTime;
            double weight = left * left * (3 - 2 * left);
            view.Eye += (blendFrom.Eye - blendTo.Eye) * weight;
            view.Yaw = Maths.WrapDegrees(view.Yaw + Maths.WrapDegrees(blendFrom.Yaw - blendTo.Yaw) * weight);
            view.Pitch = Maths.Clamp(view.Pitch + (blendFrom.Pitch - blendTo.Pitch) * weight, -90, 90);
            view.Distance += (blendFrom.Distance - blendTo.Distance) * weight;
            view.Opacity = Maths.Clamp(view.Opacity + (blendFrom.Opacity - blendTo.Opacity) * weight, 0, 1);
            return view;
        }
    }
}
