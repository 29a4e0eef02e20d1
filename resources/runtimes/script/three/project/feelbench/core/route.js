import { clamp } from './maths.js';

/** @import { Vec } from './maths.js' */

/** A group's path on the ground. Places on it are given as progress: metres from its first corner. */
export class Route {
  #legs;
  #end;

  /** @param {Vec[]} corners at least one @param {boolean} loops */
  constructor(corners, loops) {
    const all = loops ? [...corners, corners[0]] : corners;
    this.#legs = all.slice(1).map((to, index) => {
      const from = all[index];
      return { from, direction: to.minus(from).unit(), length: from.distanceTo(to) };
    });
    this.#end = all[all.length - 1];
    this.loops = loops;
    this.length = this.#legs.reduce((total, leg) => total + leg.length, 0);
  }

  /** @param {number} progress */
  pointAt(progress) {
    let left = progress;
    for (const { from, direction, length } of this.#legs) {
      if (left < length) return from.plusScaled(direction, left);
      left -= length;
    }
    return this.#end;
  }

  /**
   * Moves a carrot on to stay `lead` metres from `position`. A negative `progress` starts at the nearest place.
   * @param {number} progress @param {Vec} position @param {number} lead
   */
  advance(progress, position, lead) {
    const start = progress < 0 ? this.#progressNearest(position) : progress;
    const next = start + Math.max(0, lead - this.pointAt(start).distanceTo(position));
    return this.loops && this.length > 0 ? next % this.length : Math.min(next, this.length);
  }

  /** @param {Vec} position */
  #progressNearest(position) {
    let best = 0;
    let nearest = this.pointAt(0).distanceTo(position);
    let passed = 0;
    for (const { from, direction, length } of this.#legs) {
      const along = clamp(position.minus(from).dot(direction), 0, length);
      const distance = from.plusScaled(direction, along).distanceTo(position);
      // Where a path runs over itself, rounding must not choose the later pass.
      if (distance < nearest - 1e-6) {
        best = passed + along;
        nearest = distance;
      }
      passed += length;
    }
    return best;
  }
}
