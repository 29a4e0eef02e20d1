using System;

namespace Feelbench
{
    public enum Law { Instant, Fraction, Rate, HalfLife, Constant, Spring }

    /// <summary>How a value approaches its goal. The default is at once.</summary>
    public struct Smoothing
    {
        public Law Law;
        public double Amount;

        public Smoothing(Law law, double amount)
        {
            Law = law;
            Amount = amount;
        }

        /// <summary>The share of the gap that one tick closes. The cap keeps a diverging law finite.</summary>
        public double ClosedPerTick(double dt)
        {
            if (Law == Law.Fraction) return Math.Min(Amount, 2);
            if (Law == Law.Rate) return Math.Min(Amount * dt, 2);
            return Law == Law.HalfLife && Amount > 0 ? 1 - Math.Pow(2, -dt / Amount) : 1;
        }
    }

    /// <summary>A smoothed vector. Only the spring uses Rate, its change per second.</summary>
    public struct SmoothedVec
    {
        public Vec Value, Rate;

        public SmoothedVec(Vec value, Vec rate = default(Vec))
        {
            Value = value;
            Rate = rate;
        }

        public void Approach(Vec goal, Smoothing smoothing, double dt)
        {
            if (smoothing.Law == Law.Spring && smoothing.Amount > 1e-9)
            {
                // The exact solution of a critically damped spring, so it is stable at any tick rate.
                double omega = 2 / smoothing.Amount;
                double decay = Math.Exp(-omega * dt);
                Vec gap = Value - goal;
                Vec drift = (Rate + gap * omega) * dt;
                Value = goal + (gap + drift) * decay;
                Rate = (Rate - drift * omega) * decay;
                return;
            }
            Rate = Vec.Zero;
            double closed = smoothing.ClosedPerTick(dt);
            if (smoothing.Law == Law.Constant) Value = Value.MovedToward(goal, smoothing.Amount * dt);
            else Value = closed == 1 ? goal : Value + (goal - Value) * closed;
        }
    }

    /// <summary>A smoothed number.</summary>
    public struct Smoothed
    {
        public double Value, Rate;

        public Smoothed(double value)
        {
            Value = value;
            Rate = 0;
        }

        public void Approach(double goal, Smoothing smoothing, double dt)
        {
            var line = new SmoothedVec(Vec.Up * Value, Vec.Up * Rate);
            line.Approach(Vec.Up * goal, smoothing, dt);
            Value = line.Value.Y;
            Rate = line.Rate.Y;
        }
    }
}
