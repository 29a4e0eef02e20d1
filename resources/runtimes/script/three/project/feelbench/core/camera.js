import { clamp, pitchOf, wrapDegrees, yawOf } from './maths.js';
import { Rig } from './rig.js';
import { Smoothed } from './smoothing.js';

/** @import { Vec } from './maths.js' */
/** @import { CameraParams } from './preset.js' */
/** @import { Arm } from './rig.js' */

/**
 * What is on screen.
 * @typedef {object} View
 * @property {Vec} eye
 * @property {number} yaw
 * @property {number} pitch
 * @property {number} fov vertical
 * @property {number} distance from the start of the arm to the eye
 * @property {number} opacity of the character
 */

/**
 * The character, as the camera sees it.
 * @typedef {object} Subject
 * @property {Vec} feet
 * @property {Vec} velocity
 * @property {number} yaw
 * @property {number} radius
 * @property {number} height now, crouched or not
 * @property {number} stature that height over the standing one
 * @property {boolean} grounded
 * @property {number} landingSpeed above 0 on the tick that it lands
 * @property {number} turn degrees that tank controls or a turntable turned it this tick
 */

/**
 * How much of the way, from 0 to 1, a sphere gets before it hits something.
 * @typedef {(from: Vec, to: Vec, radius: number) => number} Probe
 */

/** @param {CameraParams} p */
const collides = (p) => p.collide && p.rig !== 'first_person';

/** The point of the capsule's axis that is nearest to a height. @param {Subject} subject @param {number} y */
function onAxis({ feet, height, radius }, y) {
  return feet.raised(clamp(y - feet.y, radius, Math.max(height - radius, radius)));
}

/**
 * The body is clear of the level, so the arm starts as far toward its place as a probe gets from there.
 * @param {CameraParams} p @param {Subject} subject @param {Probe} probe @param {Arm} arm @returns {Arm}
 */
function guarded(p, subject, probe, arm) {
  /** @param {Vec} from @param {Vec} way */
  const reach = (from, way) => from.plusScaled(way, way.isZero() ? 0 : probe(from, from.plus(way), p.probe_radius));
  const inside = onAxis(subject, arm.pivot.y);
  const start = reach(reach(inside, arm.pivot.minus(inside)), arm.start.minus(arm.pivot));
  return { ...arm, start, eye: arm.aims ? arm.eye : arm.eye.plus(start.minus(arm.start)) };
}

/** @param {CameraParams} p @param {Subject} subject @param {Vec} eye */
function opacityFrom(p, subject, eye) {
  if (p.rig === 'first_person') return 0;
  const gap = eye.distanceTo(onAxis(subject, eye.y)) - subject.radius;
  return p.fade_distance > 0 ? clamp(gap / p.fade_distance, 0, 1) : 1;
}

/** A rig, its collision, and the blend from one rig to the next. */
export class FollowCamera {
  #rig;
  #widening = new Smoothed();
  #shortening = new Smoothed();
  /** @type {{from: View, to: View, timeLeft: number} | null} */
  #blend = null;

  /** @param {CameraParams} p @param {Subject} subject @param {Probe} probe */
  constructor(p, subject, probe) {
    this.#rig = new Rig(p, subject);
    this.view = this.#frame(p, subject, probe, 0);
  }

  /** The yaw that the mouse has asked for. */
  get lookYaw() {
    return this.#rig.look.yaw.value;
  }

  /** The yaw that "forward" means to camera-relative controls. @param {CameraParams} p */
  forwardYaw(p) {
    return p.rig === 'follower' || p.rig === 'orbit' ? this.view.yaw : this.lookYaw;
  }

  /**
   * Applies the mouse and the wheel. Call it before the character moves, since they may steer it.
   * @param {CameraParams} p @param {import('./input.js').Input} input @param {number} dt
   */
  steer(p, input, dt) {
    this.#rig.look.steer(p, input, dt);
  }

  /** @param {CameraParams} p @param {Subject} subject @param {Probe} probe @param {number} dt */
  step(p, subject, probe, dt) {
    const rig = this.#rig;
    if (p.rig !== 'fixed') rig.look.yaw.value += subject.turn;
    rig.look.recenter(p, subject, dt);
    rig.pivot.follow(p, subject, dt);
    this.#widening.approach(p.fov_gain * subject.velocity.flat().length(), p.fov_smoothing, dt);
    if (rig.kind === p.rig) {
      rig.advance(p, subject, dt);
      this.view = this.#blended(p, this.#frame(p, subject, probe, dt), dt);
    } else {
      rig.settle(p, subject);
      this.#blend = { from: this.view, to: this.#frame(p, subject, probe, 0), timeLeft: p.blend_time };
      this.view = this.#blended(p, this.#blend.to, dt);
    }
  }

  /**
   * With a `dt` of 0, collision takes full effect at once.
   * @param {CameraParams} p @param {Subject} subject @param {Probe} probe @param {number} dt @returns {View}
   */
  #frame(p, subject, probe, dt) {
    const rig = this.#rig;
    const arm = collides(p) && p.guard_pivot ? guarded(p, subject, probe, rig.arm(p)) : rig.arm(p);
    const length = arm.start.distanceTo(arm.eye);
    const clear = collides(p) && length > 0 ? probe(arm.start, arm.eye, p.probe_radius) : 1;
    this.#shorten(p, clear < 1 ? Math.min(length * (1 - clear) + p.margin, length) : 0, dt);

    const distance = clamp(length - this.#shortening.value, 0, length);
    const eye = distance < length ? arm.start.plusScaled(arm.eye.minus(arm.start), distance / length) : arm.eye;
    const sight = arm.pivot.minus(arm.eye);
    const overhead = sight.flat().length() < 1e-6;
    const shake = rig.pivot.shake(p);
    return {
      eye,
      yaw: wrapDegrees((arm.aims && !overhead ? yawOf(sight) : rig.yaw.value) + shake.yaw),
      pitch: clamp((arm.aims ? pitchOf(sight) : rig.pitch.value) + shake.pitch, -90, 90),
      fov: clamp(p.fov + this.#widening.value, 1, 170),
      distance,
      opacity: opacityFrom(p, subject, eye),
    };
  }

  /** @param {CameraParams} p @param {number} blocked @param {number} dt */
  #shorten(p, blocked, dt) {
    const pulling = blocked > this.#shortening.value;
    this.#shortening.approach(blocked, pulling ? p.pull_in : p.push_out, dt);
    if (dt === 0 || !collides(p) || (!pulling && this.#shortening.value < blocked)) this.#shortening.reset(blocked);
  }

  /** Fades out the last change of rig. @param {CameraParams} p @param {View} view @param {number} dt @returns {View} */
  #blended(p, view, dt) {
    if (!this.#blend) return view;
    this.#blend.timeLeft = clamp(this.#blend.timeLeft - dt, 0, p.blend_time);
    const { from, to, timeLeft } = this.#blend;
    if (timeLeft === 0) return view;
    const left = timeLeft / p.blend_time;
    const weight = left * left * (3 - 2 * left);
    return {
      eye: view.eye.plusScaled(from.eye.minus(to.eye), weight),
      yaw: wrapDegrees(view.yaw + wrapDegrees(from.yaw - to.yaw) * weight),
      pitch: clamp(view.pitch + (from.pitch - to.pitch) * weight, -90, 90),
      fov: view.fov,
      distance: view.distance + (from.distance - to.distance) * weight,
      opacity: clamp(view.opacity + (from.opacity - to.opacity) * weight, 0, 1),
    };
  }
}
