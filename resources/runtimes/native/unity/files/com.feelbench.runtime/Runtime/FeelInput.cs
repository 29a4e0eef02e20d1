using System;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>What a player, an AI or a network asks of a character.</summary>
    public struct FeelInput
    {
        /// <summary>From -1 to 1. Right and forward are positive.</summary>
        public Vector2 Move;
        /// <summary>Degrees about Y. The stick's forward, for a character with no FeelCamera.</summary>
        public float LookYaw;
        /// <summary>Mouse counts a second, and the look stick from -1 to 1. Right and up are positive.</summary>
        public Vector2 Look, LookStick;
        /// <summary>Wheel notches a second. Inward is positive.</summary>
        public float Zoom;
        /// <summary>A bit for each of Kernel.Buttons that is held.</summary>
        public uint Buttons;

        /// <summary>By name: jump, run, dash, crouch, aim, lock, action_1 and so on.</summary>
        public void Hold(string button, bool held = true)
        {
            int bit = Array.IndexOf(Kernel.Buttons, button);
            if (bit < 0)
                throw new FeelException($"'{button}' is not one of the buttons {string.Join(", ", Kernel.Buttons)}");
            Buttons = held ? Buttons | 1u << bit : Buttons & ~(1u << bit);
        }
    }

    /// <summary>A component beside a FeelCharacter that is asked on each tick, while it is enabled.</summary>
    public interface IFeelControls
    {
        bool isActiveAndEnabled { get; }
        FeelInput Read(float seconds);
    }
}
