// What is left of a motion once the surfaces that it met have had their say.
import { UP, ZERO } from '../core/maths.js';

/** @import { Vec } from '../core/maths.js' */

/** Rounding must not make a motion along a plane count as entering it. */
const PARALLEL = 1e-10;

/** @param {Vec} motion @param {Vec[]} normals */
const entersNone = (motion, normals) => normals.every((normal) => motion.dot(normal) >= -PARALLEL * motion.length());

/** How much ground with this normal rises for each metre along X and along Z. @param {Vec} normal */
export const gradientOf = (normal) => normal.flat().over(-normal.y);

/**
 * The flat motion nearest to `wanted` that enters no wall, on ground of that gradient.
 * @param {Vec} wanted @param {Vec[]} walls
 */
export function alongWalls(wanted, walls, gradient = ZERO) {
  const isFree = (/** @type {Vec} */ motion) => entersNone(motion.withY(motion.dot(gradient)), walls);
  if (isFree(wanted)) return wanted;
  for (const wall of walls) {
    const normal = wall.flat().plusScaled(gradient, wall.y).unit();
    const slid = normal.right().times(wanted.dot(normal.right()));
    if (wanted.dot(normal) < 0 && isFree(slid)) return slid;
  }
  return ZERO;
}

/** @param {Vec} wanted @param {Vec} normal @param {number} minUp */
function alongPlane(wanted, normal, minUp) {
  const into = -wanted.dot(normal);
  if (normal.y >= minUp) return wanted.raised(into / normal.y);
  if (normal.y <= 0) return wanted.plusScaled(normal, into);
  const outward = normal.flat();
  if (wanted.y >= 0) return wanted.plusScaled(outward, into / outward.dot(outward));
  // Pushing at a steep slope must not slow the slide down it.
  return wanted.clipped(outward.unit()).clipped(normal);
}

/** @param {Vec} wanted @param {Vec} crease points upward */
function alongCrease(wanted, crease) {
  const pushed = wanted.flat().dot(crease);
  if (crease.y < PARALLEL) return crease.times(pushed);
  if (wanted.y < 0) return crease.times(Math.min(pushed, 0) + wanted.y * crease.y);
  return crease.times(Math.min(pushed + wanted.y * crease.y, wanted.y / crease.y));
}

/**
 * The motion through the air that enters no plane. `wedge` is the ground's normal if steep planes hold the body up.
 * @param {Vec} wanted @param {Vec[]} normals @param {number} minUp @returns {{motion: Vec, wedge?: Vec}}
 */
export function alongPlanes(wanted, normals, minUp) {
  if (entersNone(wanted, normals)) return { motion: wanted };
  for (const normal of normals.filter((plane) => wanted.dot(plane) < 0)) {
    const motion = alongPlane(wanted, normal, minUp);
    if (motion.length() < 1e-12) return { motion: ZERO };
    if (entersNone(motion, normals)) return { motion };
  }
  for (const [index, first] of normals.entries()) {
    for (const second of normals.slice(index + 1)) {
      const line = first.cross(second).unit();
      const crease = line.y < 0 ? line.times(-1) : line;
      const motion = alongCrease(wanted, crease);
      if (crease.isZero() || !entersNone(motion, normals)) continue;
      const across = UP.plusScaled(crease, -crease.y).unit();
      const opposed = first.cross(across).dot(second.cross(across)) < 0;
      const holds = across.y >= minUp && wanted.y < 0 && opposed && first.plus(second).dot(across) > 0;
      return { motion, wedge: holds ? across : undefined };
    }
  }
  // The push and the fall are blocked together. If the fall alone is too, the body is held up.
  if (!wanted.flat().isZero()) return alongPlanes(UP.times(wanted.y), normals, minUp);
  return { motion: ZERO, wedge: wanted.y < 0 ? UP : undefined };
}
