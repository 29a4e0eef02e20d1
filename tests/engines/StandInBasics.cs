using System;

// The plain values and attributes that both stand-ins for Unity have.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 zero => new Vector3();
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
        public static Vector3 Along(int axis) => new Vector3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float share) => a + (b - a) * share;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 v, float scale) => new Vector3(v.x * scale, v.y * scale, v.z * scale);
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => base.Equals(other);
        public override int GetHashCode() => x.GetHashCode();
    }

    public struct LayerMask
    {
        public int value;
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }

    public enum QueryTriggerInteraction { Ignore }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type type, Type other = null) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
}
