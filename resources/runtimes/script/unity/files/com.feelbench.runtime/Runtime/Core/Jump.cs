using System;

namespace Feelbench
{
    /// <summary>Jumping and falling.</summary>
    public sealed class Jump
    {
        double coyoteLeft, bufferLeft;
        int airJumpsUsed;
        bool wasHeld, fromJump;

        public double VerticalSpeed { get; set; }

        /// <summary>Runs the timers, and returns whether a jump starts.</summary>
        public bool Update(JumpParams p, bool held, Situation situation, double dt)
        {
            bool pressed = held && !wasHeld;
            wasHeld = held;
            if (situation.Grounded)
            {
                fromJump = false;
                airJumpsUsed = 0;
            }
            bool wanted = p.Speed > 0 && (pressed || bufferLeft > Maths.Expired);
            bool fromGround = wanted && (situation.CanJump || coyoteLeft > Maths.Expired);
            bool fromAir = wanted && pressed && !fromGround && airJumpsUsed < p.AirJumps;
            bufferLeft = Math.Max((pressed ? p.BufferTime : bufferLeft) - dt, 0);
            coyoteLeft = situation.CanJump && !fromJump ? p.CoyoteTime : Math.Max(coyoteLeft - dt, 0);
            if (!fromGround && !fromAir) return false;

            double kept = p.Impulse ? VerticalSpeed : 0;
            VerticalSpeed = kept + (fromAir ? AirJumpSpeed(p) : p.Speed + situation.PlatformRise);
            if (fromAir) airJumpsUsed++;
            coyoteLeft = bufferLeft = 0;
            fromJump = true;
            return true;
        }

        /// <summary>Applies gravity, and returns how far the body rises.</summary>
        public double Fall(JumpParams p, double dt)
        {
            if (p.Integration == JumpIntegration.Exact)
            {
                // Gravity is constant between these speeds, so the path is a chain of parabolas.
                double rise = FallUntil(p, p.ApexSpeed, ref dt) + FallUntil(p, 0, ref dt) +
                    FallUntil(p, -p.ApexSpeed, ref dt) + FallUntil(p, -p.MaxFallSpeed, ref dt);
                VerticalSpeed = Math.Max(VerticalSpeed, -p.MaxFallSpeed);
                return rise + VerticalSpeed * dt;
            }
            double before = VerticalSpeed;
            VerticalSpeed = Math.Max(before - GravityAt(p, before) * dt, -p.MaxFallSpeed);
            return (p.Integration == JumpIntegration.MoveFirst ? before : VerticalSpeed) * dt;
        }

        // Height goes with the square of the speed, so heights add when the squares do.
        double AirJumpSpeed(JumpParams p)
        {
            double rising = p.AirJumpAddsHeight && !p.Impulse ? Math.Max(VerticalSpeed, 0) : 0;
            return Math.Sqrt(Maths.Square(p.Speed * p.AirJumpScale) + Maths.Square(rising));
        }

        double FallUntil(JumpParams p, double change, ref double timeLeft)
        {
            double speed = VerticalSpeed;
            double until = Math.Max(change, -p.MaxFallSpeed);
            if (speed <= until || timeLeft <= 0) return 0;
            double gravity = GravityAt(p, (speed + until) / 2);
            bool reached = speed - gravity * timeLeft <= until;
            double time = reached ? (speed - until) / gravity : timeLeft;
            VerticalSpeed = reached ? until : speed - gravity * time;
            timeLeft -= time;
            return (speed - gravity * time / 2) * time;
        }

        double GravityAt(JumpParams p, double speed)
        {
            if (fromJump && wasHeld && Math.Abs(speed) < p.ApexSpeed) return p.Gravity * p.ApexGravity;
            if (speed <= 0) return p.Gravity * p.FallGravity;
            return fromJump && !wasHeld ? p.Gravity * p.ReleaseGravity : p.Gravity;
        }
    }
}
