using System;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>Makes the kernel's shapes from Unity's colliders, at their present scale.</summary>
    static class Shapes
    {
        const int MostHullPoints = 256;
        const double Thinnest = 0.001;

        /// <summary>`offset` is where the shape is, in the collider's unscaled frame.</summary>
        public static int Make(Kernel kernel, Collider collider, out Pose offset)
        {
            int shape;
            Vector3 scale = collider.transform.lossyScale;
            Vec3 stretch = Axes.Size(scale);
            offset = new Pose(Vector3.zero, Quaternion.identity);
            if (collider is BoxCollider)
            {
                var box = (BoxCollider)collider;
                Vec3 size = Axes.Size(Vector3.Scale(box.size, scale));
                size = new Vec3(Math.Max(size.X, Thinnest), Math.Max(size.Y, Thinnest), Math.Max(size.Z, Thinnest));
                offset.position = Vector3.Scale(box.center, scale);
                kernel.Check(Native.fb_shape_box(kernel, size, out shape));
            }
            else if (collider is SphereCollider)
            {
                var sphere = (SphereCollider)collider;
                offset.position = Vector3.Scale(sphere.center, scale);
                double radius = sphere.radius * Math.Max(stretch.X, Math.Max(stretch.Y, stretch.Z));
                kernel.Check(Native.fb_shape_sphere(kernel, radius, out shape));
            }
            else if (collider is CapsuleCollider)
            {
                var capsule = (CapsuleCollider)collider;
                offset.position = Vector3.Scale(capsule.center, scale);
                offset.rotation = Quaternion.Euler(capsule.direction == 2 ? 90 : 0, 0, capsule.direction == 0 ? 90 : 0);
                shape = MakeCapsule(kernel, capsule.radius, capsule.height, capsule.direction, scale);
            }
            else if (collider is CharacterController)
            {
                var walker = (CharacterController)collider;
                offset.position = Vector3.Scale(walker.center, scale);
                shape = MakeCapsule(kernel, walker.radius, walker.height, 1, scale);
            }
            else if (collider is MeshCollider)
            {
                shape = MakeMesh(kernel, (MeshCollider)collider, scale);
            }
            else if (collider is TerrainCollider)
            {
                TerrainData terrain = ((TerrainCollider)collider).terrainData;
                offset.position = new Vector3(terrain.size.x / 2, 0, terrain.size.z / 2);
                shape = MakeTerrain(kernel, terrain);
            }
            else
            {
                throw new FeelException("the kernel has no such shape");
            }
            return shape;
        }

        static int MakeCapsule(Kernel kernel, double radius, double height, int axis, Vector3 scale)
        {
            int shape;
            radius *= Math.Max(Math.Abs(scale[(axis + 1) % 3]), Math.Abs(scale[(axis + 2) % 3]));
            kernel.Check(Native.fb_shape_capsule(kernel, radius, height * Math.Abs(scale[axis]), out shape));
            return shape;
        }

        static int MakeMesh(Kernel kernel, MeshCollider collider, Vector3 scale)
        {
            Mesh mesh = collider.sharedMesh;
            if (mesh == null || !mesh.isReadable)
                throw new FeelException("turn on Read/Write in the import settings of its mesh");
            Vector3[] vertices = mesh.vertices;
            var points = new float[3 * vertices.Length];
            for (int index = 0; index < points.Length; index++)
                points[index] = vertices[index / 3][index % 3] * scale[index % 3] * (index % 3 == 2 ? -1 : 1);
            int shape;
            // A hull that is flat, or has too many points, is left as its triangles.
            if (collider.convex && vertices.Length <= MostHullPoints &&
                Native.fb_shape_hull(kernel, points, vertices.Length, out shape) == 0)
                return shape;
            int[] indices = mesh.triangles;
            if (scale.x * scale.y * scale.z > 0) Array.Reverse(indices);
            kernel.Check(Native.fb_shape_mesh(kernel, points, vertices.Length, indices, indices.Length / 3, out shape));
            return shape;
        }

        static int MakeTerrain(Kernel kernel, TerrainData terrain)
        {
            int shape, side = terrain.heightmapResolution;
            float[,] shares = terrain.GetHeights(0, 0, side, side);
            Vector3 size = terrain.size;
            var heights = new float[side * side];
            for (int index = 0; index < heights.Length; index++)
                heights[index] = shares[side - 1 - index / side, index % side] * size.y;
            kernel.Check(Native.fb_shape_height_field(
                kernel, heights, side, side, size.x / (side - 1), size.z / (side - 1), out shape));
            return shape;
        }
    }
}
