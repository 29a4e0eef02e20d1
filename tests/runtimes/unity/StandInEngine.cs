using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

// The declarations that the components use. This is not Unity: objects have no parents, a query finds every collider,
// and nothing is simulated or drawn.
namespace UnityEngine
{
    public struct Quaternion
    {
        public float x, y, z, w;

        public static Quaternion identity => new Quaternion { w = 1 };
        public static Quaternion Inverse(Quaternion q) => new Quaternion { x = -q.x, y = -q.y, z = -q.z, w = q.w };

        public static Quaternion AngleAxis(float degrees, Vector3 axis)
        {
            double half = degrees * Math.PI / 360;
            Vector3 v = axis * (float)(Math.Sin(half) / Math.Max(axis.magnitude, 1e-30));
            return new Quaternion { x = v.x, y = v.y, z = v.z, w = (float)Math.Cos(half) };
        }

        public static Quaternion Euler(float x, float y, float z) => AngleAxis(y, new Vector3(0, 1, 0)) *
            AngleAxis(x, new Vector3(1, 0, 0)) * AngleAxis(z, new Vector3(0, 0, 1));

        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion
        {
            x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            y = a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            z = a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
            w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        };

        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Quaternion turned = q * new Quaternion { x = v.x, y = v.y, z = v.z } * Inverse(q);
            return new Vector3(turned.x, turned.y, turned.z);
        }
    }

    public struct Pose
    {
        public Vector3 position;
        public Quaternion rotation;

        public Pose(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) { }
        public Vector3 center => Vector3.zero;
        public Vector3 extents => Vector3.zero;
        public void Expand(float amount) { }
        public void Encapsulate(Vector3 point) { }
    }

    public static class Mathf
    {
        public static float Abs(float value) => Math.Abs(value);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Sqrt(float value) => (float)Math.Sqrt(value);
        public static float Clamp01(float value) => Math.Max(Math.Min(value, 1), 0);
        public static float Lerp(float a, float b, float share) => a + (b - a) * share;
        public static float LerpAngle(float a, float b, float t) => a + (float)Math.IEEERemainder(b - a, 360) * t;
    }

    public enum RigidbodyInterpolation { None, Interpolate }

    public class Object
    {
        public static readonly List<Component> All = new List<Component>();
        public string name;

        public static T FindObjectOfType<T>() => All.OfType<T>().FirstOrDefault();
        public static GameObject Instantiate(GameObject original) => new GameObject(original.name);
        public static void DontDestroyOnLoad(Object kept) { }
        public static void Destroy(GameObject gone) => All.RemoveAll(component => component.gameObject == gone);

        public static void Broadcast(string method)
        {
            const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
            foreach (MonoBehaviour script in All.OfType<MonoBehaviour>().Where(it => it.enabled).ToArray())
                script.GetType().GetMethod(method, hidden)?.Invoke(script, null);
        }
    }

    public sealed class GameObject : Object
    {
        public int layer;
        public bool activeInHierarchy = true;

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }

        public T AddComponent<T>() where T : Component, new()
        {
            All.Add(new T { gameObject = this, name = name });
            return (T)All.Last();
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public bool enabled = true;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => All.Where(it => it.gameObject == gameObject).OfType<T>().FirstOrDefault();
        public T GetComponentInParent<T>() => GetComponent<T>();
    }

    public sealed class Transform : Component
    {
        public Vector3 position, localScale = new Vector3(1, 1, 1);
        public Quaternion rotation = Quaternion.identity;
        public Vector3 lossyScale => localScale;
        Vector3 Ahead => rotation * new Vector3(0, 0, 1);
        public Vector3 eulerAngles => new Vector3(0, (float)(Math.Atan2(Ahead.x, Ahead.z) * 180 / Math.PI), 0);
        public void SetParent(Transform parent) { }
    }

    public sealed class Rigidbody : Component
    {
        public bool isKinematic;
        public float mass = 1;
        public Vector3 position, Force;
        public Quaternion rotation;
        public RigidbodyInterpolation interpolation;
        public void AddForce(Vector3 force) => Force = force;
    }

    public class Collider : Component
    {
        public bool isTrigger;
        public Rigidbody attachedRigidbody => GetComponent<Rigidbody>();
    }

    public sealed class BoxCollider : Collider { public Vector3 center, size = new Vector3(1, 1, 1); }
    public sealed class SphereCollider : Collider { public Vector3 center; public float radius; }
    public sealed class CharacterController : Collider { public Vector3 center; public float radius, height; }
    public sealed class MeshCollider : Collider { public Mesh sharedMesh; public bool convex; }
    public sealed class TerrainCollider : Collider { public TerrainData terrainData; }

    public sealed class CapsuleCollider : Collider
    {
        public Vector3 center;
        public float radius, height;
        public int direction = 1;
    }

    public sealed class Mesh { public bool isReadable = true; public Vector3[] vertices; public int[] triangles; }

    public sealed class TerrainData
    {
        public Vector3 size;
        public float[,] Heights;
        public int heightmapResolution => Heights.GetLength(0);
        public float[,] GetHeights(int x, int y, int width, int height) => Heights;
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;
        public static void SyncTransforms() { }

        public static int OverlapBoxNonAlloc(Vector3 center, Vector3 extents, Collider[] results, Quaternion turn,
            int layers, QueryTriggerInteraction triggers)
        {
            Collider[] found = Object.All.OfType<Collider>().Where(it => it.enabled && !it.isTrigger).ToArray();
            found.CopyTo(results, 0);
            return found.Length;
        }
    }

    public class MonoBehaviour : Component { public bool isActiveAndEnabled => enabled; }
    public sealed class TextAsset : Object { public string text; public byte[] bytes; }
    public sealed class Camera : Component { public static Camera main; public float fieldOfView; }
    public sealed class Animator : Component { }
    public sealed class AnimationClip : Object { }
    public static class JsonUtility { public static T FromJson<T>(string json) => default(T); }

    public static class Time
    {
        public static float fixedDeltaTime = 0.02f;
        public static double timeAsDouble, fixedTimeAsDouble;
    }

    public static class Debug
    {
        public static readonly List<string> Errors = new List<string>();
        public static void LogWarning(string message, Object context) => Console.WriteLine(message);
        public static void LogError(string message, Object context) => Errors.Add(message);
    }
}

namespace UnityEngine.Playables
{
    public enum DirectorUpdateMode { Manual }
    public struct Playable { public void SetTime(double time) { } }

    public struct PlayableGraph
    {
        public static PlayableGraph Create(string name) => new PlayableGraph();
        public void SetTimeUpdateMode(DirectorUpdateMode mode) { }
        public bool Connect<U, V>(U source, int output, V destination, int input) => true;
        public bool IsValid() => true;
        public void Evaluate() { }
        public void Destroy() { }
    }
}

namespace UnityEngine.Animations
{
    using Playables;

    public struct AnimationClipPlayable
    {
        public static AnimationClipPlayable Create(PlayableGraph graph, AnimationClip clip) =>
            new AnimationClipPlayable();
    }

    public struct AnimationMixerPlayable
    {
        public static AnimationMixerPlayable Create(PlayableGraph graph, int inputs) => new AnimationMixerPlayable();
        public Playable GetInput(int input) => new Playable();
        public void SetInputWeight(int input, float weight) { }
    }

    public struct AnimationPlayableOutput
    {
        public static AnimationPlayableOutput Create(PlayableGraph graph, string name, Animator target) =>
            new AnimationPlayableOutput();
        public void SetSourcePlayable<U>(U source) { }
    }
}
