using UnityEngine;

namespace Feelbench
{
    /// <summary>Casts that see the level, and neither triggers nor characters.</summary>
    public static class LevelQueries
    {
        static readonly RaycastHit[] Hits = new RaycastHit[32];

        /// <summary>The first thing that a sphere meets. With no radius, it is a ray.</summary>
        public static RaycastHit? Cast(Vec from, Vec way, double radius, LayerMask layers)
        {
            const QueryTriggerInteraction noTriggers = QueryTriggerInteraction.Ignore;
            Vector3 start = from.ToUnity(), direction = way.Unit.ToUnity();
            float length = (float)way.Length;
            int count = radius > 0
                ? Physics.SphereCastNonAlloc(start, (float)radius, direction, Hits, length, layers, noTriggers)
                : Physics.RaycastNonAlloc(start, direction, Hits, length, layers, noTriggers);
            RaycastHit? first = null;
            for (int i = 0; i < count; i++)
            {
                // Unity reports what the sphere starts inside at distance 0.
                if (Hits[i].collider is CharacterController || Hits[i].distance <= 0) continue;
                if (!first.HasValue || Hits[i].distance < first.Value.distance) first = Hits[i];
            }
            return first;
        }
    }
}
