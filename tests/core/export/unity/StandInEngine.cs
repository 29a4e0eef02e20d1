using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    // The few declarations that the components use, over a level of upright boxes. This is not Unity: a capsule and a
    // sphere collide as the boxes round them, and no step is climbed.

    public struct Ray { }
    public struct Bounds { public Vector3 center, extents; }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public struct RaycastHit
    {
        public Collider collider;
        public Vector3 point, normal;
        public float distance;
    }

    [Flags] public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public class Object
    {
        public string name;
        public static GameObject Instantiate(GameObject original, Transform parent) => new GameObject(original.name);
    }

    public sealed class TextAsset : Object { public string text; }

    public sealed class GameObject : Object
    {
        readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            components.Add(component);
            return component;
        }

        public void SendMessage(string method, params object[] arguments)
        {
            const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
            foreach (Component component in components.ToArray())
                component.GetType().GetMethod(method, hidden)?.Invoke(component, arguments);
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
    }

    public class MonoBehaviour : Component { public bool enabled = true; }

    public sealed class Transform : Component
    {
        public Vector3 position;
        public Quaternion rotation;
        public Vector3 eulerAngles => rotation.eulerAngles;
        public void SetParent(Transform parent) { }
        public Vector3 TransformPoint(Vector3 point) => point + position;
        public Vector3 InverseTransformPoint(Vector3 point) => point - position;
    }

    public sealed class Camera : Component
    {
        public static Camera main;
        public float fieldOfView;
        public Ray ScreenPointToRay(Vector3 point) => new Ray();
    }

    public class Collider : Component { public Bounds bounds; }
    public sealed class CapsuleCollider : Collider { }
    public sealed class SphereCollider : Collider { }

    public sealed class ControllerColliderHit
    {
        public Transform transform;
        public Vector3 point, normal;
    }

    public sealed class CharacterController : Collider
    {
        public float minMoveDistance, skinWidth, slopeLimit, stepOffset, radius, height;
        public Vector3 center;

        Vector3 Middle => transform.position + center;
        Vector3 Reach => new Vector3(radius + skinWidth, height / 2 + skinWidth, radius + skinWidth);

        public CollisionFlags Move(Vector3 motion)
        {
            // As with Unity's overlap recovery, nothing stands in the way of this push.
            Collider pusher = Physics.Boxes.OrderByDescending(box => Physics.Depth(box, Middle, Reach)).First();
            if (Physics.Depth(pusher, Middle, Reach) > Physics.Graze)
                transform.position += Physics.WayOut(pusher, Middle, Reach) * Physics.Depth(pusher, Middle, Reach);
            return Slide(0, motion.x) | Slide(2, motion.z) | Slide(1, motion.y);
        }

        CollisionFlags Slide(int axis, float distance)
        {
            Vector3 way = Vector3.Along(axis) * Math.Sign(distance);
            RaycastHit[] hits = Physics.Sweep(Middle, Reach, way, Math.Abs(distance))
                .Where(hit => hit.normal[axis] * distance < 0).OrderBy(hit => hit.distance).ToArray();
            transform.position += way * (hits.Length > 0 ? hits[0].distance : Math.Abs(distance));
            if (hits.Length == 0) return CollisionFlags.None;
            var touch = new ControllerColliderHit { transform = hits[0].collider.transform, normal = hits[0].normal };
            gameObject.SendMessage("OnControllerColliderHit", touch);
            return axis != 1 ? CollisionFlags.Sides : distance < 0 ? CollisionFlags.Below : CollisionFlags.Above;
        }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;
        internal const float Graze = 1e-4f;
        static readonly int[] Axes = { 0, 1, 2 };

        public static List<Collider> Boxes { get; } = new List<Collider>();

        public static void SyncTransforms() { }
        public static void IgnoreCollision(Collider first, Collider second) { }
        public static bool CheckSphere(Vector3 at, float radius, int layers, QueryTriggerInteraction _) =>
            Boxes.Any(box => Depth(box, at, new Vector3(radius, radius, radius)) > 0);

        public static bool Raycast(Ray ray, out RaycastHit hit)
        {
            hit = new RaycastHit();
            return false;
        }

        public static int RaycastNonAlloc(Vector3 from, Vector3 way, RaycastHit[] hits, float length, int layers,
            QueryTriggerInteraction triggers) => SphereCastNonAlloc(from, 0, way, hits, length, layers, triggers);

        public static int SphereCastNonAlloc(Vector3 from, float radius, Vector3 way, RaycastHit[] hits, float length,
            int layers, QueryTriggerInteraction triggers)
        {
            RaycastHit[] found = Sweep(from, new Vector3(radius, radius, radius), way, length).ToArray();
            found.CopyTo(hits, 0);
            return found.Length;
        }

        internal static float Depth(Collider box, Vector3 at, Vector3 reach) =>
            Axes.Min(axis => DepthAlong(axis, box, at, reach));

        internal static Vector3 WayOut(Collider box, Vector3 at, Vector3 reach)
        {
            int least = Axes.OrderBy(axis => DepthAlong(axis, box, at, reach)).First();
            return Vector3.Along(least) * Math.Sign(at[least] - box.bounds.center[least]);
        }

        // The boxes that one with this reach meets on its way, apart from those that it starts in.
        internal static IEnumerable<RaycastHit> Sweep(Vector3 from, Vector3 reach, Vector3 way, float length)
        {
            foreach (Collider box in Boxes)
            {
                Func<int, int, float> crossing = (axis, side) => (box.bounds.center[axis] - from[axis] +
                    side * Math.Sign(way[axis]) * (box.bounds.extents[axis] + reach[axis])) / way[axis];
                int[] moving = Axes.Where(axis => way[axis] != 0).OrderBy(axis => -crossing(axis, -1)).ToArray();
                if (moving.Length == 0 || Axes.Except(moving).Any(axis => DepthAlong(axis, box, from, reach) <= Graze))
                    continue;
                float entry = crossing(moving[0], -1);
                if (entry < -Graze || entry > length || entry > moving.Min(axis => crossing(axis, 1))) continue;
                yield return new RaycastHit
                {
                    collider = box, distance = Math.Max(entry, 0), point = from + way * entry,
                    normal = Vector3.Along(moving[0]) * -Math.Sign(way[moving[0]]),
                };
            }
        }

        static float DepthAlong(int axis, Collider box, Vector3 at, Vector3 reach) =>
            box.bounds.extents[axis] + reach[axis] - Math.Abs(at[axis] - box.bounds.center[axis]);
    }

    public static class Time { public static float deltaTime; }
    public static class Application { public static string persistentDataPath = "."; }

    public static class Debug
    {
        public static void Log(object message, Object context) => Console.WriteLine(message);
        public static void LogError(object message, Object context) => Console.Error.WriteLine(message);
    }
}
