import { NO_INPUT } from '../core/input.js';
import { UP, Vec, ZERO, heading } from '../core/maths.js';
import { STICK } from '../core/preset.js';
import { Character } from './character.js';

/** @import { Group, Preset } from '../core/preset.js' */
/** @import { Decision } from '../core/steering.js' */
/** @import { Solid, World } from './world.js' */

const SKIN = 0.001;

/** Up to 45 degrees. @param {Vec} normal */
export const canClimb = (normal) => normal.y >= 0.7;
/** A light agent is a sphere that floats a little, to clear kerbs. @param {Vec} feet @param {number} radius */
export const sphereCenter = (feet, radius) => feet.raised(1.5 * radius);

/** The player's controller, as a group drives it. @param {Preset} preset @param {Group} group @returns {Preset} */
const drivenBy = (preset, group) => ({
  ...preset,
  stick: STICK,
  body: { ...preset.body, kind: 'kinematic', radius: group.radius },
  move: { ...preset.move, controls: 'camera_relative', along_facing: false, walk_speed: group.max_speed },
});

/**
 * Free ground at `wanted`, or as near to it as can be found on the way to `anchor`.
 * @param {World} world @param {Vec} anchor @param {Vec} wanted @param {number} radius
 * @param {boolean} [inSight] whether there must be no wall between it and `anchor`
 */
export function findStandingPlace(world, anchor, wanted, radius, inSight = false) {
  for (let attempt = 0; attempt < 32; attempt++) {
    const place = wanted.plusScaled(anchor.minus(wanted), (attempt / 32) ** 2)
      .plusScaled(heading(137.5 * attempt), radius * Math.sqrt(attempt)).withY(anchor.y);
    const bottom = place.withY(Math.min(world.killHeight, place.y));
    // From waist height first, to stay under a roof and off posts; then from far above, for a hill.
    const ground = world.cast(place.raised(1), bottom) ?? world.cast(place.raised(100), bottom);
    if (!ground || !canClimb(ground.normal)) continue;
    const feet = place.withY(ground.point.y);
    if (inSight && world.cast(sphereCenter(anchor, radius), sphereCenter(feet, radius))) continue;
    if (!world.overlap(sphereCenter(feet, radius), radius) && !world.contains(feet.raised(radius))) return feet;
  }
  return null;
}

/** One agent's body: a sliding sphere, or the player's own controller if its group's mover is "character". */
export class Agent {
  /** Its feet. */
  position = Vec.from(ZERO);
  velocity = Vec.from(ZERO);
  yaw = 0;
  grounded = false;
  pathProgress = -1;
  /** @type {Character | null} */
  character = null;
  #world;

  /** @param {World} world @param {Group} group */
  constructor(world, group) {
    this.#world = world;
    this.group = group;
  }

  /** Puts it somewhere, at rest. @param {Preset} preset @param {Vec} feet */
  place(preset, feet) {
    const driven = this.group.mover === 'character';
    this.character = driven ? new Character(drivenBy(preset, this.group).body, this.#world, feet, this.yaw) : null;
    this.position = this.character?.position ?? feet;
    this.velocity = Vec.from(ZERO);
    this.grounded = this.#world.cast(sphereCenter(feet, this.group.radius), feet.raised(-0.01)) !== null;
  }

  /** @param {Preset} preset @param {Decision} decision */
  move(preset, { velocity, skipped }) {
    if (this.character) {
      const speed = this.group.max_speed;
      const stick = skipped || speed === 0 ? ZERO : velocity.over(speed);
      this.character.step(drivenBy(preset, this.group), { ...NO_INPUT, moveX: stick.x, moveY: -stick.z }, 0);
      this.position = this.character.position;
      this.velocity = this.character.velocity;
      this.grounded = this.character.ground !== null;
      return;
    }
    const dt = 1 / preset.tick_rate;
    const before = this.velocity.y;
    const falling = this.grounded ? 0 : Math.max(before - preset.jump.gravity * dt, -preset.jump.max_fall_speed);
    const motion = (skipped ? ZERO : velocity).withY(this.grounded ? 0 : (before + falling) / 2).times(dt);
    this.velocity = velocity.withY(falling);
    this.#slide(motion);
    this.#followGround(SKIN + (this.grounded ? this.group.radius + motion.length() : 0));
    this.#pushOut();
    if (skipped) this.velocity = velocity.withY(this.velocity.y);
  }

  /** @param {Vec} wanted */
  #slide(wanted) {
    const { radius } = this.group;
    let motion = wanted;
    for (let contact = 0; contact < 3 && !motion.isZero(); contact++) {
      const center = sphereCenter(this.position, radius);
      const hit = this.#world.cast(center, center.plus(motion), radius);
      this.position = this.position.plusScaled(motion, hit?.fraction ?? 1);
      if (!hit) return;
      this.position = this.position.plusScaled(hit.normal, SKIN);
      motion = motion.times(1 - hit.fraction);
      if (this.grounded && canClimb(hit.normal)) {
        motion = motion.raised(-Math.min(0, motion.dot(hit.normal)) / hit.normal.y);
        continue;
      }
      // On the ground a steep slope is an upright wall. Dead centre on a post, the agent is tipped off to its right.
      const normal = this.grounded ? hit.normal.flat().unit(hit.normal) : hit.normal;
      const right = motion.flat().unit().right();
      const balanced = hit.solid.round && Math.abs(right.dot(hit.normal)) < 1e-4;
      motion = motion.clipped(normal).plusScaled(right, balanced ? SKIN : 0);
      this.velocity = this.velocity.clipped(normal);
      if (motion.dot(wanted) < -1e-6 * wanted.length()) return;
    }
  }

  /** @param {number} reach */
  #followGround(reach) {
    const ground = this.#world.cast(sphereCenter(this.position, this.group.radius), this.position.raised(-reach));
    this.grounded = ground !== null;
    if (!ground) return;
    const carry = ground.solid.moves ? ground.solid.carry(this.position) : ZERO;
    this.#shove(carry.withY(ground.point.y - this.position.y), ground.solid);
    this.velocity = this.velocity.flat();
  }

  /** A moving solid, or a drop to the ground beside a ledge, can leave the sphere overlapping. */
  #pushOut() {
    const { radius } = this.group;
    const gap = this.#world.overlap(sphereCenter(this.position, radius), radius);
    if (!gap) return;
    const way = this.grounded && canClimb(gap.normal) ? UP.over(gap.normal.y) : gap.normal;
    this.#shove(way.times(radius + SKIN - gap.distance), gap.solid);
  }

  /**
   * What a moving solid pushes or carries slides along the others, so that it never passes through them.
   * @param {Vec} wanted @param {Solid} by
   */
  #shove(wanted, by) {
    const { radius } = this.group;
    const blocks = (/** @type {Solid} */ solid) => solid !== by && !solid.prop;
    let motion = wanted;
    for (let contact = 0; contact < 2 && !motion.isZero(); contact++) {
      const base = sphereCenter(this.position, radius);
      const hit = by.hasMoved
        ? this.#world.near(base, base.plus(motion), radius, blocks).sweep({ base, length: 0, radius }, motion)
        : null;
      this.position = this.position.plusScaled(motion, hit?.fraction ?? 1);
      motion = hit ? motion.times(1 - hit.fraction).clipped(hit.normal) : ZERO;
    }
  }
}
