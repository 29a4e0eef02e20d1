using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench
{
    /// <summary>One group of agents, as it stands when a tick begins.</summary>
    public sealed class Troop
    {
        const double GoldenAngle = 137.50776405003785;
        const double StandingStill = 0.05; // m/s; what is left of a stop should not spin an agent

        readonly uint seed;
        readonly int index;

        public Troop(Preset preset, int index, Vec spawn, double spawnYaw)
        {
            AgentGroup p = Params = preset.Agents[index];
            this.index = index;
            seed = unchecked((uint)preset.Seed);
            Dt = preset.Dt;
            Vec home = spawn.Flat + new Vec(p.HomeRight, 0, p.HomeBack).Turned(spawnYaw);
            Home = new Body { Position = home, Height = spawn.Y, Yaw = spawnYaw, Id = -1 };
            bool usesPath = p.Target == Target.Path ||
                p.Behaviours.Any(b => b.Kind == BehaviourKind.FollowPath || (b.IsTargeted && b.Target == Target.Path));
            if (usesPath && p.Path.Count > 0)
                Route = new Route(p.Path.Select(corner => spawn.Flat + corner.Turned(spawnYaw)), p.PathLoops);
            Chained = p.Behaviours.Any(b => b.Kind == BehaviourKind.FollowChain);

            // Never less than two ticks, or an agent would step past its carrot.
            double lookAhead = p.Behaviours.LastOrDefault(b => b.Kind == BehaviourKind.FollowPath)?.LookAhead ?? 1;
            PathLead = p.Radius + p.MaxSpeed * Math.Max(lookAhead, 2 * Dt);

            // Any more gain, and behaviours that agree would together push past the velocity that they all want.
            double most = 1 / Math.Max(p.Behaviours.Sum(b => b.Weight), 1);
            double response = new Smoothing(Law.HalfLife, p.Response).ClosedPerTick(Dt);
            Gain = p.Mover == AgentMover.Mass ? 1 / p.Mass : Math.Min(response, most);
        }

        public AgentGroup Params { get; }
        public List<Body> Bodies { get; } = new List<Body>();
        public Body Home { get; }
        /// <summary>Null if the group has no path, or no use for it.</summary>
        public Route Route { get; }
        public double PathLead { get; }
        public bool Chained { get; }
        public double Dt { get; }
        /// <summary>The share of its steering that one tick applies.</summary>
        public double Gain { get; }
        public double ScatterRadius => (Math.Sqrt(Params.Count / Math.PI) + 0.15) * Params.Spacing;

        public uint KeyOf(int member) => Dice.Key(Dice.Key(seed, index), member);

        /// <summary>Where an agent starts, from the home: a sunflower's spiral with a nudge.</summary>
        public Vec ScatterOffset(int member)
        {
            Vec bearing = Maths.Heading(360 * Dice.Unit(seed, index) + GoldenAngle * member);
            Vec nudge = Maths.Heading(360 * Dice.Unit(KeyOf(member), 1)) * 0.15;
            return (bearing * Math.Sqrt((member + 0.5) / Math.PI) + nudge) * Params.Spacing;
        }

        public Vec SteeredVelocity(Vec velocity, Vec steering)
        {
            Vec wanted = velocity + steering * Gain;
            if (Params.Mover == AgentMover.Mass) return wanted.Limited(Params.MaxSpeed * Maths.Clamp(Gain, 1, 2));
            return velocity.MovedToward(wanted.Limited(Params.MaxSpeed), Params.MaxAcceleration * Dt);
        }

        public double SteeredYaw(double yaw, Vec velocity)
        {
            if (velocity.Length < StandingStill) return yaw;
            double goal = yaw + Maths.WrapDegrees(Maths.YawOf(velocity) - yaw);
            return Maths.WrapDegrees(Params.TurnRate > 0 ? Maths.MoveToward(yaw, goal, Params.TurnRate * Dt) : goal);
        }

        public Body? Nearest(Body self)
        {
            Body? best = null;
            double least = double.PositiveInfinity;
            foreach (Body other in Bodies)
            {
                double distance = other.Position.DistanceTo(self.Position);
                // Feelbench orders agents on one spot by their velocity.
                bool wins = distance < least || (distance == least && other.Velocity.X < best.Value.Velocity.X);
                if (other.Id == self.Id || !wins) continue;
                best = other;
                least = distance;
            }
            return best;
        }
    }
}
