/** @import { JumpParams } from './preset.js' */

/** A timer that is a whole number of ticks long must not gain one from rounding. */
export const EXPIRED = 1e-9;

/** Jumping and falling. */
export class Jump {
  verticalSpeed = 0;
  #coyoteLeft = 0;
  #bufferLeft = 0;
  #airJumpsUsed = 0;
  #held = false;
  #fromJump = false;

  /**
   * Runs the timers, and returns whether a jump starts.
   * @param {JumpParams} p @param {boolean} held @param {import('./motion.js').Situation} situation @param {number} dt
   */
  update(p, held, situation, dt) {
    const pressed = held && !this.#held;
    this.#held = held;
    if (situation.grounded) {
      this.#fromJump = false;
      this.#airJumpsUsed = 0;
    }
    const wanted = p.speed > 0 && (pressed || this.#bufferLeft > EXPIRED);
    const fromGround = wanted && (situation.canJump || this.#coyoteLeft > EXPIRED);
    const fromAir = wanted && pressed && !fromGround && this.#airJumpsUsed < p.air_jumps;
    this.#bufferLeft = Math.max((pressed ? p.buffer_time : this.#bufferLeft) - dt, 0);
    this.#coyoteLeft = situation.canJump && !this.#fromJump ? p.coyote_time : Math.max(this.#coyoteLeft - dt, 0);
    if (!fromGround && !fromAir) return false;

    const kept = p.impulse ? this.verticalSpeed : 0;
    this.verticalSpeed = kept + (fromAir ? this.#airJumpSpeed(p) : p.speed + situation.platformRise);
    if (fromAir) this.#airJumpsUsed += 1;
    this.#coyoteLeft = 0;
    this.#bufferLeft = 0;
    this.#fromJump = true;
    return true;
  }

  /** Applies gravity, and returns how far the body rises. @param {JumpParams} p @param {number} dt */
  fall(p, dt) {
    if (p.integration === 'exact') return this.#fallExactly(p, dt);
    const before = this.verticalSpeed;
    this.verticalSpeed = Math.max(before - this.#gravityAt(p, before) * dt, -p.max_fall_speed);
    return (p.integration === 'move_first' ? before : this.verticalSpeed) * dt;
  }

  /** Height goes with the square of the speed, so heights add when the squares do. @param {JumpParams} p */
  #airJumpSpeed(p) {
    const rising = p.air_jump_adds_height && !p.impulse ? Math.max(this.verticalSpeed, 0) : 0;
    return Math.hypot(p.speed * p.air_jump_scale, rising);
  }

  /** @param {JumpParams} p @param {number} speed */
  #gravityAt(p, speed) {
    if (this.#fromJump && this.#held && Math.abs(speed) < p.apex_speed) return p.gravity * p.apex_gravity;
    if (speed <= 0) return p.gravity * p.fall_gravity;
    return this.#fromJump && !this.#held ? p.gravity * p.release_gravity : p.gravity;
  }

  /**
   * Gravity is constant between the speeds at which it changes, so the path is a chain of parabolas.
   * @param {JumpParams} p @param {number} dt
   */
  #fallExactly(p, dt) {
    let speed = this.verticalSpeed;
    let rise = 0;
    let left = dt;
    for (const change of [p.apex_speed, 0, -p.apex_speed, -p.max_fall_speed]) {
      const until = Math.max(change, -p.max_fall_speed);
      if (speed <= until || left <= 0) continue;
      const gravity = this.#gravityAt(p, (speed + until) / 2);
      const reached = speed - gravity * left <= until;
      const time = reached ? (speed - until) / gravity : left;
      rise += (speed - gravity * time / 2) * time;
      speed = reached ? until : speed - gravity * time;
      left -= time;
    }
    this.verticalSpeed = Math.max(speed, -p.max_fall_speed);
    return rise + this.verticalSpeed * left;
  }
}
