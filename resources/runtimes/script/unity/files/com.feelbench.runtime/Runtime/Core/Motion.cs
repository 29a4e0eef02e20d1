using System;

namespace Feelbench
{
    /// <summary>What a character knows of its surroundings as a tick begins.</summary>
    public struct Situation
    {
        public bool Grounded, CanJump, Crouched;
        public double LookYaw;
        /// <summary>The upward speed that a jump inherits.</summary>
        public double PlatformRise;
    }

    /// <summary>What a character wants from one tick. Collision decides what it gets.</summary>
    public struct Intent
    {
        public Vec Displacement, Velocity;
        /// <summary>The velocity that the stick asks for.</summary>
        public Vec Wanted;
        public bool Jumped, Dashed;
    }

    /// <summary>Turns input into a wanted displacement. It knows nothing of the level.</summary>
    public sealed class Motion
    {
        Vec rampedAxes;
        Vec wall; // the normal of what blocked the last tick, or zero
        SmoothedVec velocity;
        Smoothed yaw;
        double wantedYaw;

        public Motion(double startYaw)
        {
            yaw.Value = wantedYaw = startYaw;
        }

        public Jump Jump { get; } = new Jump();
        public Dash Dash { get; } = new Dash();
        /// <summary>Not wrapped.</summary>
        public double Yaw => yaw.Value;

        public Intent Plan(Preset preset, Hands hands, Situation situation)
        {
            MoveParams move = preset.Move;
            DashParams dash = preset.Dash;
            double dt = preset.Dt;
            Vec axes = ReadStick(preset.Stick, hands, dt);
            double turn = TurnBody(move, axes, situation.LookYaw, dt);
            bool fromBody = move.Controls == Controls.Tank || move.AlongFacing;
            Vec wished = WishedDirection(move, axes, Maths.Heading(fromBody ? Yaw : situation.LookYaw));
            double speed = TopSpeed(move, axes, hands.Run, situation.Crouched);
            var intent = new Intent { Wanted = wished * speed };

            intent.Jumped = Jump.Update(preset.Jump, hands.Jump, situation, dt);
            double bursting = Dash.Update(dash, hands.Dash, wished.UnitOr(Maths.Heading(Yaw)), dt);
            intent.Dashed = Dash.Started;
            double gain = Dash.Active && dash.Mode == DashMode.Held ? dash.Multiplier : 1;
            Vec burst = Dash.Direction * dash.Speed;
            if (bursting > 0) velocity = new SmoothedVec(burst.Limited(speed));

            double steered = dt - bursting > Maths.Expired ? dt - bursting : 0;
            Vec pace = steered > 0 ? RunGroundModel(move, intent.Wanted, situation.Grounded, turn, steered) : Vec.Zero;
            wall = Vec.Zero;
            bool hovers = bursting > 0 && dash.Hover && !intent.Jumped && (intent.Dashed || Jump.VerticalSpeed <= 0);
            if (hovers) Jump.VerticalSpeed = 0;
            double rise = Jump.Fall(preset.Jump, hovers ? steered : dt);
            intent.Displacement = (burst * bursting + pace * (gain * steered)).WithY(rise);
            intent.Velocity = (steered > 0 ? velocity.Value * gain : burst).WithY(Jump.VerticalSpeed);
            return intent;
        }

        /// <summary>Tells the ground model what walls took away, so that it builds no speed against them.</summary>
        public void AbsorbPush(Vec push)
        {
            velocity = new SmoothedVec(velocity.Value.Clipped(push.Unit), velocity.Rate.Clipped(push.Unit));
            wall = push.Unit;
        }

        // X is right and Y is forward.
        Vec ReadStick(StickParams p, Hands hands, double dt)
        {
            rampedAxes = new Vec(Ramp(p, rampedAxes.X, hands.MoveX, dt), Ramp(p, rampedAxes.Y, hands.MoveY, dt), 0);
            double travel = rampedAxes.Length;
            if (travel <= p.DeadZone) return Vec.Zero;
            if (travel >= 1) return p.Normalize ? rampedAxes / travel : rampedAxes;
            return rampedAxes * (Math.Pow((travel - p.DeadZone) / (1 - p.DeadZone), p.Curve) / travel);
        }

        static double Ramp(StickParams p, double axis, double stick, double dt)
        {
            double goal = Maths.Clamp(stick, -1, 1);
            return p.RampTime > 0 ? Maths.MoveToward(axis * goal < 0 ? 0 : axis, goal, dt / p.RampTime) : goal;
        }

        double TurnBody(MoveParams p, Vec axes, double lookYaw, double dt)
        {
            double before = Yaw;
            if (p.Controls == Controls.Tank)
                wantedYaw -= axes.X * p.TurnSpeed * dt;
            else if (p.Controls == Controls.MouseTurn)
                wantedYaw += Maths.WrapDegrees(lookYaw - wantedYaw);
            else if (!axes.IsZero)
                wantedYaw = before + Maths.ShortestTurn(before, lookYaw + Maths.YawOf(new Vec(axes.X, 0, -axes.Y)));
            yaw.Approach(wantedYaw, p.TurnSmoothing, dt);
            return Yaw - before;
        }

        static Vec WishedDirection(MoveParams p, Vec axes, Vec forward)
        {
            if (p.Controls == Controls.Tank) return forward * axes.Y;
            if (p.Controls == Controls.CameraRelative && p.AlongFacing) return forward * axes.Length;
            return forward * axes.Y + forward.Right * axes.X;
        }

        static double TopSpeed(MoveParams p, Vec axes, bool running, bool crouched)
        {
            double walking = p.WalkSpeed * (crouched ? p.CrouchScale : 1);
            double forward = running && !crouched ? p.RunSpeed : walking;
            if (p.Controls == Controls.CameraRelative || axes.Y >= 0) return forward;
            double backward = p.Controls == Controls.Tank ? 1 : -axes.Y / axes.Length;
            return forward + (walking * p.BackScale - forward) * backward;
        }

        // Returns the velocity to move by.
        Vec RunGroundModel(MoveParams p, Vec wanted, bool grounded, double turn, double dt)
        {
            double swing = p.AlongFacing ? turn : 0;
            velocity = new SmoothedVec(velocity.Value.Turned(swing), velocity.Rate.Turned(swing));
            SmoothedVec halfway = velocity;
            GroundModels.Approach(p, ref velocity, wanted, grounded, dt, wall);
            if (p.Integration == MoveIntegration.Stepped) return velocity.Value;
            GroundModels.Approach(p, ref halfway, wanted, grounded, dt / 2, wall);
            return halfway.Value.Turned(-swing / 2);
        }
    }
}
