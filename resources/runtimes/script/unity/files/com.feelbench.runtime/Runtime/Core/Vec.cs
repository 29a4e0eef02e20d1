using System;

namespace Feelbench
{
    /// <summary>A vector in Feelbench's axes: right-handed, Y up. On the ground its Y is 0.</summary>
    public struct Vec
    {
        public static readonly Vec Zero = new Vec(0, 0, 0);
        public static readonly Vec Up = new Vec(0, 1, 0);

        public readonly double X, Y, Z;

        public Vec(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public double Length => Math.Sqrt(Dot(this));
        public bool IsZero => X == 0 && Y == 0 && Z == 0;
        public Vec Flat => new Vec(X, 0, Z);
        public Vec Unit => UnitOr(Zero);
        /// <summary>A quarter turn to the right, on the ground.</summary>
        public Vec Right => new Vec(-Z, 0, X);

        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec operator -(Vec v) => new Vec(-v.X, -v.Y, -v.Z);
        public static Vec operator *(Vec v, double scale) => new Vec(v.X * scale, v.Y * scale, v.Z * scale);
        public static Vec operator /(Vec v, double divisor) => new Vec(v.X / divisor, v.Y / divisor, v.Z / divisor);

        public double Dot(Vec v) => X * v.X + Y * v.Y + Z * v.Z;
        public double DistanceTo(Vec v) => (v - this).Length;
        public Vec WithY(double y) => new Vec(X, y, Z);
        public Vec UnitOr(Vec fallback) => Length > 1e-12 ? this / Length : fallback;
        public Vec Limited(double longest) => Length > longest ? this * (longest / Length) : this;
        public Vec MovedToward(Vec goal, double longest) => this + (goal - this).Limited(longest);
        /// <summary>Turned left on the ground.</summary>
        public Vec Turned(double yaw) => this * Maths.Cos(yaw) - Right * Maths.Sin(yaw);
        /// <summary>Without the part that goes into a surface.</summary>
        public Vec Clipped(Vec normal) => this - normal * Math.Min(Dot(normal), 0);
    }
}
