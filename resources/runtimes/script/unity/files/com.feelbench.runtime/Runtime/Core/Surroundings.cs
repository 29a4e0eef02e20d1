using System;
using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>Something that an agent can see. Its position and velocity are on the ground.</summary>
    public struct Body
    {
        /// <summary>Feet that are further apart in height than this are on different floors.</summary>
        public const double StoreyHeight = 2;

        public Vec Position, Velocity;
        public double Height, Yaw, Radius;
        /// <summary>An agent's number, or -1.</summary>
        public int Id;
        /// <summary>Of the ground that it last stood on, so that a jump hides nobody. Null is its Height.</summary>
        public double? FloorHeight;

        public bool IsOnFloorOf(Body other) => Math.Abs((FloorHeight ?? Height) - other.Height) < StoreyHeight;
    }

    /// <summary>The outline of a free-standing solid.</summary>
    public struct Disc
    {
        public Vec Center;
        public double Radius;
        /// <summary>Without these, it is on every floor.</summary>
        public double? Bottom, Top;

        /// <summary>False for what a body stands on, and for what is on another floor.</summary>
        public bool IsBeside(Body body) =>
            !(Top <= body.Height + body.Radius) && !(Bottom >= body.Height + Body.StoreyHeight);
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
