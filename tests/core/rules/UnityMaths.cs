using System;

// Stands in for the part of Unity that a rule's code uses.
namespace UnityEngine
{
    public static class Mathf
    {
        public const float PI = MathF.PI, Deg2Rad = PI / 180, Rad2Deg = 180 / PI;
        public static readonly Func<float, float> Abs = MathF.Abs, Floor = MathF.Floor, Sqrt = MathF.Sqrt,
            Exp = MathF.Exp, Log = MathF.Log, Sin = MathF.Sin, Cos = MathF.Cos, Tan = MathF.Tan, Asin = MathF.Asin,
            Acos = MathF.Acos, Atan = MathF.Atan;
        public static readonly Func<float, float, float> Min = MathF.Min, Max = MathF.Max, Pow = MathF.Pow,
            Atan2 = MathF.Atan2;
        public static float Clamp(float x, float low, float high) => Min(Max(x, low), high);
        public static float LerpUnclamped(float a, float b, float share) => a + (b - a) * share;
    }

    // The test makes Vector2 and Vector3 of what follows.
    public struct VectorN
    {
        public float x, y, z;

        public VectorN(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }

        public static VectorN zero => new VectorN();
        public float magnitude => Mathf.Sqrt(Dot(this, this));
        public VectorN normalized => magnitude > 1e-5f ? this / magnitude : zero;
        public static float Dot(VectorN a, VectorN b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static float Distance(VectorN a, VectorN b) => (a - b).magnitude;
        public static VectorN Cross(VectorN a, VectorN b) =>
            new VectorN(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static VectorN ClampMagnitude(VectorN v, float most) => v.magnitude > most ? v.normalized * most : v;
        public static VectorN LerpUnclamped(VectorN a, VectorN b, float share) => a + (b - a) * share;
        public static VectorN operator +(VectorN a, VectorN b) => new VectorN(a.x + b.x, a.y + b.y, a.z + b.z);
        public static VectorN operator -(VectorN a, VectorN b) => a + -b;
        public static VectorN operator -(VectorN v) => -1 * v;
        public static VectorN operator *(float k, VectorN v) => v * k;
        public static VectorN operator *(VectorN v, float k) => new VectorN(k * v.x, k * v.y, k * v.z);
        public static VectorN operator /(VectorN v, float k) => v * (1 / k);
    }
}
