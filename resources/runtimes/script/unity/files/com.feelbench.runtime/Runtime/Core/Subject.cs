using System;

namespace Feelbench
{
    /// <summary>The character, as the camera sees it.</summary>
    public struct Subject
    {
        public Vec Feet, Velocity;
        public double Yaw, Radius, Height;
        /// <summary>Its height now over its standing height.</summary>
        public double Stature;
        public bool Grounded;
        /// <summary>Above 0 on the tick that it lands.</summary>
        public double LandingSpeed;
        /// <summary>Degrees that tank controls turned it this tick. The view goes along.</summary>
        public double Turn;

        /// <summary>The point of the capsule's axis that is nearest to a height.</summary>
        public Vec OnAxis(double y) =>
            Feet + Vec.Up * Maths.Clamp(y - Feet.Y, Radius, Math.Max(Height - Radius, Radius));
    }
}
