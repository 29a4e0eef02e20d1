using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>A box that stops nothing, and changes what a character does in it. It is read when enabled.</summary>
    public sealed class FeelVolume : MonoBehaviour
    {
        public enum Kind { Zone, Water, Ladder, Pad, Goal }

        public Kind kind;
        [Tooltip("For a modifier's volume:NAME.")]
        public string volumeName = "";
        public Vector3 size = new Vector3(1, 1, 1);
        [Tooltip("The velocity that a pad gives, in the world.")]
        public Vector3 launch;

        Kernel kernel;
        int id;

        void OnEnable()
        {
            kernel = FeelWorld.Instance.Kernel;
            var def = new VolumeDef
            {
                Kind = (int)kind,
                Pose = Axes.Pose(transform.position, transform.rotation),
                BoxSize = Axes.Size(Vector3.Scale(size, transform.lossyScale)),
                Launch = launch.ToKernel(),
            };
            id = kernel.AddVolume(def, volumeName);
        }

        void OnDisable()
        {
            if (id != 0) kernel.Check(Native.fb_remove(kernel, id));
            id = 0;
        }
    }
}
