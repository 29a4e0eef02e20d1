// A capsule meets a step on its round bottom, where the normal says nothing of the step's height. Short rays do.
import { UP } from '../core/maths.js';

/** @import { Vec } from '../core/maths.js' */
/** @import { Footing, Mover } from './mover.js' */
/** @import { Hit } from './nearby.js' */

/** The furthest that these rays go past the point of contact. */
export const PROBE_REACH = 0.12;
/** Heights closer than this count as equal. */
export const TOLERANCE = 3e-3;
const BESIDE = 1e-3;

/** @param {Mover} mover @param {Vec} place @param {number} top @param {number} bottom */
function groundBetween(mover, place, top, bottom) {
  const hit = mover.nearby.ray(place.withY(top), UP.times(bottom - top));
  return hit && mover.isWalkable(hit.normal) ? hit.point.y : null;
}

/**
 * The second ray is for risers that slant and stairs with open backs.
 * @param {Mover} mover @param {Hit} hit @param {number} depth
 */
function groundAtFoot(mover, { point, normal }, depth) {
  const top = point.y + BESIDE;
  const bottom = point.y - depth - TOLERANCE;
  return groundBetween(mover, point.plusScaled(normal.flat().unit(), BESIDE), top, bottom)
    ?? groundBetween(mover, point.plusScaled(normal.flat(), mover.radius), top, bottom);
}

/** Whether a contact is flat enough to stand on, or is the edge of a step. @param {Mover} mover @param {Hit} hit */
export function givesSupport(mover, hit) {
  if (mover.isWalkable(hit.normal)) return true;
  if (hit.normal.y < 1e-3 || mover.stepHeight === 0) return false;
  const behind = hit.point.plusScaled(hit.normal.flat().unit(), -BESIDE);
  return groundBetween(mover, behind, hit.point.y + 10 * BESIDE, hit.point.y - 10 * BESIDE) !== null
    && groundAtFoot(mover, hit, Math.max(mover.stepHeight, mover.snapDistance)) !== null;
}

/**
 * The height that a step at this contact is measured from.
 * @param {Mover} mover @param {Hit} hit @param {Footing} ground
 */
export function stepBase(mover, hit, ground) {
  return Math.max(groundAtFoot(mover, hit, mover.stepHeight) ?? -Infinity, ground.point.y);
}

/**
 * The height of the tread past this contact, if it is within a step.
 * @param {Mover} mover @param {Hit} hit @param {number} base
 */
export function treadBeyond(mover, { point, normal }, base) {
  const top = base + mover.stepHeight + TOLERANCE;
  if (point.y > top) return null;
  // The further rays find the tread behind a bevelled or rounded edge.
  for (const depth of [BESIDE, PROBE_REACH / 3, PROBE_REACH]) {
    const tread = groundBetween(mover, point.plusScaled(normal.flat().unit(), -depth), top, point.y - 10 * BESIDE);
    if (tread !== null) return tread;
  }
  return null;
}
