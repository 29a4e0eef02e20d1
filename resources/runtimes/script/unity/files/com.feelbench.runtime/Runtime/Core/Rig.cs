using System;

namespace Feelbench
{
    struct Arm
    {
        public Vec Pivot, Start, Eye;
        /// <summary>Whether the eye looks at the pivot, and not the way the rig points.</summary>
        public bool Aims;
    }

    /// <summary>Where each kind of rig wants the eye, before collision.</summary>
    sealed class Rig
    {
        readonly double spawnHeight;
        Smoothed yaw, pitch, zoom;
        SmoothedVec follower; // also the orbit's eye

        public Rig(CameraParams p, Subject subject)
        {
            Look = new Look { Yaw = new Smoothed(subject.Yaw), SpawnYaw = subject.Yaw };
            Pivot = new Pivot(subject);
            spawnHeight = subject.Feet.Y;
            Settle(p, subject);
        }

        public Look Look { get; }
        public Pivot Pivot { get; }
        public RigKind Kind { get; private set; }
        public double Yaw => yaw.Value;
        public double Pitch => pitch.Value;

        /// <summary>Takes up the preset's kind of rig, with no smoothing left to run.</summary>
        public void Settle(CameraParams p, Subject subject)
        {
            Kind = p.Rig;
            if (Kind == RigKind.Fixed) Look.Yaw = new Smoothed(Look.SpawnYaw + p.Yaw);
            yaw = new Smoothed(Look.Yaw.Value);
            pitch = new Smoothed(WantedPitch(p));
            follower = new SmoothedVec(Kind == RigKind.Follower ? Tail(p, subject) : OrbitPoint(p));
        }

        public void Advance(CameraParams p, Subject subject, double dt)
        {
            Smoothing lag = Kind == RigKind.Fixed || Kind == RigKind.Follower ? new Smoothing() : p.RotationLag;
            yaw.Approach(Look.Yaw.Value, lag, dt);
            pitch.Approach(WantedPitch(p), lag, dt);
            zoom.Approach(Look.Zoom, p.ZoomSmoothing, dt);
            if (Kind == RigKind.Orbit) follower.Approach(OrbitPoint(p), p.EyeSmoothing, dt);
            if (Kind != RigKind.Follower) return;
            Vec feet = Pivot.TrailedFeet;
            Vec tail = Tail(p, subject);
            if (p.KeepDistance) follower.Value = feet + (follower.Value - feet).UnitOr((tail - feet).Unit) * Reach(p);
            follower.Approach(tail, p.TailSmoothing, dt);
        }

        public Arm WantedArm(CameraParams p)
        {
            Vec pivot = Pivot.Point(p);
            var arm = new Arm { Pivot = pivot, Start = pivot, Eye = pivot };
            if (Kind == RigKind.Follower || Kind == RigKind.Orbit)
            {
                arm.Eye = follower.Value + Vec.Up * (Kind == RigKind.Follower ? p.Lift : 0);
                arm.Aims = true;
            }
            else if (Kind != RigKind.FirstPerson)
            {
                Vec level = Maths.Heading(Yaw);
                double sine = Maths.Sin(Pitch), cosine = Maths.Cos(Pitch);
                arm.Start = pivot + level.Right * p.Shoulder + (level * -sine).WithY(cosine) * p.Lift;
                arm.Eye = arm.Start - (level * cosine).WithY(sine) * Reach(p);
            }
            return arm;
        }

        double Reach(CameraParams p) => Math.Max(p.Distance + zoom.Value, 0);
        double WantedPitch(CameraParams p) => Kind == RigKind.Fixed ? p.Pitch : p.Pitch + Look.Pitch.Value;

        Vec Tail(CameraParams p, Subject subject) =>
            Pivot.TrailedFeet - Maths.Heading(subject.Yaw) * Reach(p) + Vec.Up * p.TailHeight;

        Vec OrbitPoint(CameraParams p) =>
            (Pivot.TrailedFeet - Maths.Heading(Yaw) * Reach(p)).WithY(spawnHeight + p.Height + Look.Height);
    }
}
