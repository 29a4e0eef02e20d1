using UnityEngine;

namespace Feelbench
{
    /// <summary>Shows a character's camera rig, smoothly between ticks.</summary>
    [RequireComponent(typeof(Camera))]
    public sealed class FeelCamera : MonoBehaviour
    {
        public FeelCharacter character;

        Camera lens;

        /// <summary>How solid the character should be drawn, from 0 to 1.</summary>
        public float Opacity { get; private set; } = 1;

        void Awake() => lens = GetComponent<Camera>();

        void LateUpdate()
        {
            if (character == null || character.Rig == null) return;
            View from = character.LastView, to = character.Rig.View;
            double blend = character.Blend;
            double yaw = from.Yaw + Maths.WrapDegrees(to.Yaw - from.Yaw) * blend;
            transform.position = (from.Eye + (to.Eye - from.Eye) * blend).ToUnity();
            transform.rotation = Axes.Rotation(yaw, from.Pitch + (to.Pitch - from.Pitch) * blend);
            lens.fieldOfView = (float)(from.Fov + (to.Fov - from.Fov) * blend);
            Opacity = (float)to.Opacity;
        }
    }
}
