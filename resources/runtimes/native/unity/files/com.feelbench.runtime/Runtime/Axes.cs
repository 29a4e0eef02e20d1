using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>The kernel's (x, y, z) is Unity's (x, y, -z), and yaw and pitch change sign.</summary>
    public static class Axes
    {
        public static Vec3 ToKernel(this Vector3 v) => new Vec3(v.x, v.y, -v.z);
        public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)-v.Z);
        /// <summary>A size has no direction.</summary>
        public static Vec3 Size(Vector3 v) => new Vec3(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
        public static Quaternion Rotation(double yaw, double pitch = 0) =>
            Quaternion.Euler((float)-pitch, (float)-yaw, 0);

        public static Placement Pose(Vector3 position, Quaternion q) => new Placement
        {
            Position = position.ToKernel(),
            Rotation = new Quat { X = -q.x, Y = -q.y, Z = q.z, W = q.w },
        };
    }
}
