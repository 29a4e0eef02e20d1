using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>Something that an agent can see. Its position and velocity are on the ground.</summary>
    public struct Body
    {
        public Vec Position, Velocity;
        public double Height, Yaw, Radius;
        /// <summary>An agent's number, or -1.</summary>
        public int Id;
    }

    /// <summary>The outline of a free-standing solid.</summary>
    public struct Disc
    {
        public Vec Center;
        public double Radius;
    }

    public struct WallTouch
    {
        public double Fraction;
        public Vec Normal;
    }

    /// <summary>The first wall along a feeler, if there is one.</summary>
    public delegate WallTouch? Feel(Body body, Vec feeler);

    /// <summary>All that agents can see during one tick. Nothing in it changes while they steer.</summary>
    public sealed class Surroundings
    {
        public readonly List<Troop> Troops = new List<Troop>();
        public readonly List<Disc> Obstacles = new List<Disc>();
        public Feel Feel;
        public Body Player;
        public Vec Point, Cursor;
        public double CameraYaw, Time;
    }
}
