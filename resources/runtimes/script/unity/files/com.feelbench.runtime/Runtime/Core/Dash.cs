using System;

namespace Feelbench
{
    /// <summary>The dash's timers.</summary>
    public sealed class Dash
    {
        double timeLeft, cooldownLeft;
        bool wasHeld;

        public bool Active { get; private set; }
        public bool Started { get; private set; }
        public Vec Direction { get; private set; }

        /// <summary>Returns how many seconds of this tick are spent in a burst.</summary>
        public double Update(DashParams p, bool held, Vec direction, double dt)
        {
            bool ready = p.Mode == DashMode.Held || (p.Mode == DashMode.Burst && cooldownLeft < Maths.Expired);
            Started = held && !wasHeld && ready;
            wasHeld = held;
            if (p.Mode != DashMode.Burst)
            {
                Active = held && p.Mode == DashMode.Held;
                timeLeft = cooldownLeft = 0;
                return 0;
            }
            if (Started)
            {
                Direction = direction;
                timeLeft = p.Duration;
                cooldownLeft = p.Duration + p.Cooldown;
            }
            Active = timeLeft > Maths.Expired;
            double bursting = Active ? Math.Min(timeLeft, dt) : 0;
            timeLeft -= bursting;
            cooldownLeft = Math.Max(cooldownLeft - dt, 0);
            return bursting;
        }
    }
}
