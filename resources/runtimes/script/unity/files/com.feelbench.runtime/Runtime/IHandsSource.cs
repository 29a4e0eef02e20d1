namespace Feelbench
{
    /// <summary>Put a component that has this beside a FeelCharacter to control it.</summary>
    public interface IHandsSource
    {
        /// <summary>The input for one tick. Share a frame's mouse travel among the ticks that it has left.</summary>
        Hands Read(double dt, int ticksLeft);
    }
}
