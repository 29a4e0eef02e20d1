using System.Collections.Generic;

namespace Feelbench
{
    // Feelbench's parameter reference explains each field.

    public enum BehaviourKind
    {
        Seek, Flee, Arrive, Pursue, Evade, Wander, FollowPath, AvoidObstacles, AvoidWalls, Contain,
        Separation, Alignment, Cohesion, FollowChain, Formation, Interpose, Hide, AvoidAgents,
    }

    public enum Target { Point, Cursor, Player, Path, Group, Home, Same }
    public enum Slowing { Braking, Linear }
    public enum Formation { Wedge, Line, Column, Ring }
    public enum Among { OwnGroup, Everyone }

    public sealed class SteeringRule
    {
        public BehaviourKind Kind = BehaviourKind.Arrive;
        public double Weight = 1;
        public Target Target = Target.Same;
        public string TargetGroup = "";
        public double Range = 3, LookAhead = 1, Gap = 1;
        public Among Among;
        public Slowing Slowing;
        public double SlowRadius = 2, SlowFloor;
        public double WanderDistance = 2, WanderRadius = 1, WanderRate = 1;
        public Formation Formation;
        public double OffsetRight, OffsetBack;
        public bool ByCamera;

        public bool IsTargeted =>
            Kind <= BehaviourKind.Evade || (Kind >= BehaviourKind.FollowChain && Kind <= BehaviourKind.Hide);

        /// <summary>Whether it only ever keeps an agent away from something.</summary>
        public bool OnlyRepels =>
            Kind == BehaviourKind.Flee || Kind == BehaviourKind.Evade || Kind == BehaviourKind.AvoidAgents ||
            (Kind >= BehaviourKind.AvoidObstacles && Kind <= BehaviourKind.Separation);
    }

    public enum AgentMover { Force, Mass, Character }
    public enum Combine { Weight, Priority }

    public sealed class AgentGroup
    {
        public string Name = "Agents";
        public int Count = 1;
        public double Radius = 0.3, HomeRight, HomeBack, Spacing = 2;
        public AgentMover Mover;
        public double MaxSpeed = 5, MaxAcceleration = 10, Response, Mass = 2, TurnRate = 720;
        public Target Target;
        public string TargetGroup = "";
        public List<Vec> Path = new List<Vec>();
        public bool PathLoops = true;
        public double SkipWithin, Leash;
        public Combine Combine;
        public List<SteeringRule> Behaviours = new List<SteeringRule> { new SteeringRule() };
    }
}
