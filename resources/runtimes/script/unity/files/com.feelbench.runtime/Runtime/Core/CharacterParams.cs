using System;

namespace Feelbench
{
    // Feelbench's parameter reference explains each field.

    public enum Controls { MouseTurn, CameraRelative, Tank }
    public enum GroundModel { Smoothing, Acceleration, Quake, Unreal }
    public enum MoveIntegration { Stepped, Averaged }

    public sealed class MoveParams
    {
        public Controls Controls;
        public double TurnSpeed = 180;
        public Smoothing TurnSmoothing;
        public bool AlongFacing;
        public double WalkSpeed = 5, RunSpeed = 8, BackScale = 1, CrouchScale = 1;
        public GroundModel Model;
        public Smoothing Smoothing, StopSmoothing, AirSmoothing;
        public bool SeparateStop;
        public double Acceleration = 30, Braking = 40, Turning = 60;
        public double Accelerate = 10, Friction = 8, BrakingFriction = 2, StopSpeed = 2.54;
        public double AirSpeedCap = 0.762, AirControl = 0.5;
        public MoveIntegration Integration;

        public MoveParams Copy() => (MoveParams)MemberwiseClone();
    }

    public enum JumpIntegration { Exact, MoveFirst, FallFirst }

    public sealed class JumpParams
    {
        public double Speed = 7, Gravity = 20, ReleaseGravity = 1, FallGravity = 1, MaxFallSpeed = 54;
        public double ApexSpeed, ApexGravity = 0.5;
        public double CoyoteTime, BufferTime;
        public int AirJumps;
        public double AirJumpScale = 1;
        public bool AirJumpAddsHeight, Impulse;
        public double GroundRay;
        public JumpIntegration Integration;
    }

    public enum DashMode { Off, Held, Burst }

    public sealed class DashParams
    {
        public DashMode Mode;
        public double Multiplier = 2, Speed = 16, Duration = 0.2, Cooldown = 0.5;
        public bool Hover = true;
    }

    public enum BodyKind { Kinematic, Rigid }

    public sealed class BodyParams
    {
        public BodyKind Kind;
        public double Radius = 0.35, Height = 1.8, CrouchHeight = 1, Skin = 0.01;
        public double StepHeight = 0.3, MaxSlope = 45, SnapDistance = 0.3;

        /// <summary>A capsule is never shorter than it is wide.</summary>
        public double CapsuleHeight(bool crouched) =>
            Math.Max(crouched ? Math.Min(CrouchHeight, Height) : Height, 2 * Radius);

        public BodyParams Copy() => (BodyParams)MemberwiseClone();
    }

    public sealed class StickParams
    {
        public double DeadZone, Curve = 1, RampTime;
        public bool Normalize = true;
    }
}
