import { EXPIRED } from './jump.js';
import { ZERO } from './maths.js';

/** The dash's timers. */
export class Dash {
  active = false;
  /** Whether one began this tick. */
  started = false;
  direction = ZERO;
  #timeLeft = 0;
  #cooldownLeft = 0;
  #held = false;

  /**
   * Returns how many seconds of this tick are spent in a burst.
   * @param {import('./preset.js').DashParams} p @param {boolean} held @param {import('./maths.js').Vec} direction
   * @param {number} dt
   */
  update(p, held, direction, dt) {
    const ready = p.mode === 'held' || (p.mode === 'burst' && this.#cooldownLeft < EXPIRED);
    this.started = held && !this.#held && ready;
    this.#held = held;
    if (p.mode !== 'burst') {
      this.active = held && p.mode === 'held';
      this.#timeLeft = 0;
      this.#cooldownLeft = 0;
      return 0;
    }
    if (this.started) {
      this.direction = direction;
      this.#timeLeft = p.duration;
      this.#cooldownLeft = p.duration + p.cooldown;
    }
    this.active = this.#timeLeft > EXPIRED;
    const bursting = this.active ? Math.min(this.#timeLeft, dt) : 0;
    this.#timeLeft -= bursting;
    this.#cooldownLeft = Math.max(this.#cooldownLeft - dt, 0);
    return bursting;
  }
}
