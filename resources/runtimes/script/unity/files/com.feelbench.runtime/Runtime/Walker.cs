using System;

namespace Feelbench
{
    /// <summary>One tick of the player, or of an agent that drives the same controller.</summary>
    public sealed class Walker
    {
        readonly FeelBody body;
        readonly Motion motion;
        double modeTime;

        public Walker(FeelBody body, double yaw)
        {
            this.body = body;
            motion = new Motion(yaw);
            FloorHeight = body.Feet.Y;
            Mode = body.Grounded ? Mode.Idle : Mode.Fall;
        }

        public Vec Velocity { get; private set; }
        public Intent Intent { get; private set; }
        public Mode Mode { get; private set; }
        public bool Landed { get; private set; }
        /// <summary>Of the ground that it last stood on, or of its feet if they are lower.</summary>
        public double FloorHeight { get; private set; }
        public double Yaw => motion.Yaw;

        public void Step(Preset preset, Hands hands, double lookYaw)
        {
            bool grounded = body.Grounded;
            body.Crouch(hands.Crouch);
            bool canJump = preset.Jump.GroundRay > 0 ? RayFindsGround(preset) : grounded;
            var at = new Situation
            {
                Grounded = grounded, CanJump = canJump, Crouched = body.Crouched, LookYaw = lookYaw,
            };
            Intent = motion.Plan(preset, hands, at);
            body.Move(Intent.Displacement, Intent.Jumped);

            Jump jump = motion.Jump;
            motion.AbsorbPush(body.Push);
            if (body.Grounded || (grounded && !Intent.Jumped)) jump.VerticalSpeed = 0;
            else if (body.HitCeiling) jump.VerticalSpeed = Math.Min(jump.VerticalSpeed, 0);
            Velocity = Intent.Velocity.Flat.Clipped(body.Push.Unit).WithY(jump.VerticalSpeed);
            Landed = body.Grounded && (!grounded || Intent.Jumped);
            FloorHeight = body.Grounded ? body.Feet.Y : Math.Min(FloorHeight, body.Feet.Y);
            UpdateMode(preset, hands);
        }

        bool RayFindsGround(Preset preset)
        {
            Vec center = body.Feet + Vec.Up * (preset.Body.CapsuleHeight(body.Crouched) / 2);
            return LevelQueries.Cast(center, Vec.Up * -preset.Jump.GroundRay, 0, body.level).HasValue;
        }

        void UpdateMode(Preset preset, Hands hands)
        {
            double speed = Velocity.Flat.Length;
            var facts = new ModeFacts
            {
                Grounded = body.Grounded,
                Landed = Landed,
                Steep = body.Steep,
                Crouched = body.Crouched,
                Dashing = motion.Dash.Active && speed > 0,
                Running = hands.Run,
                Speed = speed,
                ForwardSpeed =
                    preset.Move.Controls == Controls.CameraRelative ? speed : Velocity.Dot(Maths.Heading(Yaw)),
                VerticalSpeed = Velocity.Y,
            };
            Mode next = facts.Next(Mode, modeTime + preset.Dt);
            modeTime = next == Mode ? modeTime + preset.Dt : 0;
            Mode = next;
        }
    }
}
