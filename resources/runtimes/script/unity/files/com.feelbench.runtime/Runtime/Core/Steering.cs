using System;
using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>What one agent decides in one tick.</summary>
    public struct Decision
    {
        public Vec Velocity;
        public Body? Target;
        /// <summary>Metres along the path, or negative if there is none.</summary>
        public double PathProgress;
        /// <summary>It is so near its target that it neither steers nor moves.</summary>
        public bool Skipped;
    }

    /// <summary>Runs and combines a group's behaviours, for one agent after another, with no garbage.</summary>
    public sealed class Steering
    {
        readonly Surroundings scene;
        readonly List<Body> neighbours = new List<Body>();
        Troop troop;
        int member;
        Vehicle self;
        Body? groupTarget;
        double progress;

        public Steering(Surroundings scene)
        {
            this.scene = scene;
        }

        public Decision Decide(Troop group, int place, Vec velocity, double pathProgress)
        {
            Body body = group.Bodies[place];
            body.Velocity = velocity;
            troop = group;
            member = place;
            self = new Vehicle(troop, body);
            progress = troop.Route?.Advance(pathProgress, body.Position, troop.PathLead) ?? -1;
            groupTarget = null;
            groupTarget = Find(troop.Params.Target, troop.Params.TargetGroup);

            Body? target = member > 0 && troop.Chained ? troop.Bodies[member - 1] : groupTarget;
            bool skipped = target.HasValue && target.Value.Position.DistanceTo(body.Position) < troop.Params.SkipWithin;
            if (!skipped) velocity = troop.SteeredVelocity(velocity, CombineAll());
            return new Decision { Velocity = velocity, Target = target, PathProgress = progress, Skipped = skipped };
        }

        Body? Find(Target target, string groupName)
        {
            switch (target)
            {
                case Target.Point: return StandingAt(scene.Point);
                case Target.Cursor: return StandingAt(scene.Cursor);
                case Target.Player: return scene.Player;
                case Target.Path: return troop.Route == null ? (Body?)null : StandingAt(troop.Route.PointAt(progress));
                case Target.Home: return troop.Home;
                case Target.Same: return groupTarget;
            }
            foreach (Troop other in scene.Troops)
            {
                Body? nearest = other.Params.Name == groupName ? other.Nearest(self.Body) : null;
                if (nearest.HasValue) return nearest;
            }
            return null;
        }

        Body StandingAt(Vec position)
        {
            Body body = troop.Home;
            body.Position = position;
            return body;
        }

        Vec CombineAll()
        {
            Vec steering = Vec.Zero;
            double budget = troop.Params.MaxSpeed;
            bool idle = true;
            foreach (SteeringRule b in troop.Params.Behaviours)
            {
                Vec? wish = b.Weight <= 0 ? null : b.IsTargeted ? RunTargeted(b) : Run(b);
                if (!wish.HasValue) continue;
                Vec share = wish.Value * b.Weight;
                if (troop.Params.Combine == Combine.Priority)
                {
                    share = share.Limited(budget);
                    budget = Math.Max(0, budget - share.Length);
                }
                steering += share;
                idle &= b.OnlyRepels && wish.Value.IsZero;
            }
            // With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
            return idle ? -self.Body.Velocity : steering;
        }

        // Null, if the behaviour has nothing to act on.
        Vec? Run(SteeringRule b)
        {
            switch (b.Kind)
            {
                case BehaviourKind.Wander: return self.Wander(b, troop.KeyOf(member), scene.Time);
                case BehaviourKind.AvoidObstacles: return self.AvoidObstacles(b, scene.Obstacles);
                case BehaviourKind.AvoidWalls: return self.AvoidWalls(b, scene.Feel);
                case BehaviourKind.Contain: return self.Contain(b);
                case BehaviourKind.Separation: return self.Separation(b, Neighbours(b));
                case BehaviourKind.Alignment: return self.Alignment(Neighbours(b));
                case BehaviourKind.Cohesion: return self.Cohesion(b, Neighbours(b));
                case BehaviourKind.AvoidAgents: return self.AvoidAgents(b, Neighbours(b));
                default: return troop.Route == null ? (Vec?)null : self.FollowPath(b, troop.Route, progress);
            }
        }

        Vec? RunTargeted(SteeringRule b)
        {
            bool inChain = b.Kind == BehaviourKind.FollowChain && member > 0;
            Body? found = inChain ? troop.Bodies[member - 1] : Find(b.Target, b.TargetGroup);
            if (!found.HasValue) return null;
            Body target = found.Value;
            switch (b.Kind)
            {
                case BehaviourKind.Seek: return self.Seek(target.Position);
                case BehaviourKind.Flee: return SharesFloor(b, target) ? self.Flee(b, target.Position) : Vec.Zero;
                case BehaviourKind.Arrive: return self.Arrive(b, target.Position);
                case BehaviourKind.Pursue: return self.Pursue(b, target);
                case BehaviourKind.Evade: return SharesFloor(b, target) ? self.Evade(b, target) : Vec.Zero;
                case BehaviourKind.FollowChain: return self.FollowChain(b, target.Position);
                case BehaviourKind.Interpose: return self.Interpose(b, target, groupTarget ?? target);
                case BehaviourKind.Hide: return self.Hide(b, target.Position, scene.Obstacles);
                default: return self.KeepFormation(b, target, b.ByCamera ? scene.CameraYaw : target.Yaw, member);
            }
        }

        // A point has no height of its own, so it is on every floor.
        bool SharesFloor(SteeringRule b, Body target)
        {
            Target kind = b.Target == Target.Same ? troop.Params.Target : b.Target;
            return (kind != Target.Player && kind != Target.Group) || target.IsOnFloorOf(self.Body);
        }

        List<Body> Neighbours(SteeringRule b)
        {
            neighbours.Clear();
            foreach (Troop other in scene.Troops)
            {
                if (other != troop && b.Among != Among.Everyone) continue;
                foreach (Body body in other.Bodies) Notice(body, b.Range);
            }
            if (b.Among == Among.Everyone) Notice(scene.Player, b.Range);
            return neighbours;
        }

        void Notice(Body other, double range)
        {
            bool near = other.Position.DistanceTo(self.Body.Position) < range && other.IsOnFloorOf(self.Body);
            if (near && other.Id != self.Body.Id) neighbours.Add(other);
        }
    }
}
