using System.Collections.Generic;
using System.Linq;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>The agents of a preset. Their homes and paths are measured from where this object starts.</summary>
    public sealed class FeelCrowd : MonoBehaviour
    {
        public sealed class Member
        {
            /// <summary>It is moved smoothly between ticks.</summary>
            public Transform Transform;
            internal Agent Now, Before;

            public int Id => Now.Id;
            public int Group => Now.Group;
            public Vector3 Position => Now.Position.ToUnity();
            public Vector3 Velocity => Now.Velocity.ToUnity();
        }

        public TextAsset presetFile;
        [Tooltip("An export's navigation.bin for this level, renamed to .bytes. Without it, agents steer straight.")]
        public TextAsset navigationFile;
        [Tooltip("The character that they take for the player, if any.")]
        public FeelCharacter player;
        [Tooltip("One for each of the preset's groups, facing +Z and with no solid collider.")]
        public GameObject[] models = { };
        [Tooltip("The targets that a preset calls point and cursor.")]
        public Vector3 target, cursor;
        [Tooltip("An agent that falls this far starts again. With 0, none does.")]
        public float fallLimit;

        Dictionary<int, Member> members = new Dictionary<int, Member>();
        FeelWorld world;
        int id;

        public IEnumerable<Member> Agents => members.Values;

        internal Bounds Extent { get; private set; }

        /// <summary>Swaps presets. If this throws, the old one stays.</summary>
        public void Load(string json)
        {
            world = FeelWorld.Instance;
            Kernel kernel = world.Kernel;
            int preset = kernel.LoadPreset(json);
            if (id == 0)
            {
                Physics.SyncTransforms();
                world.Gather(new Bounds(transform.position, Vector3.zero));
                id = kernel.AddCrowd(new CrowdDef
                {
                    Preset = preset, Spawn = transform.position.ToKernel(), Yaw = -transform.eulerAngles.y,
                    FallLimit = fallLimit,
                });
                world.Crowds.Add(this);
                Read(true);
            }
            kernel.Check(Native.fb_use_preset(kernel, id, preset));
            kernel.Check(Native.fb_remove(kernel, preset));
            if (navigationFile != null) kernel.LoadNavigation(id, navigationFile.bytes);
        }

        public Member Add(int group, Vector3 feet, float yaw = 0)
        {
            int agent;
            Start();
            world.Kernel.Check(Native.fb_crowd_add(world.Kernel, id, group, feet.ToKernel(), -yaw, out agent));
            Read(true);
            return members[agent];
        }

        public void Remove(Member agent)
        {
            world.Kernel.Check(Native.fb_crowd_remove(world.Kernel, id, agent.Id));
            Read(true);
        }

        internal void Step()
        {
            if (!isActiveAndEnabled) return;
            int camera = player != null && player.Cameras.Count > 0 ? player.Cameras[0].Id : 0;
            world.Kernel.StepCrowd(id, player != null ? player.Id : 0, camera, target.ToKernel(), cursor.ToKernel());
            Read(false);
        }

        internal void Read(bool jumped)
        {
            Dictionary<int, Member> gone = members;
            members = new Dictionary<int, Member>(gone.Count);
            var extent = new Bounds(transform.position, Vector3.zero);
            foreach (Agent agent in world.Kernel.ReadAgents(id).ToArray())
            {
                Member member = gone.ContainsKey(agent.Id) ? gone[agent.Id] : NewMember(agent);
                gone.Remove(agent.Id);
                members[agent.Id] = member;
                member.Before = jumped ? agent : member.Now;
                member.Now = agent;
                extent.Encapsulate(member.Position);
            }
            Extent = extent;
            foreach (Member member in gone.Values) Destroy(member.Transform.gameObject);
        }

        Member NewMember(Agent agent)
        {
            GameObject made = agent.Group < models.Length ? Instantiate(models[agent.Group]) : new GameObject("Agent");
            made.transform.SetParent(transform);
            return new Member { Transform = made.transform, Now = agent };
        }

        void Start()
        {
            if (id == 0 && presetFile == null) throw new FeelException($"{name} has no preset file");
            if (id == 0) Load(presetFile.text);
        }

        void LateUpdate()
        {
            foreach (Member member in Agents)
            {
                Vector3 from = member.Before.Position.ToUnity();
                member.Transform.position = Vector3.Lerp(from, member.Position, world.Share);
                member.Transform.rotation =
                    Axes.Rotation(Mathf.LerpAngle((float)member.Before.Yaw, (float)member.Now.Yaw, world.Share));
            }
        }

        void OnDestroy()
        {
            if (world != null && world.Crowds.Remove(this)) world.Kernel.Check(Native.fb_remove(world.Kernel, id));
        }
    }
}
