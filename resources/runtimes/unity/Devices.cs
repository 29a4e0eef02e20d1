using UnityEngine;
#if ENABLE_INPUT_SYSTEM && FEELBENCH_INPUT_SYSTEM
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
#endif

namespace Feelbench
{
    /// <summary>The keyboard, the mouse and gamepads, through whichever input system the project has on.</summary>
    static class Devices
    {
#if ENABLE_INPUT_SYSTEM && FEELBENCH_INPUT_SYSTEM
        public static bool IsDown(KeyCode key) => KeyOf(key)?.isPressed ?? false;
        public static bool WentDown(KeyCode key) => KeyOf(key)?.wasPressedThisFrame ?? false;
        public static Vector2 Pointer => Mouse.current?.position.ReadValue() ?? new Vector2();
        /// <summary>Counts in this frame. Right and up are positive.</summary>
        public static Vector2 MouseTravel => Mouse.current?.delta.ReadValue() ?? new Vector2();
        // A notch is 120 on Windows in older versions, and otherwise 1.
        public static float Notches => System.Math.Sign(Mouse.current?.scroll.ReadValue().y ?? 0);

        public static Vector2 Move(bool keys, int pad)
        {
            Vector2 stick = PadAt(pad)?.leftStick.ReadUnprocessedValue() ?? new Vector2();
            if (!keys) return stick;
            stick.x += Held(KeyCode.D, KeyCode.RightArrow) - Held(KeyCode.A, KeyCode.LeftArrow);
            stick.y += Held(KeyCode.W, KeyCode.UpArrow) - Held(KeyCode.S, KeyCode.DownArrow);
            return stick;
        }

        public static Vector2 LookStick(int pad) => PadAt(pad)?.rightStick.ReadValue() ?? new Vector2();

        public static bool IsPadDown(int number, string button)
        {
            Gamepad pad = PadAt(number);
            if (pad == null) return false;
            switch (button)
            {
                case "jump": return pad.buttonSouth.isPressed;
                case "crouch": return pad.buttonEast.isPressed;
                case "dash": return pad.buttonWest.isPressed;
                case "run": return pad.rightTrigger.isPressed;
                case "aim": return pad.leftTrigger.isPressed;
                case "lock": return pad.rightStickButton.isPressed;
                case "action_1": return pad.leftStickButton.isPressed;
                default: return false;
            }
        }

        static float Held(KeyCode key, KeyCode other) => IsDown(key) || IsDown(other) ? 1 : 0;
        static Gamepad PadAt(int number) => number >= 0 && number < Gamepad.all.Count ? Gamepad.all[number] : null;

        static ButtonControl KeyOf(KeyCode code)
        {
            if (code == KeyCode.Mouse0) return Mouse.current?.leftButton;
            if (code == KeyCode.Mouse1) return Mouse.current?.rightButton;
            string name = code.ToString().Replace("Alpha", "Digit").Replace("Control", "Ctrl")
                .Replace("Keypad", "Numpad").Replace("Return", "Enter");
            Key key;
            return System.Enum.TryParse(name, true, out key) && key != Key.None ? Keyboard.current?[key] : null;
        }
#else
        const float CountsPerUnit = 10; // the mouse axes' default sensitivity is 0.1

        public static bool IsDown(KeyCode key) => Input.GetKey(key);
        public static bool WentDown(KeyCode key) => Input.GetKeyDown(key);
        public static Vector2 Pointer => new Vector2(Input.mousePosition.x, Input.mousePosition.y);
        /// <summary>Counts in this frame. Right and up are positive.</summary>
        public static Vector2 MouseTravel =>
            new Vector2(Input.GetAxisRaw("Mouse X") * CountsPerUnit, Input.GetAxisRaw("Mouse Y") * CountsPerUnit);
        public static float Notches => Input.mouseScrollDelta.y;

        // The Input Manager's own axes join the keys and every gamepad, and it has none for the rest of a gamepad.
        public static Vector2 Move(bool keys, int pad) =>
            keys ? new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical")) : new Vector2();
        public static Vector2 LookStick(int pad) => new Vector2();
        public static bool IsPadDown(int pad, string button) => pad == 0 && button == "jump" && Input.GetButton("Jump");
#endif
    }
}
