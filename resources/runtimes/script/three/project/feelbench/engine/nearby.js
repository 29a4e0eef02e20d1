import { Line3, Vector3 } from 'three';
import { Vec } from '../core/maths.js';

/** @import { Solid } from './world.js' */

/** @typedef {{base: Vec, length: number, radius: number}} Capsule Upright; `base` is the centre of its lower end. */
/** @typedef {{shape: import('three-mesh-bvh').ExtendedTriangle, normal: Vec, solid: Solid}} Face */
/** @typedef {{distance: number, point: Vec, normal: Vec, solid: Solid}} Gap From a face to a capsule's axis. */
/** @typedef {{fraction: number, point: Vec, normal: Vec, solid: Solid}} Hit */

/** How deep a capsule may graze a face unnoticed. It is what lets one slide over seams. */
export const SLOP = 5e-5;
/** A ray is a very small sphere, so that it cannot slip between triangles. */
const RAY_RADIUS = 1e-6;
const CONVERGED = 1e-8;
const MOST_ADVANCES = 40;

const axis = new Line3();
const onFace = new Vector3();
const onAxis = new Vector3();

/** @param {Face} face @param {Vec} base @param {number} length @returns {Gap} */
function gapTo({ shape, normal, solid }, base, length) {
  if (length > 1e-6) {
    axis.start.copy(base);
    axis.end.copy(base.raised(length));
    shape.closestPointToSegment(axis, onFace, onAxis);
  } else {
    shape.closestPointToPoint(onAxis.copy(base), onFace);
  }
  const point = Vec.from(onFace);
  const offset = Vec.from(onAxis).minus(point);
  return { distance: offset.length(), point, normal: offset.unit(normal), solid };
}

/** @param {Face} face @param {Gap} gap */
const isBehind = (face, gap) => !face.solid.twoSided && gap.normal.dot(face.normal) < -1e-6;

/**
 * The distance to a triangle is convex in time, so Newton's method never steps past the first touch.
 * @param {Face} face @param {Capsule} capsule @param {Vec} motion @param {number} latest
 */
function firstTouch(face, { base, length, radius }, motion, latest) {
  let fraction = 0;
  for (let advance = 0; ; advance++) {
    const gap = gapTo(face, base.plusScaled(motion, fraction), length);
    const approach = -gap.normal.dot(motion);
    const room = gap.distance - radius;
    if (approach <= 1e-9 * motion.length() || room > (latest - fraction) * approach) return null;
    if (room <= CONVERGED || advance === MOST_ADVANCES) return isBehind(face, gap) ? null : { face, gap, fraction };
    fraction += room / approach;
  }
}

/** The triangles that one move may meet, and the questions that can be put to them. */
export class Nearby {
  #faces;

  /** @param {Face[]} faces */
  constructor(faces) {
    this.#faces = faces;
  }

  /**
   * A face that the capsule already touches stops only motion into it.
   * @param {Capsule} capsule @param {Vec} motion @returns {Hit | null}
   */
  sweep(capsule, motion) {
    const thinned = { ...capsule, radius: Math.max(capsule.radius - SLOP, RAY_RADIUS) };
    let first = null;
    for (const face of this.#faces) {
      const touch = firstTouch(face, thinned, motion, first ? first.fraction : 1);
      if (touch && (!first || touch.fraction < first.fraction)) first = touch;
    }
    if (!first) return null;
    const { face, gap, fraction } = first;
    const early = (capsule.radius - gap.distance) / gap.normal.dot(motion);
    const normal = capsule.radius > 0 ? gap.normal : face.normal.times(face.normal.dot(motion) < 0 ? 1 : -1);
    return { fraction: Math.min(Math.max(fraction + early, 0), 1), point: gap.point, normal, solid: gap.solid };
  }

  /** @param {Vec} from @param {Vec} motion */
  ray(from, motion) {
    return this.sweep({ base: from, length: 0, radius: 0 }, motion);
  }

  /** What is within `margin` of the capsule, nearest first. @param {Capsule} capsule @param {number} margin */
  contacts({ base, length, radius }, margin) {
    const gaps = [];
    for (const face of this.#faces) {
      const gap = gapTo(face, base, length);
      if (gap.distance < radius + margin && !isBehind(face, gap)) gaps.push(gap);
    }
    return gaps.sort((a, b) => a.distance - b.distance);
  }

  /** @param {Capsule} capsule @returns {Gap | undefined} */
  deepest(capsule) {
    return this.contacts(capsule, -2 * SLOP)[0];
  }
}
