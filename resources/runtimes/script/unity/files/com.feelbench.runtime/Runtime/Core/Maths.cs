using System;

namespace Feelbench
{
    /// <summary>Angles are in degrees. Yaw 0 faces -Z and positive yaw turns left; positive pitch looks up.</summary>
    public static class Maths
    {
        /// <summary>A timer that is a whole number of ticks long must not gain one from rounding.</summary>
        public const double Expired = 1e-9;

        public static double Sin(double angle) => Math.Sin(angle * (Math.PI / 180));
        public static double Cos(double angle) => Math.Cos(angle * (Math.PI / 180));
        public static double Square(double value) => value * value;
        public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);
        public static double MoveToward(double from, double to, double most) => from + Clamp(to - from, -most, most);
        public static double WrapDegrees(double angle) => angle - 360 * Math.Floor((angle + 180) / 360);
        public static Vec Heading(double yaw) => new Vec(-Sin(yaw), 0, -Cos(yaw));
        public static double YawOf(Vec direction) => Math.Atan2(-direction.X, -direction.Z) * (180 / Math.PI);
        public static double PitchOf(Vec direction) => Math.Atan2(direction.Y, direction.Flat.Length) * (180 / Math.PI);

        /// <summary>The short way from one yaw to another. An about-turn goes left, however it was rounded.</summary>
        public static double ShortestTurn(double from, double to)
        {
            const double bias = 1e-3;
            return WrapDegrees(to - from - bias) + bias;
        }
    }
}
