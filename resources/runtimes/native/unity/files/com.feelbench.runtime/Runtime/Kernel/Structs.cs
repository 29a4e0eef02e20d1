using System;

// The structs of feelbench/kernel.h, in its axes and units. Code stripping keeps every field of a sequential struct.
namespace Feelbench.Interop
{
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    public struct Quat { public double X, Y, Z, W; }

    public struct Placement
    {
        public Vec3 Position;
        public Quat Rotation;
    }

    public struct ColliderDef
    {
        public int Size, Shape;
        public Placement Pose;
        public uint Flags;
    }

    public struct VolumeDef
    {
        public int Size, Kind;
        public IntPtr Name;
        public Placement Pose;
        public Vec3 BoxSize, Launch;
    }

    public struct Contact
    {
        public int Size, Collider;
        public Vec3 Point, Normal;
    }

    public struct CharacterInput
    {
        public int Size;
        public uint Buttons;
        public double MoveX, MoveY;
        public int Camera;
        public double LookYaw;
    }

    public struct CharacterState
    {
        public int Size;
        public uint Events;
        public Vec3 Position, Velocity;
        public double Yaw, Radius, Height, StateSeconds;
        public int State, Grounded, ContactCount;
        public double ViewTurn;
        public Vec3 Lean;
        public double Squash, ModelYaw;
        public int Invulnerable;
        public double LandingSpeed;
    }

    public struct Clip
    {
        public int Size;
        public double Weight, Seconds, Metres;
    }

    public struct View
    {
        public int Size;
        public Vec3 Eye;
        public double Yaw, Pitch, Fov, Distance, Opacity;
        public int Occluder, Target;
    }

    public struct CrowdDef
    {
        public int Size, Preset;
        public Vec3 Spawn;
        public double Yaw, FallLimit;
    }

    public struct Targets
    {
        public int Size, Player, Camera;
        public Vec3 Point, Cursor;
    }

    public struct Agent
    {
        public int Size, Id, Group, Grounded;
        public Vec3 Position, Velocity;
        public double Yaw, Travelled;
    }

    public struct Level
    {
        public int Size, FirstCollider, ColliderCount, Crowd;
        public Vec3 Spawn;
        public double Yaw, KillHeight;
    }
}
