import { Look } from './look.js';
import { heading, radians } from './maths.js';
import { Pivot } from './pivot.js';
import { INSTANT, Smoothed, SmoothedVec } from './smoothing.js';

/** @import { Subject } from './camera.js' */
/** @import { Vec } from './maths.js' */
/** @import { CameraParams } from './preset.js' */

/**
 * @typedef {object} Arm
 * @property {Vec} pivot
 * @property {Vec} start where collision shortens it toward
 * @property {Vec} eye
 * @property {boolean} aims whether the eye looks at the pivot, and not the way the rig points
 */

/** Where each kind of rig wants the eye, before collision. */
export class Rig {
  kind = '';
  yaw = new Smoothed();
  pitch = new Smoothed();
  #zoom = new Smoothed();
  /** Also the orbit's eye. */
  #follower = new SmoothedVec();
  #spawnHeight;

  /** @param {CameraParams} p @param {Subject} subject */
  constructor(p, subject) {
    this.look = new Look(subject.yaw);
    this.pivot = new Pivot(subject);
    this.#spawnHeight = subject.feet.y;
    this.settle(p, subject);
  }

  /**
   * Takes up the preset's kind of rig, with no smoothing left to run.
   * @param {CameraParams} p @param {Subject} subject
   */
  settle(p, subject) {
    this.kind = p.rig;
    if (p.rig === 'fixed') this.look.yaw.reset(this.look.spawnYaw + p.yaw);
    this.yaw.reset(this.look.yaw.value);
    this.pitch.reset(this.#wantedPitch(p));
    this.#follower.reset(p.rig === 'follower' ? this.#tail(p, subject) : this.#orbitPoint(p));
  }

  /** @param {CameraParams} p @param {Subject} subject @param {number} dt */
  advance(p, subject, dt) {
    const lag = p.rig === 'fixed' || p.rig === 'follower' ? INSTANT : p.rotation_lag;
    this.yaw.approach(this.look.yaw.value, lag, dt);
    this.pitch.approach(this.#wantedPitch(p), lag, dt);
    this.#zoom.approach(this.look.zoom, p.zoom_smoothing, dt);
    if (p.rig === 'orbit') this.#follower.approach(this.#orbitPoint(p), p.eye_smoothing, dt);
    if (p.rig !== 'follower') return;
    const feet = this.pivot.trailedFeet();
    const tail = this.#tail(p, subject);
    const away = this.#follower.value.minus(feet).unit(tail.minus(feet).unit());
    if (p.keep_distance) this.#follower.value = feet.plusScaled(away, this.#distance(p));
    this.#follower.approach(tail, p.tail_smoothing, dt);
  }

  /** @param {CameraParams} p @returns {Arm} */
  arm(p) {
    const pivot = this.pivot.point(p);
    if (p.rig === 'first_person') return { pivot, start: pivot, eye: pivot, aims: false };
    if (p.rig === 'follower') return { pivot, start: pivot, eye: this.#follower.value.raised(p.lift), aims: true };
    if (p.rig === 'orbit') return { pivot, start: pivot, eye: this.#follower.value, aims: true };
    const level = heading(this.yaw.value);
    const sine = Math.sin(radians(this.pitch.value));
    const cosine = Math.cos(radians(this.pitch.value));
    const start = pivot.plusScaled(level.right(), p.shoulder).plusScaled(level.times(-sine).withY(cosine), p.lift);
    return { pivot, start, eye: start.plusScaled(level.times(cosine).withY(sine), -this.#distance(p)), aims: false };
  }

  /** @param {CameraParams} p */
  #distance(p) {
    return Math.max(p.distance + this.#zoom.value, 0);
  }

  /** @param {CameraParams} p */
  #wantedPitch(p) {
    return p.rig === 'fixed' ? p.pitch : p.pitch + this.look.pitch.value;
  }

  /** @param {CameraParams} p @param {Subject} subject */
  #tail(p, subject) {
    return this.pivot.trailedFeet().plusScaled(heading(subject.yaw), -this.#distance(p)).raised(p.tail_height);
  }

  /** @param {CameraParams} p */
  #orbitPoint(p) {
    const height = this.#spawnHeight + p.height + this.look.height;
    return this.pivot.trailedFeet().plusScaled(heading(this.yaw.value), -this.#distance(p)).withY(height);
  }
}
