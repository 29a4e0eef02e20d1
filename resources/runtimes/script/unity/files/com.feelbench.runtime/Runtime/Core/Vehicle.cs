using System;
using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>The agent that is steering. Each behaviour returns the change of velocity that it wants.</summary>
    struct Vehicle
    {
        readonly Troop troop;
        readonly Vec position, velocity, forward;
        readonly double maxSpeed;

        public Vehicle(Troop troop, Body body)
        {
            this.troop = troop;
            Body = body;
            position = body.Position;
            velocity = body.Velocity;
            forward = velocity.Length > 1e-6 ? velocity.Unit : Maths.Heading(body.Yaw);
            maxSpeed = troop.Params.MaxSpeed;
        }

        public Body Body { get; }

        public Vec Seek(Vec goal) => (goal - position).Unit * maxSpeed - velocity;
        public Vec Flee(SteeringRule b, Vec threat) =>
            position.DistanceTo(threat) < b.Range ? RunFrom(threat) : Vec.Zero;
        public Vec Pursue(SteeringRule b, Body quarry) => Seek(Predict(b, quarry.Position, quarry.Velocity));

        public Vec FollowChain(SteeringRule b, Vec ahead) =>
            Arrive(b, ahead - (ahead - position).UnitOr(forward) * b.Gap);

        public Vec Evade(SteeringRule b, Body threat) => position.DistanceTo(threat.Position) < b.Range
            ? RunFrom(Predict(b, threat.Position, threat.Velocity))
            : Vec.Zero;

        public Vec Interpose(SteeringRule b, Body first, Body second) =>
            Arrive(b, Predict(b, (first.Position + second.Position) / 2, (first.Velocity + second.Velocity) / 2));

        public Vec Arrive(SteeringRule b, Vec goal, Vec goalVelocity = default(Vec))
        {
            Vec offset = goal - position;
            return (goalVelocity + offset.Unit * ArrivalSpeed(b, offset.Length)).Limited(maxSpeed) - velocity;
        }

        public Vec Wander(SteeringRule b, uint key, double time)
        {
            // The slow wave takes the point all the way round its circle, and the quick one is the changes of mind.
            double phase = time * b.WanderRate + Dice.Unit(key, 0);
            double bearing = unchecked(360 * Dice.Noise(key + 1, phase / 8) + 90 * Dice.Noise(key + 2, phase));
            return Seek(position + forward * b.WanderDistance + Maths.Heading(bearing) * b.WanderRadius);
        }

        public Vec FollowPath(SteeringRule b, Route route, double progress)
        {
            Vec offset = route.PointAt(progress) - position;
            double beyond = route.Length - (route.Loops ? 0 : progress);
            return offset.Unit * BrakingSpeed(b, offset.Length + beyond) - velocity;
        }

        public Vec KeepFormation(SteeringRule b, Body leader, double yaw, int slot)
        {
            Vec offset = SlotOffset(b, slot, troop.Params.Count) + new Vec(b.OffsetRight, 0, b.OffsetBack);
            return Arrive(b, leader.Position + offset.Turned(yaw), leader.Velocity);
        }

        public Vec Hide(SteeringRule b, Vec threat, List<Disc> obstacles)
        {
            Vec? best = null;
            double nearest = b.Range;
            foreach (Disc cover in obstacles)
            {
                Vec place =
                    cover.Center + (cover.Center - threat).UnitOr(forward) * (cover.Radius + Body.Radius + b.Gap);
                if (place.DistanceTo(position) >= nearest || !cover.IsBeside(Body)) continue;
                best = place;
                nearest = place.DistanceTo(position);
            }
            if (best.HasValue) return Arrive(b, best.Value);
            return position.DistanceTo(threat) < b.Range ? RunFrom(threat) : -velocity;
        }

        public Vec AvoidObstacles(SteeringRule b, List<Disc> obstacles)
        {
            double swerve = 0, nearest = Reach(b);
            foreach (Disc obstacle in obstacles)
            {
                double ahead = (obstacle.Center - position).Dot(forward);
                double aside = (obstacle.Center - position).Dot(forward.Right);
                double clearance = obstacle.Radius + Body.Radius + b.Gap;
                if (ahead <= 0 || Math.Abs(aside) >= clearance || !obstacle.IsBeside(Body)) continue;
                double room = Math.Max(0, ahead - Math.Sqrt(clearance * clearance - aside * aside));
                if (room >= nearest) continue;
                nearest = room;
                double overlap = Math.Min(1, (clearance - Math.Abs(aside)) / Body.Radius);
                swerve = (aside > 0 ? -overlap : overlap) * (1 - room / Reach(b));
            }
            // Twice the top speed is as much as seek can ever want, so at equal weights an urgent swerve wins.
            return forward.Right * (swerve * 2 * maxSpeed);
        }

        public Vec AvoidWalls(SteeringRule b, Feel feel)
        {
            Vec ahead = forward * Reach(b);
            Vec aside = ahead.Right * 0.4;
            Vec felt = Push(feel(Body, ahead)) + Push(feel(Body, ahead * 0.6 - aside)) +
                Push(feel(Body, ahead * 0.6 + aside));
            Vec pinned = OutFromWalls(feel);
            Vec push = felt + pinned;
            // A wall met head-on would only brake the agent, so it is sent along the wall as well.
            Vec along = push.Unit.Right;
            double headOn = Math.Max(0, -felt.Dot(forward)) + pinned.Length;
            return (push + (along.Dot(forward) > 0 ? along : -along) * headOn) * maxSpeed;
        }

        public Vec Contain(SteeringRule b)
        {
            Vec home = troop.Home.Position;
            double outside =
                home.DistanceTo(position + velocity * b.LookAhead) - Math.Max(b.Range, troop.ScatterRadius);
            return outside > 0 ? Seek(home) * Math.Min(1, outside / Reach(b)) : Vec.Zero;
        }

        public Vec Separation(SteeringRule b, List<Body> neighbours)
        {
            Vec push = Vec.Zero;
            foreach (Body other in neighbours)
                push += AwayFrom(other) * (1 - position.DistanceTo(other.Position) / b.Range);
            return push * maxSpeed;
        }

        public Vec Alignment(List<Body> neighbours)
        {
            Vec flow = Vec.Zero;
            foreach (Body other in neighbours) flow += other.Velocity;
            return flow.IsZero ? flow : flow.Unit * maxSpeed - velocity;
        }

        public Vec Cohesion(SteeringRule b, List<Body> neighbours)
        {
            Vec offsets = Vec.Zero;
            foreach (Body other in neighbours) offsets += other.Position - position;
            return neighbours.Count > 0 ? offsets / neighbours.Count * (maxSpeed / b.Range) : offsets;
        }

        public Vec AvoidAgents(SteeringRule b, List<Body> neighbours)
        {
            Vec push = Vec.Zero;
            foreach (Body other in neighbours)
            {
                // If both keep their velocities, they are closest after this time, and miss by this much.
                Vec offset = other.Position - position;
                Vec closing = velocity - other.Velocity;
                double time = Math.Max(0, offset.Dot(closing) / Math.Max(closing.Dot(closing), 1e-9));
                Vec miss = offset - closing * time;
                double clearance = Body.Radius + other.Radius + b.Gap;
                if (time > b.LookAhead || miss.Length >= clearance) continue;
                // On a dead collision course both step to their right.
                Vec away = miss.Length > 1e-6 ? -miss.Unit : closing.Right.UnitOr(AwayFrom(other));
                push += away * ((1 - miss.Length / clearance) * (time > 0 ? 1 - time / b.LookAhead : 1));
            }
            return push * (2 * maxSpeed);
        }

        // Feelers shrink with speed, and lie along a wall that the agent is pressed to. So a slow one feels all round.
        Vec OutFromWalls(Feel feel)
        {
            if (velocity.Length >= maxSpeed / 2) return Vec.Zero;
            Vec ahead = forward * (2 * Body.Radius);
            Vec away = Push(feel(Body, ahead)) + Push(feel(Body, ahead.Right)) + Push(feel(Body, -ahead)) +
                Push(feel(Body, -ahead.Right));
            return (away * 2).Limited(1) * (1 - velocity.Length / (maxSpeed / 2));
        }

        static Vec Push(WallTouch? touch) =>
            touch.HasValue ? touch.Value.Normal * (1 - touch.Value.Fraction) : Vec.Zero;
        Vec RunFrom(Vec point) => (position - point).UnitOr(forward) * maxSpeed - velocity;
        double Reach(SteeringRule b) => Body.Radius + velocity.Length * b.LookAhead;

        static Vec SlotOffset(SteeringRule b, int slot, int slots)
        {
            int rank = slot / 2 + 1;
            int side = slot % 2 == 0 ? 1 : -1;
            if (b.Formation == Formation.Wedge) return new Vec(side, 0, 1) * (rank * b.Gap * Math.Sqrt(0.5));
            if (b.Formation == Formation.Line) return new Vec(side * rank * b.Gap, 0, 0);
            if (b.Formation == Formation.Column) return new Vec(0, 0, (slot + 1) * b.Gap);
            return Maths.Heading(360.0 * slot / slots) * (b.Gap / (2 * Math.Sin(Math.PI / Math.Max(slots, 6))));
        }

        // Where something will be when this agent could meet it.
        Vec Predict(SteeringRule b, Vec place, Vec pace)
        {
            Vec offset = place - position;
            double closing = maxSpeed - pace.Dot(offset.Unit);
            return place + pace * (offset.Length < closing * b.LookAhead ? offset.Length / closing : b.LookAhead);
        }

        double ArrivalSpeed(SteeringRule b, double distance)
        {
            if (b.Slowing == Slowing.Braking) return BrakingSpeed(b, distance);
            if (distance >= b.SlowRadius) return maxSpeed;
            return maxSpeed * (b.SlowFloor + (1 - b.SlowFloor) * distance / b.SlowRadius);
        }

        // Solves distance = speed * T + speed^2 / (2 a), where T damps the approach critically.
        double BrakingSpeed(SteeringRule b, double distance)
        {
            double power = troop.Params.Mover == AgentMover.Mass ? maxSpeed / troop.Dt : troop.Params.MaxAcceleration;
            double kept = Math.Sqrt(1 - Maths.Clamp(troop.Gain * b.Weight, 1e-9, 1));
            double reaction = power * troop.Dt * (1 + kept) / (1 - kept);
            return Math.Min(maxSpeed, Math.Sqrt(reaction * reaction + 2 * power * distance) - reaction);
        }

        // Two agents on one spot take opposite ends of a line that their numbers pick.
        Vec AwayFrom(Body other)
        {
            if (position.DistanceTo(other.Position) > 1e-9) return (position - other.Position).Unit;
            double draw = Dice.Unit((uint)(Math.Min(Body.Id, other.Id) + 1), Math.Max(Body.Id, other.Id) + 1);
            return Maths.Heading(360 * draw) * (Body.Id < other.Id ? 1 : -1);
        }
    }
}
