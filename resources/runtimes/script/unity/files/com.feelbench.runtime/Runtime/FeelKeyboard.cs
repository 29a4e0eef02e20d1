using UnityEngine;

namespace Feelbench
{
    /// <summary>Keys and mouse, from the Input System or the Input Manager.</summary>
    [DefaultExecutionOrder(-20)]
    public sealed class FeelKeyboard : MonoBehaviour, IHandsSource
    {
        public KeyCode jump = KeyCode.Space, run = KeyCode.LeftShift, dash = KeyCode.E, crouch = KeyCode.C;
        [Tooltip("A click captures the mouse. Turn this off to point for agents; the right button then looks.")]
        public bool locksCursor = true;

        Vec travel; // mouse counts in X and Y, and wheel notches in Z
        Vec target, pointer;
        bool jumpTapped, dashTapped; // so that a tap between two ticks is not lost

        public Hands Read(double dt, int ticksLeft)
        {
            Vec share = travel / ticksLeft;
            Vector2 stick = Devices.Move(true, -1);
            var hands = new Hands
            {
                MoveX = stick.x,
                MoveY = stick.y,
                LookX = share.X / dt,
                LookY = share.Y / dt,
                Zoom = share.Z / dt,
                Jump = jumpTapped || Devices.IsDown(jump),
                Run = Devices.IsDown(run),
                Dash = dashTapped || Devices.IsDown(dash),
                Crouch = Devices.IsDown(crouch),
                Target = target,
                Cursor = pointer,
            };
            travel -= share;
            jumpTapped = dashTapped = false;
            return hands;
        }

        void Awake() => target = pointer = transform.position.ToFeelbench().Flat;

        void Update()
        {
            jumpTapped |= Devices.WentDown(jump);
            dashTapped |= Devices.WentDown(dash);
            if (locksCursor && Devices.WentDown(KeyCode.Mouse0)) Cursor.lockState = CursorLockMode.Locked;
            if (Devices.WentDown(KeyCode.Escape)) Cursor.lockState = CursorLockMode.None;
            if (Cursor.lockState == CursorLockMode.Locked || Devices.IsDown(KeyCode.Mouse1))
                travel += new Vec(Devices.MouseTravel.x, -Devices.MouseTravel.y, 0);
            travel += new Vec(0, 0, Devices.Notches);

            RaycastHit hit;
            if (locksCursor || Camera.main == null) return;
            var pixel = new Vector3(Devices.Pointer.x, Devices.Pointer.y, 0);
            if (!Physics.Raycast(Camera.main.ScreenPointToRay(pixel), out hit)) return;
            pointer = hit.point.ToFeelbench().Flat;
            if (Devices.WentDown(KeyCode.Mouse0)) target = pointer;
        }
    }
}
