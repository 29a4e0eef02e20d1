using System;
using System.Runtime.InteropServices;

namespace Feelbench.Interop
{
    /// <summary>The calls of feelbench/kernel.h, which explains them. Pass each result to Kernel.Check().</summary>
    public static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "feelbench_kernel";
#endif

        [DllImport(Library)] internal static extern IntPtr fb_world_create();
        [DllImport(Library)] internal static extern void fb_world_destroy(IntPtr world);
        [DllImport(Library)] internal static extern IntPtr fb_message(Kernel world);
        [DllImport(Library)] internal static extern IntPtr fb_name(int list, int number);

        [DllImport(Library)] public static extern int fb_world_step(Kernel world, double seconds);
        [DllImport(Library)] public static extern int fb_remove(Kernel world, int id);
        [DllImport(Library)] public static extern int fb_preset_load(
            Kernel world, byte[] text, int length, out int preset);
        [DllImport(Library)] public static extern int fb_preset_set_number(
            Kernel world, int preset, byte[] key, double value);
        [DllImport(Library)] public static extern int fb_preset_set_text(
            Kernel world, int preset, byte[] key, byte[] value);
        [DllImport(Library)] public static extern int fb_preset_get_number(
            Kernel world, int preset, byte[] key, out double value);
        [DllImport(Library)] public static extern int fb_use_preset(Kernel world, int user, int preset);
        [DllImport(Library)] public static extern int fb_shape_box(Kernel world, Vec3 size, out int shape);
        [DllImport(Library)] public static extern int fb_shape_sphere(Kernel world, double radius, out int shape);
        [DllImport(Library)] public static extern int fb_shape_capsule(
            Kernel world, double radius, double height, out int shape);
        [DllImport(Library)] public static extern int fb_shape_hull(
            Kernel world, float[] points, int count, out int shape);
        [DllImport(Library)] public static extern int fb_shape_mesh(
            Kernel world, float[] points, int count, int[] indices, int triangles, out int shape);
        [DllImport(Library)] public static extern int fb_shape_height_field(
            Kernel world, float[] heights, int columns, int rows, double spacingX, double spacingZ, out int shape);
        [DllImport(Library)] public static extern int fb_collider_create(
            Kernel world, ref ColliderDef def, out int collider);
        [DllImport(Library)] public static extern int fb_collider_move(Kernel world, int collider, Placement pose);
        [DllImport(Library)] public static extern int fb_volume_create(Kernel world, ref VolumeDef def, out int volume);
        [DllImport(Library)] public static extern int fb_level_load(
            Kernel world, byte[] bytes, int length, int crowdPreset, ref Level level);
        [DllImport(Library)] public static extern int fb_character_create(
            Kernel world, int preset, Vec3 feet, double yaw, out int character);
        [DllImport(Library)] public static extern int fb_character_step(
            Kernel world, int character, ref CharacterInput input);
        [DllImport(Library)] public static extern int fb_character_impulse(Kernel world, int character, Vec3 change);
        [DllImport(Library)] public static extern int fb_character_launch(Kernel world, int character, Vec3 velocity);
        [DllImport(Library)] public static extern int fb_character_teleport(
            Kernel world, int character, Vec3 feet, double yaw);
        [DllImport(Library)] public static extern int fb_character_face(Kernel world, int character, double yaw);
        [DllImport(Library)] public static extern int fb_character_hold_modifier(
            Kernel world, int character, byte[] name, int held);
        [DllImport(Library)] public static extern int fb_character_read(
            Kernel world, int character, ref CharacterState state);
        [DllImport(Library)] public static extern int fb_character_contact(
            Kernel world, int character, int index, ref Contact contact);
        [DllImport(Library)] public static extern int fb_character_clip(
            Kernel world, int character, int role, ref Clip clip);
        [DllImport(Library)] public static extern int fb_camera_create(
            Kernel world, int preset, int character, out int camera);
        [DllImport(Library)] public static extern int fb_camera_stick(Kernel world, int camera, double x, double y);
        [DllImport(Library)] public static extern int fb_camera_look(
            Kernel world, int camera, double x, double y, double zoom);
        [DllImport(Library)] public static extern int fb_camera_step(Kernel world, int camera);
        [DllImport(Library)] public static extern int fb_camera_point(
            Kernel world, int camera, double yaw, double pitch);
        [DllImport(Library)] public static extern int fb_camera_shake(Kernel world, int camera, double degrees);
        [DllImport(Library)] public static extern int fb_camera_offer_target(
            Kernel world, int camera, int target, Vec3 feet);
        [DllImport(Library)] public static extern int fb_camera_follow(Kernel world, int camera, int character);
        [DllImport(Library)] public static extern int fb_camera_read(Kernel world, int camera, ref View view);
        [DllImport(Library)] public static extern int fb_crowd_create(Kernel world, ref CrowdDef def, out int crowd);
        [DllImport(Library)] public static extern int fb_crowd_load_navigation(
            Kernel world, int crowd, byte[] bytes, int size);
        [DllImport(Library)] public static extern int fb_crowd_step(Kernel world, int crowd, ref Targets targets);
        [DllImport(Library)] public static extern int fb_crowd_add(
            Kernel world, int crowd, int group, Vec3 feet, double yaw, out int agent);
        [DllImport(Library)] public static extern int fb_crowd_remove(Kernel world, int crowd, int agent);
        [DllImport(Library)] public static extern int fb_crowd_count(Kernel world, int crowd, out int count);
        [DllImport(Library)] public static extern int fb_crowd_read(
            Kernel world, int crowd, int index, ref Agent agent);
        [DllImport(Library)] public static extern int fb_save(
            Kernel world, int id, [Out] byte[] buffer, int capacity, out int size);
        [DllImport(Library)] public static extern int fb_restore(Kernel world, int id, byte[] buffer, int size);
    }
}
