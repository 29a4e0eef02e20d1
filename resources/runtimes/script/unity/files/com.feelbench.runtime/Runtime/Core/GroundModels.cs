using System;

namespace Feelbench
{
    /// <summary>The ways that a velocity can follow the stick.</summary>
    public static class GroundModels
    {
        public static void Approach(MoveParams p, ref SmoothedVec velocity, Vec wanted, bool grounded, double dt) =>
            Approach(p, ref velocity, wanted, grounded, dt, Vec.Zero);

        /// <summary>The wall is the normal of one that the body is against, or zero.</summary>
        public static void Approach(
            MoveParams p, ref SmoothedVec velocity, Vec wanted, bool grounded, double dt, Vec wall)
        {
            switch (p.Model)
            {
                case GroundModel.Acceleration:
                    double time = dt * (grounded ? 1 : p.AirControl);
                    // The slide along a wall and the push into it are two motions, so neither is a wrong turn.
                    Vec from = velocity.Value;
                    velocity = new SmoothedVec(wanted.Dot(wall) < 0
                        ? Along(wall, p, from, wanted, time) + Along(wall.Right, p, from, wanted, time)
                        : ByAcceleration(p, from, wanted, time, 1));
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

        static Vec Along(Vec axis, MoveParams p, Vec velocity, Vec wanted, double time) => ByAcceleration(
            p, axis * velocity.Dot(axis), axis * wanted.Dot(axis), time, Math.Abs(wanted.Unit.Dot(axis)));

        // The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
        // The share is how much of the acceleration points that way.
        static Vec ByAcceleration(MoveParams p, Vec velocity, Vec wanted, double time, double share)
        {
            if (wanted.Length < 1e-12) return velocity.MovedToward(Vec.Zero, p.Braking * time);
            double along = Math.Max(velocity.Dot(wanted.Unit), 0);
            double rate = along > wanted.Length ? p.Braking : p.Acceleration * share;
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
