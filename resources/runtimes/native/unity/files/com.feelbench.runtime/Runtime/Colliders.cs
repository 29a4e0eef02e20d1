using System.Collections.Generic;
using Feelbench.Interop;
using UnityEngine;

namespace Feelbench
{
    /// <summary>Keeps the kernel's colliders in step with the game's.</summary>
    sealed class Colliders
    {
        const uint Movable = 1;

        sealed class Copy
        {
            public int Id;
            public bool IsMovable;
            public Vector3 Position, Scale;
            public Quaternion Rotation;
            /// <summary>Where the shape is, in the collider's unscaled frame.</summary>
            public Pose Offset;

            public Placement Placement => Axes.Pose(Position + Rotation * Offset.position, Rotation * Offset.rotation);
        }

        readonly Kernel kernel;
        readonly Dictionary<Collider, Copy> copies = new Dictionary<Collider, Copy>();
        readonly Dictionary<int, Collider> byId = new Dictionary<int, Collider>();
        readonly List<Collider> changed = new List<Collider>();
        Collider[] found = new Collider[256];

        public Colliders(Kernel kernel)
        {
            this.kernel = kernel;
        }

        public Collider Find(int id) => byId.ContainsKey(id) ? byId[id] : null;

        /// <summary>Adds those within the bounds that it does not have.</summary>
        public void Gather(Bounds bounds, int layers)
        {
            int count;
            while ((count = Physics.OverlapBoxNonAlloc(bounds.center, bounds.extents, found, Quaternion.identity,
                layers, QueryTriggerInteraction.Ignore)) == found.Length)
                found = new Collider[2 * found.Length];
            for (int index = 0; index < count; index++)
                if (!copies.ContainsKey(found[index])) Add(found[index], found[index].attachedRigidbody != null);
        }

        /// <summary>Moves, remakes or removes those that it has.</summary>
        public void Follow(int layers)
        {
            changed.Clear();
            foreach (KeyValuePair<Collider, Copy> entry in copies)
            {
                Collider collider = entry.Key;
                Copy copy = entry.Value;
                if (!IsSolid(collider, layers) || collider.transform.lossyScale != copy.Scale) changed.Add(collider);
                else if (copy.Id == 0 || !TakePose(collider, copy)) continue;
                else if (copy.IsMovable) kernel.Check(Native.fb_collider_move(kernel, copy.Id, copy.Placement));
                else changed.Add(collider);
            }
            foreach (Collider collider in changed)
            {
                Forget(collider);
                if (IsSolid(collider, layers)) Add(collider, true);
            }
        }

        public void Forget(Collider collider)
        {
            Copy copy;
            if (!copies.TryGetValue(collider, out copy)) return;
            if (byId.Remove(copy.Id)) kernel.Check(Native.fb_remove(kernel, copy.Id));
            copies.Remove(collider);
        }

        static bool IsSolid(Collider collider, int layers) =>
            collider != null && collider.enabled && !collider.isTrigger && collider.gameObject.activeInHierarchy &&
            (layers & 1 << collider.gameObject.layer) != 0;

        /// <summary>Returns whether it has moved.</summary>
        static bool TakePose(Collider collider, Copy copy)
        {
            Vector3 position = collider.transform.position;
            Quaternion rotation = collider is TerrainCollider ? Quaternion.identity : collider.transform.rotation;
            Rigidbody body = collider.attachedRigidbody;
            if (body != null && body.interpolation != RigidbodyInterpolation.None)
            {
                // Its transform is where it was last drawn.
                Quaternion turn = body.rotation * Quaternion.Inverse(body.transform.rotation);
                position = body.position + turn * (position - body.transform.position);
                rotation = turn * rotation;
            }
            bool moved = !position.Equals(copy.Position) || !rotation.Equals(copy.Rotation);
            copy.Position = position;
            copy.Rotation = rotation;
            return moved;
        }

        void Add(Collider collider, bool movable)
        {
            var copy = new Copy { IsMovable = movable, Scale = collider.transform.lossyScale };
            copies[collider] = copy;
            if (collider.GetComponentInParent<FeelCharacter>() != null) return;
            TakePose(collider, copy);
            try
            {
                int shape = Shapes.Make(kernel, collider, out copy.Offset);
                copy.Id = kernel.AddCollider(shape, copy.Placement, movable ? Movable : 0);
                byId[copy.Id] = collider;
                kernel.Check(Native.fb_remove(kernel, shape));
            }
            catch (FeelException error)
            {
                Debug.LogError($"{collider.name} is not solid to Feelbench: {error.Message}", collider);
            }
        }
    }
}
