namespace Feelbench
{
    /// <summary>What the player's hands do during one tick.</summary>
    public struct Hands
    {
        /// <summary>From -1 to 1. Right and forward are positive.</summary>
        public double MoveX, MoveY;
        /// <summary>Mouse counts a second. Right and down are positive.</summary>
        public double LookX, LookY;
        /// <summary>Wheel notches a second. Inward is positive.</summary>
        public double Zoom;
        public bool Jump, Run, Dash, Crouch;
        /// <summary>On the ground: the point that agents were sent to, and the point under the mouse.</summary>
        public Vec Target, Cursor;
    }
}
