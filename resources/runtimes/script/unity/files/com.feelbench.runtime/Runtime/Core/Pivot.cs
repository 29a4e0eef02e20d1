using System;

namespace Feelbench
{
    /// <summary>The point that every rig is built on. It trails the character.</summary>
    sealed class Pivot
    {
        Vec focus;
        SmoothedVec ahead, ground;
        Smoothed height, stature;
        double heldHeight, impact, impactAge;

        public Pivot(Subject subject)
        {
            ground.Value = focus = subject.Feet.Flat;
            height.Value = heldHeight = subject.Feet.Y;
            stature.Value = subject.Stature;
        }

        public Vec TrailedFeet => ground.Value.WithY(height.Value);

        public void Follow(CameraParams p, Subject subject, double dt)
        {
            Vec feet = subject.Feet;
            bool outside = p.Rig != RigKind.FirstPerson;
            if (outside)
            {
                focus = feet.Flat.MovedToward(focus, p.DeadZone);
                ahead.Approach(subject.Velocity.Flat * p.LookAhead, p.LookAheadSmoothing, dt);
                Vec goal = focus + ahead.Value;
                ground.Approach(goal, p.Lag, dt);
                ground.Value = goal.MovedToward(ground.Value, p.MaxLag);
            }
            else
            {
                focus = feet.Flat;
                ahead = new SmoothedVec();
                ground = new SmoothedVec(focus);
            }

            bool holds = outside && p.HoldHeight && !subject.Grounded;
            heldHeight = holds ? Math.Min(heldHeight, feet.Y) : feet.Y;
            height.Approach(heldHeight, p.VerticalLag, dt);
            height.Value = Maths.MoveToward(feet.Y, height.Value, p.MaxLag);
            stature.Approach(subject.Stature, p.CrouchSmoothing, dt);

            impactAge += dt;
            if (subject.LandingSpeed <= 0) return;
            impact = subject.LandingSpeed;
            impactAge = 0;
        }

        public Vec Point(CameraParams p)
        {
            // This cubic rises to 1 a third of the way through, and comes back with no jolt.
            double progress = LandingProgress(p);
            double dip = impact * p.LandingDip * 6.75 * progress * Maths.Square(1 - progress);
            return TrailedFeet + Vec.Up * (p.PivotHeight * stature.Value - dip);
        }

        public double YawShake(CameraParams p) => Shake(p, 7) / 2;
        public double PitchShake(CameraParams p) => -Shake(p, 11);

        double LandingProgress(CameraParams p) => Math.Min(impactAge / p.LandingTime, 1);

        double Shake(CameraParams p, double hertz) =>
            Maths.Sin(360 * hertz * impactAge) * impact * p.LandingShake * Maths.Square(1 - LandingProgress(p));
    }
}
