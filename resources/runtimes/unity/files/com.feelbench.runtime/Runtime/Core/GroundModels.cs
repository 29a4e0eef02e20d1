using System;

namespace Feelbench
{
    /// <summary>The ways that a velocity can follow the stick.</summary>
    public static class GroundModels
    {
        public static void Approach(MoveParams p, ref SmoothedVec velocity, Vec wanted, bool grounded, double dt)
        {
            switch (p.Model)
            {
                case GroundModel.Acceleration:
                    double time = dt * (grounded ? 1 : p.AirControl);
                    velocity = new SmoothedVec(ByAcceleration(p, velocity.Value, wanted, time));
                    break;
                case GroundModel.Quake:
                    velocity = new SmoothedVec(ByQuake(p, velocity.Value, wanted, grounded, dt));
                    break;
                case GroundModel.Unreal:
                    velocity = new SmoothedVec(ByUnreal(p, velocity.Value, wanted, grounded, dt));
                    break;
                default:
                    Smoothing onGround = p.SeparateStop && wanted.IsZero ? p.StopSmoothing : p.Smoothing;
                    velocity.Approach(wanted, grounded ? onGround : p.AirSmoothing, dt);
                    break;
            }
        }

        // The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
        static Vec ByAcceleration(MoveParams p, Vec velocity, Vec wanted, double time)
        {
            if (wanted.IsZero) return velocity.MovedToward(Vec.Zero, p.Braking * time);
            double along = Math.Max(velocity.Dot(wanted.Unit), 0);
            double rate = along > wanted.Length ? p.Braking : p.Acceleration;
            Vec ahead = wanted.Unit * Maths.MoveToward(along, wanted.Length, rate * time);
            Vec astray = (velocity - wanted.Unit * along).MovedToward(Vec.Zero, p.Turning * time);
            return (ahead + astray).Limited(Math.Max(wanted.Length, velocity.Length));
        }

        // Only the speed along the wished direction is capped, which is why strafing through the air gains speed.
        static Vec ByQuake(MoveParams p, Vec velocity, Vec wanted, bool grounded, double dt)
        {
            if (grounded)
                velocity = velocity.MovedToward(Vec.Zero, Math.Max(velocity.Length, p.StopSpeed) * p.Friction * dt);
            double cap = grounded ? wanted.Length : Math.Min(wanted.Length, p.AirSpeedCap);
            double gain = p.Accelerate * wanted.Length * dt * (grounded ? 1 : p.AirControl);
            return velocity + wanted.Unit * Maths.Clamp(cap - velocity.Dot(wanted.Unit), 0, gain);
        }

        // Friction swings the velocity toward the stick, and slows it only when braking.
        static Vec ByUnreal(MoveParams p, Vec velocity, Vec wanted, bool grounded, double dt)
        {
            double speed = velocity.Length;
            double braking = grounded ? (p.Friction * p.BrakingFriction * speed + p.Braking) * dt : 0;
            if (grounded && !wanted.IsZero) velocity += (wanted.Unit * speed - velocity) * Math.Min(p.Friction * dt, 1);
            velocity += wanted.Unit * (p.Acceleration * dt * (grounded ? 1 : p.AirControl));
            return velocity.Limited(Math.Max(speed - braking, wanted.Length));
        }
    }
}
