import { Dash } from './dash.js';
import { approachVelocity } from './ground-models.js';
import { EXPIRED, Jump } from './jump.js';
import { Vec, ZERO, clamp, heading, moveToward, shortestTurn, wrapDegrees, yawOf } from './maths.js';
import { Smoothed, SmoothedVec } from './smoothing.js';

/** @import { MoveParams, Preset, StickParams } from './preset.js' */

/**
 * What a character knows of its surroundings as a tick begins.
 * @typedef {object} Situation
 * @property {boolean} grounded
 * @property {boolean} canJump grounded, or what the ground ray says if there is one
 * @property {boolean} crouched
 * @property {number} lookYaw
 * @property {number} platformRise the upward speed that a jump inherits
 */

/**
 * What a character wants from one tick. Collision decides what it gets.
 * @typedef {object} Intent
 * @property {Vec} displacement
 * @property {Vec} velocity at the end of the tick
 * @property {Vec} wanted the velocity that the stick asks for
 * @property {boolean} jumped
 * @property {boolean} dashed
 */

/** @param {StickParams} p @param {number} axis @param {number} stick @param {number} dt */
function ramped(p, axis, stick, dt) {
  const goal = clamp(stick, -1, 1);
  return p.ramp_time > 0 ? moveToward(axis * goal < 0 ? 0 : axis, goal, dt / p.ramp_time) : goal;
}

/** @param {StickParams} p @param {Vec} axes */
function shaped(p, axes) {
  const travel = axes.length();
  if (travel <= p.dead_zone) return ZERO;
  if (travel >= 1) return p.normalize ? axes.over(travel) : axes;
  return axes.times(((travel - p.dead_zone) / (1 - p.dead_zone)) ** p.curve / travel);
}

/** The stick on the ground. @param {MoveParams} p @param {Vec} axes @param {Vec} forward */
function wishedDirection(p, axes, forward) {
  if (p.controls === 'tank') return forward.times(axes.y);
  if (p.controls === 'camera_relative' && p.along_facing) return forward.times(axes.length());
  return forward.times(axes.y).plusScaled(forward.right(), axes.x);
}

/** @param {MoveParams} p @param {Vec} axes @param {boolean} running @param {boolean} crouched */
function topSpeed(p, axes, running, crouched) {
  const walking = p.walk_speed * (crouched ? p.crouch_scale : 1);
  const forward = running && !crouched ? p.run_speed : walking;
  if (p.controls === 'camera_relative' || axes.y >= 0) return forward;
  const backward = p.controls === 'tank' ? 1 : -axes.y / axes.length();
  return forward + (walking * p.back_scale - forward) * backward;
}

/** Turns input into a wanted displacement. It knows nothing of the level, so it suits any physics engine. */
export class Motion {
  /** The ground model's, before any dash. */
  velocity = new SmoothedVec();
  jump = new Jump();
  dash = new Dash();
  /** The normal of what blocked the last tick, or zero. */
  wall = ZERO;
  /** The stick after its ramp: `x` is right and `y` forward. */
  #axes = ZERO;
  #wantedYaw;

  constructor(yaw = 0) {
    /** Not wrapped. */
    this.yaw = new Smoothed(yaw);
    this.#wantedYaw = yaw;
  }

  /**
   * @param {Preset} preset @param {import('./input.js').Input} input @param {Situation} situation @param {number} dt
   * @returns {Intent}
   */
  plan({ move, jump, dash, stick }, input, situation, dt) {
    this.#axes = new Vec(ramped(stick, this.#axes.x, input.moveX, dt), ramped(stick, this.#axes.y, input.moveY, dt), 0);
    const axes = shaped(stick, this.#axes);
    const turn = this.#turnBody(move, axes, situation.lookYaw, dt);
    const fromBody = move.controls === 'tank' || move.along_facing;
    const wished = wishedDirection(move, axes, heading(fromBody ? this.yaw.value : situation.lookYaw));
    const speed = topSpeed(move, axes, input.run, situation.crouched);
    const wanted = wished.times(speed);

    const jumped = this.jump.update(jump, input.jump, situation, dt);
    const bursting = this.dash.update(dash, input.dash, wished.unit(heading(this.yaw.value)), dt);
    const gain = this.dash.active && dash.mode === 'held' ? dash.multiplier : 1;
    const burst = this.dash.direction.times(dash.speed);
    if (bursting > 0) this.velocity.reset(burst.limited(speed));

    const steered = dt - bursting > EXPIRED ? dt - bursting : 0;
    const pace = steered > 0 ? this.#runGroundModel(move, wanted, situation.grounded, turn, steered) : ZERO;
    this.wall = ZERO;
    const hovers = bursting > 0 && dash.hover && !jumped && (this.dash.started || this.jump.verticalSpeed <= 0);
    if (hovers) this.jump.verticalSpeed = 0;
    const rise = this.jump.fall(jump, hovers ? steered : dt);
    return {
      displacement: burst.times(bursting).plusScaled(pace, gain * steered).withY(rise),
      velocity: (steered > 0 ? this.velocity.value.times(gain) : burst).withY(this.jump.verticalSpeed),
      wanted,
      jumped,
      dashed: this.dash.started,
    };
  }

  /** Tells the ground model what walls took away, so that it builds no speed against them. @param {Vec} push */
  absorbPush(push) {
    this.velocity = new SmoothedVec(this.velocity.value.clipped(push.unit()), this.velocity.rate.clipped(push.unit()));
    this.wall = push.unit();
  }

  /** Turns the body with what it stands on. @param {number} angle */
  turnBy(angle) {
    this.yaw.value += angle;
    this.#wantedYaw += angle;
  }

  /** Returns the turn. @param {MoveParams} p @param {Vec} axes @param {number} lookYaw @param {number} dt */
  #turnBody(p, axes, lookYaw, dt) {
    const before = this.yaw.value;
    if (p.controls === 'tank') {
      this.#wantedYaw -= axes.x * p.turn_speed * dt;
    } else if (p.controls === 'mouse_turn') {
      this.#wantedYaw += wrapDegrees(lookYaw - this.#wantedYaw);
    } else if (!axes.isZero()) {
      this.#wantedYaw = before + shortestTurn(before, lookYaw + yawOf(new Vec(axes.x, 0, -axes.y)));
    }
    this.yaw.approach(this.#wantedYaw, p.turn_smoothing, dt);
    return this.yaw.value - before;
  }

  /**
   * Returns the velocity to move by.
   * @param {MoveParams} p @param {Vec} wanted @param {boolean} grounded @param {number} turn @param {number} dt
   */
  #runGroundModel(p, wanted, grounded, turn, dt) {
    const swing = p.along_facing ? turn : 0;
    const halfway = new SmoothedVec(this.velocity.value.turned(swing), this.velocity.rate.turned(swing));
    this.velocity = new SmoothedVec(halfway.value, halfway.rate);
    approachVelocity(p, this.velocity, wanted, grounded, dt, this.wall);
    if (p.integration === 'stepped') return this.velocity.value;
    approachVelocity(p, halfway, wanted, grounded, dt / 2, this.wall);
    return halfway.value.turned(-swing / 2);
  }
}
