using System;
using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>A group's path. Places on it are given as progress: metres from its first corner.</summary>
    public sealed class Route
    {
        readonly List<Vec> corners;

        public Route(IEnumerable<Vec> path, bool loops)
        {
            corners = new List<Vec>(path);
            if (loops) corners.Add(corners[0]);
            Loops = loops;
            for (int i = 1; i < corners.Count; i++) Length += corners[i - 1].DistanceTo(corners[i]);
        }

        public bool Loops { get; }
        public double Length { get; }

        public Vec PointAt(double progress)
        {
            for (int i = 1; i < corners.Count; i++)
            {
                Vec leg = corners[i] - corners[i - 1];
                if (progress < leg.Length) return corners[i - 1] + leg.Unit * progress;
                progress -= leg.Length;
            }
            return corners[corners.Count - 1];
        }

        /// <summary>Moves a carrot on to keep its lead. A negative progress starts at the nearest place.</summary>
        public double Advance(double progress, Vec position, double lead)
        {
            if (progress < 0) progress = ProgressNearest(position);
            progress += Math.Max(0, lead - PointAt(progress).DistanceTo(position));
            return Loops && Length > 0 ? progress % Length : Math.Min(progress, Length);
        }

        double ProgressNearest(Vec position)
        {
            double best = 0, passed = 0, nearest = corners[0].DistanceTo(position);
            for (int i = 1; i < corners.Count; i++)
            {
                Vec leg = corners[i] - corners[i - 1];
                double along = Maths.Clamp((position - corners[i - 1]).Dot(leg.Unit), 0, leg.Length);
                double distance = position.DistanceTo(corners[i - 1] + leg.Unit * along);
                // Where a path runs over itself, rounding must not choose the later pass.
                if (distance < nearest - 1e-6)
                {
                    best = passed + along;
                    nearest = distance;
                }
                passed += leg.Length;
            }
            return best;
        }
    }
}
