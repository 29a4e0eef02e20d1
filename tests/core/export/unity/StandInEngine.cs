using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    // The few declarations that the components use, over a level that is one endless floor at y = 0. This is not Unity.

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public struct Vector2 { public float x, y; }
    public struct Ray { }
    public struct Bounds { public Vector3 center, extents; }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public struct LayerMask
    {
        public int value;
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }

    public struct RaycastHit
    {
        public Collider collider;
        public Vector3 point, normal;
        public float distance;
    }

    [Flags] public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }
    public enum QueryTriggerInteraction { Ignore }
    public enum KeyCode { Space, LeftShift, E, C, Escape }
    public enum CursorLockMode { None, Locked }

    public sealed class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }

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
        public Vector3 TransformPoint(Vector3 point) => point;
        public Vector3 InverseTransformPoint(Vector3 point) => point;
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

        public CollisionFlags Move(Vector3 motion)
        {
            Vector3 from = transform.position;
            float rest = height / 2 + skinWidth - center.y;
            transform.position = new Vector3(from.x + motion.x, Math.Max(from.y + motion.y, rest), from.z + motion.z);
            if (motion.y >= 0 || from.y + motion.y > rest) return CollisionFlags.None;
            var hit = new ControllerColliderHit { transform = Physics.Floor.transform, normal = new Vector3(0, 1, 0) };
            gameObject.SendMessage("OnControllerColliderHit", hit);
            return CollisionFlags.Below;
        }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;
        internal static readonly Collider Floor = new GameObject("Floor").AddComponent<Collider>();

        public static void SyncTransforms() { }
        public static void IgnoreCollision(Collider first, Collider second) { }
        public static bool CheckSphere(Vector3 at, float radius, int layers, QueryTriggerInteraction _) =>
            at.y < radius;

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
            float distance = Math.Max((from.y - radius) / -way.y, 0);
            var point = new Vector3(from.x + way.x * distance, 0, from.z + way.z * distance);
            hits[0] = new RaycastHit
            {
                collider = Floor, distance = distance, point = point, normal = new Vector3(0, 1, 0),
            };
            return way.y < 0 && distance <= length ? 1 : 0;
        }
    }

    public static class Input
    {
        public static Vector3 mousePosition;
        public static Vector2 mouseScrollDelta;
        public static float GetAxisRaw(string axis) => 0;
        public static bool GetKey(KeyCode key) => false;
        public static bool GetKeyDown(KeyCode key) => false;
        public static bool GetMouseButton(int button) => false;
        public static bool GetMouseButtonDown(int button) => false;
    }

    public static class Cursor { public static CursorLockMode lockState; }
    public static class Time { public static float deltaTime; }
    public static class Application { public static string persistentDataPath = "."; }

    public static class Debug
    {
        public static void Log(object message, Object context) => Console.WriteLine(message);
        public static void LogError(object message, Object context) => Console.Error.WriteLine(message);
    }
}
