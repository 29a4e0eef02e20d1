import { ZERO, moveToward } from './maths.js';

/** @import { Vec } from './maths.js' */

/**
 * How a value approaches its goal.
 * @typedef {object} Smoothing
 * @property {string} law instant, fraction, rate, half_life, constant or spring
 * @property {number} amount
 */

/** @type {Smoothing} */
export const INSTANT = { law: 'instant', amount: 0 };

/** The share of the gap that one tick closes. @param {Smoothing} smoothing @param {number} dt */
function closedPerTick({ law, amount }, dt) {
  // The cap keeps a diverging law finite.
  if (law === 'fraction') return Math.min(amount, 2);
  if (law === 'rate') return Math.min(amount * dt, 2);
  return law === 'half_life' && amount > 0 ? 1 - 2 ** (-dt / amount) : 1;
}

/** @param {Smoothing} smoothing */
const isSpring = ({ law, amount }) => law === 'spring' && amount > 1e-9;

/** A smoothed number. Only the spring uses `rate`, its change per second. */
export class Smoothed {
  constructor(value = 0) {
    this.value = value;
    this.rate = 0;
  }

  /** @param {number} value */
  reset(value) {
    this.value = value;
    this.rate = 0;
  }

  /** @param {number} goal @param {Smoothing} smoothing @param {number} dt */
  approach(goal, smoothing, dt) {
    if (isSpring(smoothing)) {
      // The exact solution of a critically damped spring, so it is stable at any tick rate.
      const omega = 2 / smoothing.amount;
      const decay = Math.exp(-omega * dt);
      const gap = this.value - goal;
      const drift = (this.rate + gap * omega) * dt;
      this.value = goal + (gap + drift) * decay;
      this.rate = (this.rate - drift * omega) * decay;
    } else if (smoothing.law === 'constant') {
      this.reset(moveToward(this.value, goal, smoothing.amount * dt));
    } else {
      const closed = closedPerTick(smoothing, dt);
      this.reset(closed === 1 ? goal : this.value + (goal - this.value) * closed);
    }
  }
}

/** As Smoothed, for a vector. */
export class SmoothedVec {
  constructor(value = ZERO, rate = ZERO) {
    this.value = value;
    this.rate = rate;
  }

  /** @param {Vec} value */
  reset(value) {
    this.value = value;
    this.rate = ZERO;
  }

  /** @param {Vec} goal @param {Smoothing} smoothing @param {number} dt */
  approach(goal, smoothing, dt) {
    if (isSpring(smoothing)) {
      const omega = 2 / smoothing.amount;
      const decay = Math.exp(-omega * dt);
      const gap = this.value.minus(goal);
      const drift = this.rate.plusScaled(gap, omega).times(dt);
      this.value = goal.plusScaled(gap.plus(drift), decay);
      this.rate = this.rate.plusScaled(drift, -omega).times(decay);
    } else if (smoothing.law === 'constant') {
      this.reset(this.value.movedToward(goal, smoothing.amount * dt));
    } else {
      const closed = closedPerTick(smoothing, dt);
      this.reset(closed === 1 ? goal : this.value.plusScaled(goal.minus(this.value), closed));
    }
  }
}
