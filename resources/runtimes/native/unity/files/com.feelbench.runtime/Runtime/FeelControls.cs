using UnityEngine;

namespace Feelbench
{
    /// <summary>Keys, mouse and a gamepad, from the Input System or the Input Manager.</summary>
    public sealed class FeelControls : MonoBehaviour, IFeelControls
    {
        [System.Serializable]
        public struct Binding
        {
            public string button;
            public KeyCode key;
        }

        [Tooltip("Turn this off for a second player.")]
        public bool keyboardAndMouse = true;
        [Tooltip("The gamepad's number, or -1 for none.")]
        public int pad;
        [Tooltip("A click captures the mouse. With this off, drag the right button to look.")]
        public bool locksCursor = true;
        public Binding[] bindings =
        {
            Bind("jump", KeyCode.Space), Bind("run", KeyCode.LeftShift), Bind("dash", KeyCode.E),
            Bind("crouch", KeyCode.C), Bind("aim", KeyCode.Q), Bind("lock", KeyCode.T),
            Bind("action_1", KeyCode.Alpha1), Bind("action_2", KeyCode.Alpha2), Bind("action_3", KeyCode.Alpha3),
            Bind("action_4", KeyCode.Alpha4),
        };

        // Since the last tick, so that a tap between two ticks is not lost.
        FeelInput gathered;

        public FeelInput Read(float seconds)
        {
            FeelInput input = gathered;
            gathered = new FeelInput();
            input.Move = Devices.Move(keyboardAndMouse, pad);
            input.Look = new Vector2(input.Look.x / seconds, input.Look.y / seconds);
            input.LookStick = Devices.LookStick(pad);
            input.Zoom /= seconds;
            input.LookYaw = Camera.main != null ? Camera.main.transform.eulerAngles.y : 0;
            foreach (Binding binding in bindings)
                if ((keyboardAndMouse && Devices.IsDown(binding.key)) || Devices.IsPadDown(pad, binding.button))
                    input.Hold(binding.button);
            return input;
        }

        static Binding Bind(string button, KeyCode key) => new Binding { button = button, key = key };

        void Update()
        {
            if (!keyboardAndMouse) return;
            foreach (Binding binding in bindings)
                if (Devices.WentDown(binding.key)) gathered.Hold(binding.button);
            if (locksCursor && Devices.WentDown(KeyCode.Mouse0)) Cursor.lockState = CursorLockMode.Locked;
            if (locksCursor && Devices.WentDown(KeyCode.Escape)) Cursor.lockState = CursorLockMode.None;
            gathered.Zoom += Devices.Notches;
            if (Cursor.lockState != CursorLockMode.Locked && !Devices.IsDown(KeyCode.Mouse1)) return;
            gathered.Look.x += Devices.MouseTravel.x;
            gathered.Look.y += Devices.MouseTravel.y;
        }
    }
}
