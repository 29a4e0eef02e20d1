using UnityEngine;

namespace Feelbench
{
    /// <summary>Unity is left-handed and faces +Z, so Z and the angles change sign. Nothing else converts.</summary>
    public static class Axes
    {
        public static Vector3 ToUnity(this Vec v) => new Vector3((float)v.X, (float)v.Y, (float)-v.Z);
        public static Vec ToFeelbench(this Vector3 v) => new Vec(v.x, v.y, -v.z);
        public static Quaternion Rotation(double yaw, double pitch = 0) =>
            Quaternion.Euler((float)-pitch, (float)-yaw, 0);
        public static double YawOf(Transform transform) => Maths.WrapDegrees(-transform.eulerAngles.y);
    }
}
