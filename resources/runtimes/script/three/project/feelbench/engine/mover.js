import { UP, Vec, ZERO, heading, radians } from '../core/maths.js';
import { capsuleHeight } from '../core/preset.js';
import { PROBE_REACH, TOLERANCE, givesSupport, stepBase, treadBeyond } from './ledges.js';
import { Nearby, SLOP } from './nearby.js';
import { alongPlanes, alongWalls, gradientOf } from './planes.js';

/** @import { Hit } from './nearby.js' */
/** @import { Solid, World } from './world.js' */

/** @typedef {{normal: Vec, point: Vec, solid: Solid}} Footing What a body stands on. */

const MOST_AIR_SLIDES = 6;
const MOST_GROUND_SLIDES = 24;
/** A roof that faces down more than this ends a jump. */
const CEILING = -0.7;
/** As near as this, a rigid body that is not flying off counts as standing. */
const STANDING_GAP = 0.01;
/** How far a body that is squeezed may slip, in radii. Any further would be seen as a teleport. */
const LONGEST_SLIP = 4;
const SLIP_RINGS = 8;
const SLIP_WAYS = Array.from({ length: 12 }, (_, turn) => heading(30 * turn));

/** @param {Vec} motion */
const isNegligible = (motion) => motion.dot(motion) < 1e-18;
/** @param {Footing} ground */
const slopeOf = (ground) => gradientOf(ground.normal).length();

/** One move of a capsule: it slides along walls, climbs steps, and keeps to the ground on the way down. */
export class Mover {
  nearby = new Nearby([]);
  /** In the air, but sliding down a slope. */
  steep = false;
  hitCeiling = false;
  /** What walls added to the horizontal displacement. */
  push = ZERO;
  #minUp;
  #rollsOverEdges;

  /**
   * @param {import('../core/preset.js').BodyParams} body @param {boolean} crouched @param {Vec} feet
   * @param {Footing | null} ground
   */
  constructor(body, crouched, feet, ground) {
    const steps = body.kind === 'kinematic';
    this.feet = feet;
    this.ground = ground;
    // The skin lifts the capsule's lower end with it, so that the feet rest exactly on the floor.
    this.radius = body.radius + body.skin;
    this.length = Math.max(capsuleHeight(body, crouched) - body.radius - this.radius, 0);
    this.stepHeight = steps ? body.step_height : 0;
    this.snapDistance = steps ? body.snap_distance : 0;
    this.#minUp = Math.max(Math.cos(radians(body.max_slope)) - 1e-9, 0.05);
    this.#rollsOverEdges = body.rolls_over_edges || !steps;
  }

  /** @param {Vec} normal */
  isWalkable(normal) {
    return normal.y >= this.#minUp;
  }

  /**
   * Finds all that a move may meet. Call it first.
   * @param {World} world @param {Vec} motion @param {Solid | Solid[]} [except]
   */
  gather(world, motion, except = []) {
    const skipped = [except].flat();
    const across = motion.flat().length();
    const sloping = across * this.#steepest();
    const side = across + Math.abs(motion.y) / 2 + PROBE_REACH + this.radius;
    const above = Math.max(motion.y, 0) + sloping + this.stepHeight + this.length + 2 * this.radius;
    const below = Math.max(-motion.y, 0) + 2 * sloping + Math.max(this.stepHeight, this.snapDistance);
    const low = this.feet.minus(new Vec(side, below, side));
    const high = this.feet.plus(new Vec(side, above, side));
    this.nearby = world.near(low, high, STANDING_GAP, (it) => !skipped.includes(it));
  }

  /**
   * As gather(), and first gets out of anything that has moved into it. It is never pushed through another solid:
   * it slips out to the side, or is crushed and stays where it is.
   * @param {World} world @param {Vec} motion
   */
  lookAround(world, motion) {
    this.gather(world, motion);
    const overlaps = this.nearby.contacts(this.#capsuleAt(this.feet), -2 * SLOP);
    if (overlaps.length === 0) return;
    const { feet, ground } = this;
    const pushers = overlaps.map((gap) => gap.solid).filter((solid) => solid.hasMoved);
    const pushed = this.#pushedOut(world, feet);
    const passes = pushers.length === 0
      || (!this.#overlapAt(world, pushed) && this.#passes(world, feet, pushed, pushers));
    const freed = passes ? pushed : this.#slippedOut(world, feet, pushers);
    this.feet = freed;
    this.ground = ground && { ...ground, point: ground.point.plus(freed.minus(feet)) };
    this.gather(world, motion);
  }

  /** @param {Vec} motion */
  sweep(motion, feet = this.feet) {
    return this.nearby.sweep(this.#capsuleAt(feet), motion);
  }

  /**
   * Moves over the ground, which changes neither the heading nor the speed.
   * @param {Vec} motion @param {Footing} ground
   */
  walk(motion, ground) {
    const start = this.feet;
    const end = this.#followGround(motion, ground);
    this.ground = end.ground;
    if (end.climbed || this.#clingsToStep(motion, end.ground)) return;
    this.#keepToGround(start, motion.length(), end.ground);
  }

  /** Moves through the air. On landing, it walks the rest of the way. @param {Vec} motion */
  fly(motion) {
    const left = this.#slide(motion);
    const rest = motion.flat().times(left);
    if (!this.ground || isNegligible(rest)) return;
    this.hitCeiling = false;
    this.walk(rest, this.ground);
    this.push = this.push.over(left);
  }

  /** Stands on the ground if it is within `depth` below, and returns it. @param {number} depth */
  settle(depth) {
    const { feet, push } = this;
    this.#slide(UP.times(-depth));
    if (!this.ground) this.feet = feet;
    this.push = push;
    this.steep = false;
    return this.ground;
  }

  /**
   * Moves as a rigid body does: contacts change the velocity, which is returned, and no step is climbed.
   * @param {Vec} start @param {number} friction @param {number} dt
   */
  coast(start, friction, dt) {
    const normals = [];
    let velocity = start;
    let left = dt;
    for (let slides = 0; slides < MOST_AIR_SLIDES; slides++) {
      const hit = this.#advance(velocity.times(left));
      if (!hit) break;
      left *= 1 - hit.fraction;
      normals.push(hit.normal);
      const grip = hit.normal.y > 0.1 ? friction * -velocity.dot(hit.normal) : 0;
      for (let pass = 0; pass < 4; pass++) velocity = normals.reduce((v, normal) => v.clipped(normal), velocity);
      velocity = velocity.movedToward(ZERO, grip);
    }
    const [best] = this.nearby.contacts(this.#capsuleAt(this.feet), STANDING_GAP)
      .filter(({ normal }) => normal.y > 0.1 && velocity.dot(normal) <= 0.5)
      .sort((a, b) => b.normal.y - a.normal.y);
    this.ground = best && this.isWalkable(best.normal) ? best : null;
    this.steep = Boolean(best) && !this.ground;
    return velocity;
  }

  /** @param {Vec} feet */
  #capsuleAt(feet) {
    return { base: feet.raised(this.radius), length: this.length, radius: this.radius };
  }

  /** @param {World} world @param {Vec} feet */
  #overlapAt(world, feet) {
    const capsule = this.#capsuleAt(feet);
    return world.near(capsule.base, capsule.base.raised(this.length), this.radius, () => true).deepest(capsule);
  }

  /** Out of the deepest face, again and again. @param {World} world @param {Vec} start */
  #pushedOut(world, start) {
    let feet = start;
    for (let pushes = 0; pushes < 48; pushes++) {
      const gap = this.#overlapAt(world, feet);
      if (!gap) break;
      // Ground pushes straight up, so that a slope adds no drift.
      const lifts = pushes < 8 && gap.normal.y >= Math.max(this.#minUp, 0.5);
      feet = feet.plusScaled(lifts ? UP.over(gap.normal.y) : gap.normal, this.radius - gap.distance);
    }
    return feet;
  }

  /**
   * Whether only the pushers lie between two places. It is a little thinner for this, since the line cuts corners.
   * @param {World} world @param {Vec} from @param {Vec} to @param {Solid[]} pushers
   */
  #passes(world, from, to, pushers) {
    const reach = this.length + 2 * this.radius;
    const others = world.near(from, to, reach, (solid) => !pushers.includes(solid));
    return !others.sweep({ ...this.#capsuleAt(from), radius: 0.9 * this.radius }, to.minus(from));
  }

  /**
   * Tries ways to the side, further and further, sliding along all but the pushers.
   * @param {World} world @param {Vec} start @param {Solid[]} pushers
   */
  #slippedOut(world, start, pushers) {
    const reach = (2 + LONGEST_SLIP) * this.radius;
    const others = world.near(start, start.raised(this.length), reach, (solid) => !pushers.includes(solid));
    for (let ring = 1; ring <= SLIP_RINGS; ring++) {
      for (const way of SLIP_WAYS) {
        let feet = start;
        let motion = way.times(LONGEST_SLIP * this.radius * (ring / SLIP_RINGS) ** 2);
        for (let slides = 0; slides < 3 && !isNegligible(motion); slides++) {
          const hit = others.sweep(this.#capsuleAt(feet), motion);
          feet = feet.plusScaled(motion, hit?.fraction ?? 1);
          motion = hit ? motion.times(1 - hit.fraction).clipped(hit.normal) : ZERO;
        }
        if (!this.#overlapAt(world, feet) && !world.contains(feet.raised(this.radius))) return feet;
      }
    }
    return start;
  }

  #steepest() {
    return Math.sqrt(1 / this.#minUp ** 2 - 1);
  }

  /** Moves up to the first thing in the way. @param {Vec} motion */
  #advance(motion) {
    const hit = this.sweep(motion);
    this.feet = this.feet.plusScaled(motion, hit ? hit.fraction : 1);
    return hit;
  }

  /** The edge of a step is stood on as if it were its tread. @param {Hit} hit @returns {Footing} */
  #footingOn({ normal, point, solid }) {
    return { normal: this.isWalkable(normal) ? normal : UP, point, solid };
  }

  /** Slides until the motion is used up or the body lands. Returns the share that is left. @param {Vec} wanted */
  #slide(wanted) {
    const planes = [];
    const walls = [];
    let motion = wanted;
    let left = 1;
    this.ground = null;
    for (let slides = 0; slides < MOST_AIR_SLIDES && !this.ground && !isNegligible(motion); slides++) {
      const hit = this.#advance(motion);
      if (!hit) break;
      left *= 1 - hit.fraction;
      if (wanted.y <= 0 && givesSupport(this, hit)) {
        this.ground = this.#footingOn(hit);
        break;
      }
      planes.push(hit.normal);
      if (hit.normal.y >= CEILING && !this.isWalkable(hit.normal)) walls.push(hit.normal.flat().unit());
      const slid = alongPlanes(wanted.times(left), planes, this.#minUp);
      motion = slid.motion;
      if (slid.wedge) this.ground = { normal: slid.wedge, point: this.feet, solid: hit.solid };
      this.steep ||= wanted.y < 0 && hit.normal.y > 0.1;
      this.hitCeiling ||= wanted.y > 0 && (hit.normal.y < CEILING || motion.y < 0.1 * wanted.y * left);
    }
    this.steep &&= !this.ground;
    this.push = alongWalls(wanted.flat(), walls).minus(wanted.flat());
    return left;
  }

  /** @param {Vec} wanted @param {Footing} start */
  #followGround(wanted, start) {
    const walls = [];
    let ground = start;
    let left = 1;
    let climbed = false;
    for (let slides = 0; slides < MOST_GROUND_SLIDES; slides++) {
      const across = alongWalls(wanted.times(left), walls, gradientOf(ground.normal));
      const motion = across.withY(across.dot(gradientOf(ground.normal)));
      if (isNegligible(motion)) break;
      const hit = this.#advance(motion);
      climbed &&= hit?.fraction === 0;
      if (!hit) break;
      left *= 1 - hit.fraction;
      if (this.#isGroundAhead(hit, ground)) {
        ground = this.#footingOn(hit);
        continue;
      }
      const { progress, landing, blocker } = this.#climb(hit, ground, across.times(1 - hit.fraction));
      left *= 1 - progress;
      climbed ||= progress > 0;
      ground = landing ?? ground;
      if (progress === 0) walls.push(blocker && blocker.dot(motion) < 0 && blocker.y > -0.5 ? blocker : hit.normal);
    }
    this.push = alongWalls(wanted, walls, gradientOf(ground.normal)).minus(wanted);
    return { ground, climbed };
  }

  /** A wide capsule meets even a tall ledge at a gentle angle. @param {Hit} hit @param {Footing} ground */
  #isGroundAhead(hit, ground) {
    const lowest = hit.point.y - this.stepHeight - TOLERANCE;
    return this.isWalkable(hit.normal)
      && (this.#rollsOverEdges || ground.point.y >= lowest || stepBase(this, hit, ground) >= lowest);
  }

  /**
   * Up, forward and down again. `progress` is the share of the motion that it covered.
   * @param {Hit} hit @param {Footing} ground @param {Vec} motion
   * @returns {{progress: number, landing?: Footing, blocker?: Vec}}
   */
  #climb(hit, ground, motion) {
    const mayClimb = this.stepHeight > 0 && hit.normal.y > CEILING && hit.fraction < 1;
    const tread = mayClimb ? treadBeyond(this, hit, stepBase(this, hit, ground)) : null;
    if (tread === null) return { progress: 0 };
    const raise = UP.times(Math.max(this.stepHeight, tread - this.feet.y) + TOLERANCE);
    const raised = this.feet.plusScaled(raise, this.sweep(raise)?.fraction ?? 1);

    // A longer stride could pass right over the step, or reach one that has not been measured.
    const stride = Math.min(1, this.radius / 2 / motion.length());
    const wall = this.sweep(motion.times(stride), raised);
    const progress = stride * (wall?.fraction ?? 1);
    const failed = { progress: 0, blocker: wall?.normal };
    if (isNegligible(motion.times(progress))) return failed;

    const over = raised.plusScaled(motion, progress);
    const drop = UP.times(this.feet.y - over.y - TOLERANCE);
    const landing = this.sweep(drop, over);
    const excess = landing ? landing.point.y - tread - TOLERANCE : 0;
    if (landing && excess > 0 && !(excess <= this.stepHeight && givesSupport(this, landing))) return failed;
    this.feet = landing ? over.plusScaled(drop, landing.fraction) : over.withY(this.feet.y);
    return { progress, landing: landing ? this.#footingOn(landing) : undefined };
  }

  /**
   * A body that is part of the way onto a step, and still pushing at it, stays there. Otherwise, where the ground at
   * the foot falls away, it would drop back and climb again without end.
   * @param {Vec} motion @param {Footing} ground
   */
  #clingsToStep(motion, { normal, point }) {
    const drop = UP.times(-motion.length() - TOLERANCE);
    const edge = normal.y === 1 && point.y > this.feet.y + TOLERANCE ? this.sweep(drop) : null;
    if (!edge || edge.normal.dot(motion) >= 0) return false;
    if (edge.point.y > point.y + SLOP && treadBeyond(this, edge, point.y) === null) return false;
    this.feet = this.feet.plusScaled(drop, edge.fraction);
    this.ground = this.#footingOn(edge);
    return true;
  }

  /**
   * Keeps to ground that falls away by no more than the snap distance, beyond what its slope explains.
   * @param {Vec} start @param {number} travelled @param {Footing} before
   */
  #keepToGround(start, travelled, before) {
    const above = this.feet;
    const sloping = this.snapDistance > 0 ? travelled * (slopeOf(before) + this.#steepest()) : 0;
    const depth = this.snapDistance + sloping + TOLERANCE;
    const found = this.settle(Math.min(depth, 0.02)) ?? this.settle(depth);
    if (!found) return;
    const gap = before.point.minus(found.point);
    const drop = gap.y - gap.flat().length() * (slopeOf(before) + slopeOf(found));
    // Ground that is reached by sliding down something steep must not add to the speed.
    const slidOff = this.feet.minus(start).flat().length() > 1.05 * travelled + 10 * SLOP;
    if (slidOff || (above.y - this.feet.y > TOLERANCE && drop > this.snapDistance + TOLERANCE)) {
      this.feet = above;
      this.ground = null;
    }
  }
}
