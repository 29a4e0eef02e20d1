using System.Collections.Generic;

// Declarations that stand in for both of Unity's input systems. A key is down while it is in Input.Held.
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }
    }

    public enum KeyCode
    {
        Space, LeftShift, A, C, D, E, Q, S, T, W, Alpha1, Alpha2, Alpha3, Alpha4, Escape, Mouse0, Mouse1,
        UpArrow, DownArrow, LeftArrow, RightArrow,
    }

    public enum CursorLockMode { None, Locked }
    public static class Cursor { public static CursorLockMode lockState; }

    public static class Input
    {
        public static readonly HashSet<string> Held = new HashSet<string>();
        public static Vector3 mousePosition;
        public static Vector2 mouseScrollDelta;
        public static float GetAxisRaw(string axis) => Use(axis == "Vertical" && Held.Contains("W")) ? 1 : 0;
        public static bool GetKey(KeyCode key) => Use(Held.Contains(key.ToString().Replace("Alpha", "Digit")));
        public static bool GetKeyDown(KeyCode key) => Use(false);
        public static bool GetButton(string button) => Use(false);

#if ENABLE_INPUT_SYSTEM
        static bool Use(bool answer) { throw new System.InvalidOperationException("the Input Manager is off"); }
#else
        static bool Use(bool answer) => answer;
#endif
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public sealed class ButtonControl { public bool isPressed, wasPressedThisFrame; }

    public sealed class Vector2Control
    {
        public Vector2 ReadValue() => new Vector2();
        public Vector2 ReadUnprocessedValue() => new Vector2();
    }
}

namespace UnityEngine.InputSystem
{
    using Controls;

    public enum Key
    {
        None, Space, LeftShift, A, C, D, E, Q, S, T, W, Digit1, Digit2, Digit3, Digit4, Escape,
        UpArrow, DownArrow, LeftArrow, RightArrow,
    }

    public sealed class Keyboard
    {
        public static Keyboard current = new Keyboard();
        public ButtonControl this[Key key] => new ButtonControl { isPressed = Input.Held.Contains(key.ToString()) };
    }

    public sealed class Mouse
    {
        public static Mouse current;
        public Vector2Control position, delta, scroll;
        public ButtonControl leftButton, rightButton;
    }

    public sealed class Gamepad
    {
        public static List<Gamepad> all = new List<Gamepad>();
        public Vector2Control leftStick, rightStick;
        public ButtonControl buttonSouth, buttonEast, buttonWest, leftTrigger, rightTrigger;
        public ButtonControl leftStickButton, rightStickButton;
    }
}
