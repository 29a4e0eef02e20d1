using UnityEngine;

namespace Feelbench
{
    /// <summary>Keys and mouse, from the Input Manager. For the Input System, write your own IHandsSource.</summary>
    [DefaultExecutionOrder(-20)]
    public sealed class FeelKeyboard : MonoBehaviour, IHandsSource
    {
        const double CountsPerUnit = 10; // the mouse axes' default sensitivity is 0.1

        public KeyCode jump = KeyCode.Space, run = KeyCode.LeftShift, dash = KeyCode.E, crouch = KeyCode.C;
        [Tooltip("A click captures the mouse. Turn this off to point for agents; the right button then looks.")]
        public bool locksCursor = true;

        Vec travel; // mouse counts in X and Y, and wheel notches in Z
        Vec target, pointer;
        bool jumpTapped, dashTapped; // so that a tap between two ticks is not lost

        public Hands Read(double dt, int ticksLeft)
        {
            Vec share = travel / ticksLeft;
            var hands = new Hands
            {
                MoveX = Input.GetAxisRaw("Horizontal"),
                MoveY = Input.GetAxisRaw("Vertical"),
                LookX = share.X / dt,
                LookY = share.Y / dt,
                Zoom = share.Z / dt,
                Jump = jumpTapped || Input.GetKey(jump),
                Run = Input.GetKey(run),
                Dash = dashTapped || Input.GetKey(dash),
                Crouch = Input.GetKey(crouch),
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
            jumpTapped |= Input.GetKeyDown(jump);
            dashTapped |= Input.GetKeyDown(dash);
            if (locksCursor && Input.GetMouseButtonDown(0)) Cursor.lockState = CursorLockMode.Locked;
            if (Input.GetKeyDown(KeyCode.Escape)) Cursor.lockState = CursorLockMode.None;
            if (Cursor.lockState == CursorLockMode.Locked || Input.GetMouseButton(1))
                travel += new Vec(Input.GetAxisRaw("Mouse X"), -Input.GetAxisRaw("Mouse Y"), 0) * CountsPerUnit;
            travel += new Vec(0, 0, Input.mouseScrollDelta.y);

            RaycastHit hit;
            if (locksCursor || Camera.main == null) return;
            if (!Physics.Raycast(Camera.main.ScreenPointToRay(Input.mousePosition), out hit)) return;
            pointer = hit.point.ToFeelbench().Flat;
            if (Input.GetMouseButtonDown(0)) target = pointer;
        }
    }
}
