using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Feelbench.Interop
{
    /// <summary>The kernel refused a call, and changed nothing.</summary>
    public sealed class FeelException : ArgumentException
    {
        public FeelException(string message) : base(message) { }
    }

    /// <summary>One fb_world, with the calls that pass text or structs. It uses nothing of Unity.</summary>
    public sealed class Kernel : SafeHandle
    {
        public static readonly string[] Buttons = Names(0), Events = Names(1), States = Names(2), Roles = Names(3);

        public Kernel() : base(IntPtr.Zero, true)
        {
            SetHandle(Native.fb_world_create());
        }

        public override bool IsInvalid => handle == IntPtr.Zero;
        /// <summary>Why the last call failed, or the last preset's warnings.</summary>
        public string Message => TextAt(Native.fb_message(this));

        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public void Check(int result)
        {
            if (result != 0) throw new FeelException(Message);
        }

        public int LoadPreset(string json)
        {
            int preset;
            byte[] text = Utf8(json);
            Check(Native.fb_preset_load(this, text, text.Length - 1, out preset));
            return preset;
        }

        public double GetNumber(int preset, string key)
        {
            double value;
            Check(Native.fb_preset_get_number(this, preset, Utf8(key), out value));
            return value;
        }

        public Level LoadLevel(byte[] bytes, int crowdPreset)
        {
            var level = new Level { Size = Marshal.SizeOf<Level>() };
            Check(Native.fb_level_load(this, bytes, bytes.Length, crowdPreset, ref level));
            return level;
        }

        public int AddCollider(int shape, Placement pose, uint flags)
        {
            int collider;
            var def = new ColliderDef { Shape = shape, Pose = pose, Flags = flags };
            def.Size = Marshal.SizeOf<ColliderDef>();
            Check(Native.fb_collider_create(this, ref def, out collider));
            return collider;
        }

        public int AddVolume(VolumeDef def, string name)
        {
            int volume;
            GCHandle pinned = GCHandle.Alloc(Utf8(name), GCHandleType.Pinned);
            def.Size = Marshal.SizeOf<VolumeDef>();
            def.Name = pinned.AddrOfPinnedObject();
            int result = Native.fb_volume_create(this, ref def, out volume);
            pinned.Free();
            Check(result);
            return volume;
        }

        public int AddCrowd(CrowdDef def)
        {
            int crowd;
            def.Size = Marshal.SizeOf<CrowdDef>();
            Check(Native.fb_crowd_create(this, ref def, out crowd));
            return crowd;
        }

        public void LoadNavigation(int crowd, byte[] bytes)
        {
            Check(Native.fb_crowd_load_navigation(this, crowd, bytes, bytes.Length));
        }

        public void StepCharacter(int id, uint buttons, double moveX, double moveY, int camera, double lookYaw)
        {
            var input = new CharacterInput
            {
                Size = Marshal.SizeOf<CharacterInput>(),
                Buttons = buttons, MoveX = moveX, MoveY = moveY, Camera = camera, LookYaw = lookYaw,
            };
            Check(Native.fb_character_step(this, id, ref input));
        }

        public void StepCrowd(int id, int player, int camera, Vec3 point, Vec3 cursor)
        {
            var targets = new Targets
            {
                Size = Marshal.SizeOf<Targets>(), Player = player, Camera = camera, Point = point, Cursor = cursor,
            };
            Check(Native.fb_crowd_step(this, id, ref targets));
        }

        public CharacterState ReadCharacter(int id)
        {
            var state = new CharacterState { Size = Marshal.SizeOf<CharacterState>() };
            Check(Native.fb_character_read(this, id, ref state));
            return state;
        }

        public Contact ReadContact(int id, int index)
        {
            var contact = new Contact { Size = Marshal.SizeOf<Contact>() };
            Check(Native.fb_character_contact(this, id, index, ref contact));
            return contact;
        }

        public Clip ReadClip(int id, int role)
        {
            var clip = new Clip { Size = Marshal.SizeOf<Clip>() };
            Check(Native.fb_character_clip(this, id, role, ref clip));
            return clip;
        }

        public View ReadCamera(int id)
        {
            var view = new View { Size = Marshal.SizeOf<View>() };
            Check(Native.fb_camera_read(this, id, ref view));
            return view;
        }

        public IEnumerable<Agent> ReadAgents(int id)
        {
            int count;
            Check(Native.fb_crowd_count(this, id, out count));
            for (int index = 0; index < count; index++)
            {
                var agent = new Agent { Size = Marshal.SizeOf<Agent>() };
                Check(Native.fb_crowd_read(this, id, index, ref agent));
                yield return agent;
            }
        }

        public byte[] Save(int id)
        {
            int size;
            Check(Native.fb_save(this, id, null, 0, out size));
            var bytes = new byte[size];
            Check(Native.fb_save(this, id, bytes, size, out size));
            return bytes;
        }

        public void Restore(int id, byte[] saved) => Check(Native.fb_restore(this, id, saved, saved?.Length ?? 0));

        protected override bool ReleaseHandle()
        {
            Native.fb_world_destroy(handle);
            return true;
        }

        static string TextAt(IntPtr address)
        {
            var bytes = new List<byte>();
            while (Marshal.ReadByte(address, bytes.Count) != 0) bytes.Add(Marshal.ReadByte(address, bytes.Count));
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        static string[] Names(int list)
        {
            var names = new List<string>();
            for (IntPtr name; (name = Native.fb_name(list, names.Count)) != IntPtr.Zero;) names.Add(TextAt(name));
            return names.ToArray();
        }
    }
}
