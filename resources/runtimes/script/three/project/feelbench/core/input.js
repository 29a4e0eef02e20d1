import { Vec, ZERO } from './maths.js';

/**
 * What the player's hands do during one tick.
 * @typedef {object} Input
 * @property {number} moveX -1 to 1; right is positive
 * @property {number} moveY -1 to 1; forward is positive
 * @property {number} lookX mouse counts a second; right is positive
 * @property {number} lookY mouse counts a second; down is positive
 * @property {number} zoom wheel notches a second; inward is positive
 * @property {boolean} jump
 * @property {boolean} run
 * @property {boolean} dash
 * @property {boolean} crouch
 * @property {import('./maths.js').Vec} target the point on the ground that agents were sent to
 * @property {import('./maths.js').Vec} cursor the point on the ground under the mouse
 */

/** @type {Readonly<Input>} */
export const NO_INPUT = Object.freeze({
  moveX: 0, moveY: 0, lookX: 0, lookY: 0, zoom: 0, jump: false, run: false, dash: false, crouch: false,
  target: ZERO, cursor: ZERO,
});

/** Fills in what is left out, and throws at a number that is not finite. @param {Partial<Input>} given */
export function wholeInput(given) {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  /** @type {Input} */
  const input = { ...NO_INPUT, ...Object.fromEntries(stated) };
  const { moveX, moveY, lookX, lookY, zoom, target, cursor } = input;
  const points = { 'target.x': target.x, 'target.z': target.z, 'cursor.x': cursor.x, 'cursor.z': cursor.z };
  for (const [name, value] of Object.entries({ moveX, moveY, lookX, lookY, zoom, ...points })) {
    if (!Number.isFinite(value)) throw new RangeError(`the input's ${name} is ${value}, and must be a finite number`);
  }
  return { ...input, target: new Vec(target.x, 0, target.z), cursor: new Vec(cursor.x, 0, cursor.z) };
}
