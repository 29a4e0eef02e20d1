import { clamp, wrapDegrees } from './maths.js';
import { Smoothed } from './smoothing.js';

/** @import { CameraParams } from './preset.js' */

/**
 * Keeps `base + offset` within the limits, which are widened to hold `base`.
 * @param {number} offset @param {number} base @param {number} low @param {number} high
 */
const clampedOffset = (offset, base, low, high) => clamp(offset, Math.min(low - base, 0), Math.max(high - base, 0));

/** What the mouse and the wheel have asked for. All but the yaw are offsets from a parameter. */
export class Look {
  pitch = new Smoothed();
  zoom = 0;
  height = 0;
  #idleTime = 0;

  /** @param {number} yaw */
  constructor(yaw) {
    this.yaw = new Smoothed(yaw);
    this.spawnYaw = yaw;
  }

  /** @param {CameraParams} p @param {import('./input.js').Input} input @param {number} dt */
  steer(p, { lookX, lookY, zoom }, dt) {
    const across = lookX * (p.invert_x ? -dt : dt);
    const down = lookY * (p.invert_y ? -dt : dt);
    this.#idleTime = lookX === 0 && lookY === 0 ? this.#idleTime + dt : 0;
    if (p.rig === 'fixed') this.yaw.reset(this.spawnYaw + p.yaw);
    else this.yaw.value -= across * p.sensitivity;

    if (p.rig === 'orbit') {
      this.height = clampedOffset(this.height + down * p.height_sensitivity, p.height, p.min_height, p.max_height);
    } else if (p.rig === 'spring_arm' || p.rig === 'first_person') {
      this.pitch.value = clampedOffset(this.pitch.value - down * p.sensitivity, p.pitch, p.min_pitch, p.max_pitch);
    }
    const zoomed = this.zoom - zoom * p.zoom_step * dt;
    this.zoom = p.zoom_step > 0 ? clampedOffset(zoomed, p.distance, p.min_distance, p.max_distance) : 0;
  }

  /** @param {CameraParams} p @param {import('./camera.js').Subject} subject @param {number} dt */
  recenter(p, subject, dt) {
    if (!p.recenter || (p.rig !== 'spring_arm' && p.rig !== 'orbit')) return;
    // A character that runs at the camera wants to see its own face, not to be chased round.
    const behind = wrapDegrees(subject.yaw - this.yaw.value);
    const moving = subject.velocity.flat().length() > 0.1;
    if (!moving || this.#idleTime <= p.recenter_delay + 1e-9 || Math.abs(behind) > 150) {
      this.yaw.rate = 0;
      this.pitch.rate = 0;
      return;
    }
    this.yaw.approach(this.yaw.value + behind, p.recenter_smoothing, dt);
    this.pitch.approach(0, p.recenter_smoothing, dt);
  }
}
