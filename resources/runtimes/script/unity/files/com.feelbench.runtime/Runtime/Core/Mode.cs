namespace Feelbench
{
    public enum Mode { Idle, Walk, Run, Back, Crouch, Dash, Jump, Fall, Land, Slide }

    /// <summary>All that the state machine looks at, taken after the body has moved.</summary>
    public struct ModeFacts
    {
        const double LandingSeconds = 0.15;
        const double RestingSpeed = 0.1;

        public bool Grounded, Landed, Steep, Crouched, Dashing, Running;
        public double Speed, ForwardSpeed, VerticalSpeed;

        /// <summary>The state after one that has lasted this many seconds.</summary>
        public Mode Next(Mode mode, double time)
        {
            if (Dashing) return Mode.Dash;
            if (!Grounded && VerticalSpeed > 0) return Mode.Jump;
            if (!Grounded) return Steep ? Mode.Slide : Mode.Fall;
            if (Crouched) return Mode.Crouch;
            if (Landed || (mode == Mode.Land && time < LandingSeconds - Maths.Expired)) return Mode.Land;
            if (Speed < RestingSpeed) return Mode.Idle;
            if (ForwardSpeed < -Speed / 2) return Mode.Back;
            return Running ? Mode.Run : Mode.Walk;
        }
    }
}
