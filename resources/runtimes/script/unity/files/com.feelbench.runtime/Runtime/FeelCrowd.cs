using System;
using System.Collections.Generic;
using UnityEngine;

namespace Feelbench
{
    /// <summary>Makes the agents of a character's preset when the scene starts, and steers them.</summary>
    public sealed class FeelCrowd : MonoBehaviour
    {
        const double ClimbableUp = 0.7;

        public FeelCharacter character;
        [Tooltip("What to draw for each group, in the preset's order: a prefab with no collider.")]
        public GameObject[] models = { };
        [Tooltip("Where the first agents start. The rest are scattered.")]
        public Transform[] spawnPoints = { };
        [Tooltip("Free-standing things that agents steer round and hide behind.")]
        public Collider[] obstacles = { };

        readonly Surroundings scene = new Surroundings();
        readonly List<FeelAgent> agents = new List<FeelAgent>();
        Steering steering;

        public IReadOnlyList<FeelAgent> Agents => agents;

        void Start()
        {
            if (character == null || character.Rig == null) return;
            steering = new Steering(scene);
            scene.Feel = FeelForWall;
            foreach (Collider obstacle in obstacles)
            {
                Bounds bounds = obstacle.bounds;
                bool round = obstacle is CapsuleCollider || obstacle is SphereCollider;
                double radius = round ? bounds.extents.x : bounds.extents.ToFeelbench().Flat.Length;
                scene.Obstacles.Add(new Disc
                {
                    Center = bounds.center.ToFeelbench().Flat, Radius = radius,
                    Bottom = bounds.center.y - bounds.extents.y, Top = bounds.center.y + bounds.extents.y,
                });
            }
            for (int group = 0; group < character.Preset.Agents.Count; group++)
            {
                scene.Troops.Add(new Troop(character.Preset, group, character.Spawn, character.SpawnYaw));
                for (int member = 0; member < scene.Troops[group].Params.Count; member++) AddAgent(group, member);
            }
            character.Ticking += Tick;
        }

        void OnDestroy()
        {
            if (character != null) character.Ticking -= Tick;
        }

        void LateUpdate()
        {
            foreach (FeelAgent agent in agents) agent.Show(character.Blend);
        }

        void AddAgent(int group, int member)
        {
            Troop troop = scene.Troops[group];
            var holder = new GameObject(troop.Params.Name + " " + member);
            holder.transform.SetParent(transform);
            var capsule = holder.AddComponent<CharacterController>();
            holder.AddComponent<FeelBody>().level = character.Body.level;
            // As in Feelbench, agents pass through each other and the player.
            Physics.IgnoreCollision(capsule, character.GetComponent<CharacterController>());
            foreach (FeelAgent other in agents)
                Physics.IgnoreCollision(capsule, other.GetComponent<CharacterController>());

            GameObject prefab = group < models.Length ? models[group] : null;
            var agent = holder.AddComponent<FeelAgent>();
            Transform model = prefab != null ? Instantiate(prefab, holder.transform).transform : null;
            agent.Join(character.Preset, troop, member, model);
            agents.Add(agent);
            agent.Teleport(StartOf(agents.Count - 1));
        }

        void Tick(Hands hands)
        {
            foreach (Troop troop in scene.Troops) troop.Bodies.Clear();
            for (int number = 0; number < agents.Count; number++)
            {
                FeelAgent agent = agents[number];
                agent.Troop.Bodies.Add(
                    Seen(agent.Body.Feet, agent.Velocity, agent.Yaw, agent.Troop.Params.Radius, number));
            }
            Walker player = character.Walker;
            scene.Player = Seen(character.Body.Feet, player.Velocity, player.Yaw, character.Preset.Body.Radius, -1);
            scene.Player.FloorHeight = player.FloorHeight;
            scene.Point = hands.Target;
            scene.Cursor = hands.Cursor;
            scene.CameraYaw = character.Rig.View.Yaw;
            scene.Time = character.Ticks * character.Preset.Dt;
            for (int number = 0; number < agents.Count; number++)
            {
                Body? target = agents[number].Step(steering).Target;
                if (agents[number].Body.Feet.Y < character.killHeight) agents[number].Teleport(StartOf(number));
                else if (target.HasValue) PullLeash(agents[number], target.Value.Position.WithY(target.Value.Height));
            }
        }

        static Body Seen(Vec feet, Vec velocity, double yaw, double radius, int id) => new Body
        {
            Position = feet.Flat, Velocity = velocity.Flat, Height = feet.Y, Yaw = yaw, Radius = radius, Id = id,
        };

        Vec StartOf(int number)
        {
            if (number < spawnPoints.Length) return spawnPoints[number].position.ToFeelbench();
            Troop troop = agents[number].Troop;
            Vec wanted = troop.Home.Position + troop.ScatterOffset(agents[number].Member).Turned(troop.Home.Yaw);
            return StandingPlace(character.Spawn, wanted, troop.Params.Radius, false) ?? character.Spawn;
        }

        void PullLeash(FeelAgent agent, Vec anchor)
        {
            AgentGroup p = agent.Troop.Params;
            if (p.Leash <= 0 || agent.Body.Feet.DistanceTo(anchor) <= p.Leash) return;
            Vec offset = new Vec(p.HomeRight, 0, p.HomeBack) + agent.Troop.ScatterOffset(agent.Member);
            Vec wanted = anchor + offset.Limited(p.Leash / 2).Turned(scene.CameraYaw);
            Vec? place = StandingPlace(anchor, wanted, p.Radius, true);
            if (place.HasValue && place.Value.DistanceTo(anchor) <= p.Leash) agent.Teleport(place.Value);
        }

        // Each try is a little nearer to the anchor, and a little to one side. In sight, no wall is between the two.
        Vec? StandingPlace(Vec anchor, Vec wanted, double radius, bool inSight)
        {
            LayerMask level = character.Body.level;
            for (int attempt = 0; attempt < 32; attempt++)
            {
                Vec place = wanted + (anchor - wanted) * Maths.Square(attempt / 32.0) +
                    Maths.Heading(137.5 * attempt) * (radius * Math.Sqrt(attempt));
                Vec down = Vec.Up * Math.Min(character.killHeight - anchor.Y, -2);
                RaycastHit? ground = LevelQueries.Cast(place.WithY(anchor.Y + 1), down, 0, level);
                if (!ground.HasValue || ground.Value.normal.y < ClimbableUp) continue;
                Vec feet = place.WithY(ground.Value.point.y);
                Vec lift = Vec.Up * (1.5 * radius);
                if (inSight && LevelQueries.Cast(anchor + lift, feet - anchor, 0, level).HasValue) continue;
                Vector3 center = (feet + lift).ToUnity();
                if (!Physics.CheckSphere(center, (float)radius, level, QueryTriggerInteraction.Ignore)) return feet;
            }
            return null;
        }

        WallTouch? FeelForWall(Body body, Vec feeler)
        {
            Vec from = body.Position.WithY(body.Height + 1.5 * body.Radius);
            RaycastHit? hit = LevelQueries.Cast(from, feeler, 0, character.Body.level);
            if (!hit.HasValue || hit.Value.normal.y >= ClimbableUp) return null;
            Vec normal = hit.Value.normal.ToFeelbench().Flat.Unit;
            return new WallTouch { Fraction = hit.Value.distance / feeler.Length, Normal = normal };
        }
    }
}
