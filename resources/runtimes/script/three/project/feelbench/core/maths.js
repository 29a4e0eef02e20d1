// Right-handed with Y up, as three.js is, but in degrees. Yaw 0 faces -Z and positive yaw turns left.

/** A vector that never changes, in 64 bits. On the ground its `y` is 0. three's `copy()` takes it as it is. */
export class Vec {
  /** @param {number} x @param {number} y @param {number} z */
  constructor(x, y, z) {
    /** @readonly */ this.x = x;
    /** @readonly */ this.y = y;
    /** @readonly */ this.z = z;
  }

  /** @param {{x: number, y: number, z: number}} v */
  static from(v) { return new Vec(v.x, v.y, v.z); }
  /** @param {number[]} list [x, y, z], or [x, z] on the ground */
  static fromArray(list) { return new Vec(list[0], list.length > 2 ? list[1] : 0, list[list.length - 1]); }

  /** @param {Vec} v */
  plus(v) { return new Vec(this.x + v.x, this.y + v.y, this.z + v.z); }
  /** @param {Vec} v */
  minus(v) { return new Vec(this.x - v.x, this.y - v.y, this.z - v.z); }
  /** @param {number} scale */
  times(scale) { return new Vec(this.x * scale, this.y * scale, this.z * scale); }
  /** @param {number} divisor */
  over(divisor) { return new Vec(this.x / divisor, this.y / divisor, this.z / divisor); }
  /** @param {Vec} v @param {number} scale */
  plusScaled(v, scale) { return new Vec(this.x + v.x * scale, this.y + v.y * scale, this.z + v.z * scale); }
  /** @param {Vec} v */
  dot(v) { return this.x * v.x + this.y * v.y + this.z * v.z; }
  /** @param {Vec} v */
  cross(v) { return new Vec(this.y * v.z - this.z * v.y, this.z * v.x - this.x * v.z, this.x * v.y - this.y * v.x); }
  /** @param {Vec} v */
  distanceTo(v) { return Math.sqrt((this.x - v.x) ** 2 + (this.y - v.y) ** 2 + (this.z - v.z) ** 2); }
  length() { return Math.sqrt(this.dot(this)); }
  isZero() { return this.x === 0 && this.y === 0 && this.z === 0; }
  flat() { return new Vec(this.x, 0, this.z); }
  /** @param {number} y */
  withY(y) { return new Vec(this.x, y, this.z); }
  /** @param {number} rise */
  raised(rise) { return new Vec(this.x, this.y + rise, this.z); }
  /** A quarter turn to the right, on the ground. */
  right() { return new Vec(-this.z, 0, this.x); }

  /** Turned left on the ground. @param {number} yaw */
  turned(yaw) { return this.times(Math.cos(radians(yaw))).plusScaled(this.right(), -Math.sin(radians(yaw))); }

  /** Its direction, or `fallback` when it is too short to have one. @param {Vec} [fallback] @returns {Vec} */
  unit(fallback = ZERO) {
    const length = this.length();
    return length > 1e-12 ? this.over(length) : fallback;
  }

  /** @param {number} longest @returns {Vec} */
  limited(longest) {
    const length = this.length();
    return length > longest ? this.times(longest / length) : this;
  }

  /** @param {Vec} goal @param {number} longest */
  movedToward(goal, longest) { return this.plus(goal.minus(this).limited(longest)); }

  /** Without the part that goes into a surface. @param {Vec} normal */
  clipped(normal) { return this.plusScaled(normal, -Math.min(this.dot(normal), 0)); }
}

export const ZERO = new Vec(0, 0, 0);
export const UP = new Vec(0, 1, 0);

/** @param {number} angle */
export const radians = (angle) => angle * (Math.PI / 180);
/** @param {number} angle */
export const degrees = (angle) => angle * (180 / Math.PI);
/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** @param {number} from @param {number} to @param {number} longest */
export const moveToward = (from, to, longest) => from + clamp(to - from, -longest, longest);
/** The same direction, from -180 to 180. @param {number} angle */
export const wrapDegrees = (angle) => angle - 360 * Math.floor((angle + 180) / 360);
/** @param {number} yaw */
export const heading = (yaw) => new Vec(-Math.sin(radians(yaw)), 0, -Math.cos(radians(yaw)));
/** @param {Vec} direction */
export const yawOf = (direction) => degrees(Math.atan2(-direction.x, -direction.z));
/** @param {Vec} direction */
export const pitchOf = (direction) => degrees(Math.atan2(direction.y, direction.flat().length()));

/**
 * The turn from one yaw to another, the short way. An about-turn goes left, however it was rounded.
 * @param {number} from @param {number} to
 */
export function shortestTurn(from, to) {
  const bias = 1e-3;
  return wrapDegrees(to - from - bias) + bias;
}
