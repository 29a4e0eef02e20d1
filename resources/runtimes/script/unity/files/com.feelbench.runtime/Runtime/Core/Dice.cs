using System;

namespace Feelbench
{
    /// <summary>Randomness without state: a value depends only on its keys.</summary>
    public static class Dice
    {
        public static uint Key(uint key, int part) => unchecked(Scramble(Scramble(key) + (uint)part + 0x9e3779b9));

        /// <summary>From 0 up to 1.</summary>
        public static double Unit(uint key, int draw) => Key(key, draw) / 4294967296.0;

        /// <summary>A smooth curve from -1 to 1 that takes a new value at each whole time.</summary>
        public static double Noise(uint key, double time)
        {
            int whole = (int)Math.Floor(time);
            double part = time - whole;
            double from = Unit(key, whole);
            return 2 * (from + (Unit(key, whole + 1) - from) * part * part * (3 - 2 * part)) - 1;
        }

        static uint Scramble(uint bits)
        {
            bits = unchecked((bits ^ (bits >> 16)) * 0x45d9f3b);
            bits = unchecked((bits ^ (bits >> 16)) * 0x45d9f3b);
            return bits ^ (bits >> 16);
        }
    }
}
