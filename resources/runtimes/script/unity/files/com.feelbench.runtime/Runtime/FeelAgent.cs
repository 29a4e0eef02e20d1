using System;
using UnityEngine;

namespace Feelbench
{
    /// <summary>One agent, made by a FeelCrowd.</summary>
    public sealed class FeelAgent : MonoBehaviour
    {
        Preset controller; // the player's, as this agent's group drives it
        Walker walker;
        Transform model;
        Vec lastFeet;
        double lastYaw, pathProgress = -1;

        public FeelBody Body { get; private set; }
        public Troop Troop { get; private set; }
        /// <summary>Its place in its group, from 0.</summary>
        public int Member { get; private set; }
        public Vec Velocity { get; private set; }
        public double Yaw { get; private set; }

        bool Drives => Troop.Params.Mover == AgentMover.Character;

        internal void Join(Preset preset, Troop troop, int member, Transform shown)
        {
            Troop = troop;
            Member = member;
            model = shown;
            Yaw = lastYaw = troop.Home.Yaw;
            double radius = troop.Params.Radius;
            controller = new Preset { TickRate = preset.TickRate, Jump = preset.Jump, Move = preset.Move.Copy() };
            controller.Move.Controls = Controls.CameraRelative;
            controller.Move.AlongFacing = false;
            controller.Move.WalkSpeed = troop.Params.MaxSpeed;
            controller.Body =
                Drives ? preset.Body.Copy() : new BodyParams { Height = 2.5 * radius, StepHeight = radius };
            controller.Body.Kind = BodyKind.Kinematic;
            controller.Body.Radius = radius;
            Body = GetComponent<FeelBody>();
            Body.Configure(controller.Body);
        }

        public void Teleport(Vec feet)
        {
            Body.Teleport(feet);
            lastFeet = Body.Feet;
            Velocity = Vec.Zero;
            walker = Drives ? new Walker(Body, Yaw) : null;
        }

        internal Decision Step(Steering steering)
        {
            lastFeet = Body.Feet;
            lastYaw = Yaw;
            // A controller has its own lag. Steering from the velocity that it reached would apply that lag twice.
            Decision decision =
                steering.Decide(Troop, Member, Drives ? walker.Intent.Wanted : Velocity.Flat, pathProgress);
            pathProgress = decision.PathProgress;
            if (Drives) Drive(decision);
            else Glide(decision);
            if (!decision.Skipped) Yaw = Troop.SteeredYaw(Yaw, Drives ? decision.Velocity : Velocity.Flat);
            return decision;
        }

        internal void Show(double blend)
        {
            transform.rotation = Axes.Rotation(lastYaw + Maths.WrapDegrees(Yaw - lastYaw) * blend);
            if (model != null) model.position = (lastFeet + (Body.Feet - lastFeet) * blend).ToUnity();
        }

        void Drive(Decision decision)
        {
            double speed = Troop.Params.MaxSpeed;
            Vec stick = decision.Skipped || speed <= 0 ? Vec.Zero : decision.Velocity / speed;
            walker.Step(controller, new Hands { MoveX = stick.X, MoveY = -stick.Z }, 0);
            Velocity = walker.Velocity;
        }

        void Glide(Decision decision)
        {
            double falling = Math.Max(Velocity.Y - controller.Jump.Gravity * Troop.Dt, -controller.Jump.MaxFallSpeed);
            Vec pace = decision.Skipped ? Vec.Zero : decision.Velocity;
            Body.Move(pace.WithY((Velocity.Y + falling) / 2) * Troop.Dt, false);
            Velocity = decision.Velocity.Clipped(Body.Push.Unit).WithY(Body.Grounded ? 0 : falling);
        }
    }
}
