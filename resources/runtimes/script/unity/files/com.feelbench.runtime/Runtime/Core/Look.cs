using System;

namespace Feelbench
{
    /// <summary>What the mouse and the wheel have asked for. All but the yaw are offsets from a parameter.</summary>
    sealed class Look
    {
        public Smoothed Yaw, Pitch;
        public double Zoom, Height, SpawnYaw;
        double idleTime;

        public void Steer(CameraParams p, Hands hands, double dt)
        {
            double across = hands.LookX * (p.InvertX ? -dt : dt);
            double down = hands.LookY * (p.InvertY ? -dt : dt);
            idleTime = hands.LookX == 0 && hands.LookY == 0 ? idleTime + dt : 0;
            if (p.Rig == RigKind.Fixed) Yaw = new Smoothed(SpawnYaw + p.Yaw);
            else Yaw.Value -= across * p.Sensitivity;

            if (p.Rig == RigKind.Orbit)
                Height = ClampOffset(Height + down * p.HeightSensitivity, p.Height, p.MinHeight, p.MaxHeight);
            else if (p.Rig == RigKind.SpringArm || p.Rig == RigKind.FirstPerson)
                Pitch.Value = ClampOffset(Pitch.Value - down * p.Sensitivity, p.Pitch, p.MinPitch, p.MaxPitch);

            double zoomed = Zoom - hands.Zoom * p.ZoomStep * dt;
            Zoom = p.ZoomStep > 0 ? ClampOffset(zoomed, p.Distance, p.MinDistance, p.MaxDistance) : 0;
        }

        public void Recenter(CameraParams p, Subject subject, double dt)
        {
            if (!p.Recenter || (p.Rig != RigKind.SpringArm && p.Rig != RigKind.Orbit)) return;
            // A character that runs at the camera wants to see its own face, not to be chased round.
            double behind = Maths.WrapDegrees(subject.Yaw - Yaw.Value);
            bool moving = subject.Velocity.Flat.Length > 0.1;
            if (!moving || idleTime <= p.RecenterDelay + Maths.Expired || Math.Abs(behind) > 150)
            {
                Yaw.Rate = Pitch.Rate = 0;
                return;
            }
            Yaw.Approach(Yaw.Value + behind, p.RecenterSmoothing, dt);
            Pitch.Approach(0, p.RecenterSmoothing, dt);
        }

        // The limits are widened to hold the parameter itself.
        static double ClampOffset(double offset, double start, double low, double high) =>
            Maths.Clamp(offset, Math.Min(low - start, 0), Math.Max(high - start, 0));
    }
}
