import { ZERO, moveToward } from './maths.js';
import { Smoothed, SmoothedVec } from './smoothing.js';

/** @import { Subject } from './camera.js' */
/** @import { CameraParams } from './preset.js' */

/** The point that every rig is built on. It trails the character. */
export class Pivot {
  #ahead = new SmoothedVec();
  #impact = 0;
  #impactAge = 0;
  /** The centre of the dead zone. */
  #focus;
  #ground;
  #height;
  #heldHeight;
  #stature;

  /** @param {Subject} subject */
  constructor({ feet, stature }) {
    this.#focus = feet.flat();
    this.#ground = new SmoothedVec(feet.flat());
    this.#height = new Smoothed(feet.y);
    this.#heldHeight = feet.y;
    this.#stature = new Smoothed(stature);
  }

  /** @param {CameraParams} p @param {Subject} subject @param {number} dt */
  follow(p, subject, dt) {
    const { feet } = subject;
    const outside = p.rig !== 'first_person';
    if (outside) {
      this.#focus = feet.flat().movedToward(this.#focus, p.dead_zone);
      this.#ahead.approach(subject.velocity.flat().times(p.look_ahead), p.look_ahead_smoothing, dt);
      const goal = this.#focus.plus(this.#ahead.value);
      this.#ground.approach(goal, p.lag, dt);
      this.#ground.value = goal.movedToward(this.#ground.value, p.max_lag);
    } else {
      this.#focus = feet.flat();
      this.#ahead.reset(ZERO);
      this.#ground.reset(feet.flat());
    }

    const holds = outside && p.hold_height && !subject.grounded;
    this.#heldHeight = holds ? Math.min(this.#heldHeight, feet.y) : feet.y;
    this.#height.approach(this.#heldHeight, p.vertical_lag, dt);
    this.#height.value = moveToward(feet.y, this.#height.value, p.max_lag);
    this.#stature.approach(subject.stature, p.crouch_smoothing, dt);

    this.#impactAge += dt;
    if (subject.landingSpeed > 0) {
      this.#impact = subject.landingSpeed;
      this.#impactAge = 0;
    }
  }

  trailedFeet() {
    return this.#ground.value.withY(this.#height.value);
  }

  /** @param {CameraParams} p */
  point(p) {
    // This cubic rises to 1 a third of the way through, and comes back with no jolt.
    const progress = this.#landingProgress(p);
    const dip = this.#impact * p.landing_dip * 6.75 * progress * (1 - progress) ** 2;
    return this.trailedFeet().raised(p.pivot_height * this.#stature.value - dip);
  }

  /** @param {CameraParams} p */
  shake(p) {
    const strength = this.#impact * p.landing_shake * (1 - this.#landingProgress(p)) ** 2;
    const phase = 2 * Math.PI * this.#impactAge;
    return { yaw: Math.sin(7 * phase) / 2 * strength, pitch: -Math.sin(11 * phase) * strength };
  }

  /** @param {CameraParams} p */
  #landingProgress(p) {
    return Math.min(this.#impactAge / p.landing_time, 1);
  }
}
