namespace Feelbench
{
    public enum RigKind { SpringArm, Follower, Orbit, FirstPerson, Fixed }

    /// <summary>Feelbench's parameter reference explains each field.</summary>
    public sealed class CameraParams
    {
        public RigKind Rig;
        public double Distance = 4, PivotHeight = 1.5, Shoulder, Lift, Pitch, Yaw, BlendTime = 0.5;

        public double TailHeight = 0.5;
        public Smoothing TailSmoothing = new Smoothing(Law.HalfLife, 0.5);
        public bool KeepDistance = true;

        public double Height = 3, MinHeight = 1, MaxHeight = 10, HeightSensitivity = 0.05;
        public Smoothing EyeSmoothing;

        public double Sensitivity = 0.3, MinPitch = -80, MaxPitch = 80;
        public bool InvertX, InvertY, Recenter;
        public double RecenterDelay = 1.5;
        public Smoothing RecenterSmoothing = new Smoothing(Law.HalfLife, 0.6);

        public double ZoomStep = 0.5, MinDistance = 1, MaxDistance = 12;
        public Smoothing ZoomSmoothing;

        public Smoothing Lag, VerticalLag, RotationLag, CrouchSmoothing;
        public double MaxLag = 3, DeadZone, LookAhead;
        public bool HoldHeight;
        public Smoothing LookAheadSmoothing = new Smoothing(Law.Spring, 0.5);

        public double Fov = 60, FovGain;
        public Smoothing FovSmoothing = new Smoothing(Law.HalfLife, 0.2);
        public double LandingDip, LandingShake, LandingTime = 0.4;

        public bool Collide = true, GuardPivot = true;
        public double ProbeRadius = 0.2, Margin, FadeDistance;
        public Smoothing PullIn, PushOut;
    }
}
