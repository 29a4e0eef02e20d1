/**
 * What a player, an AI or a network asks of a character. All that is left out is at rest.
 * @typedef {object} Input
 * @property {number} [moveX] The stick, from -1 to 1. Right and forward are positive.
 * @property {number} [moveY]
 * @property {number} [lookYaw] Radians. The stick's forward, for a character with no Camera.
 * @property {number} [lookX] Mouse counts a second. Right and down are positive.
 * @property {number} [lookY]
 * @property {number} [lookStickX] From -1 to 1.
 * @property {number} [lookStickY]
 * @property {number} [zoom] Wheel notches a second. Inward is positive.
 * @property {Record<string, boolean>} [buttons] By name: jump, run, dash, crouch, aim, lock, action_1 and so on.
 */

/** @typedef {Required<Omit<Input, 'buttons'>> & {buttons: number}} CheckedInput */

const AT_REST = { moveX: 0, moveY: 0, lookYaw: 0, lookX: 0, lookY: 0, lookStickX: 0, lookStickY: 0, zoom: 0 };
const LIMIT = 1e6;

/** Throws if it is wrong. @param {Input} input @param {string[]} names the buttons' @returns {CheckedInput} */
export function checkInput({ buttons = {}, ...numbers }, names) {
  const checked = { ...AT_REST, buttons: 0 };
  for (const [name, value] of Object.entries(numbers)) {
    if (!(name in AT_REST)) throw new TypeError(`an input has no '${name}'; it has buttons, ${Object.keys(AT_REST)}`);
    if (value === undefined) continue;
    if (typeof value !== 'number' || !(Math.abs(value) <= LIMIT)) {
      throw new RangeError(`the input's ${name} is ${value}, and must be a number within the limit of ${LIMIT}`);
    }
    checked[/** @type {keyof typeof AT_REST} */ (name)] = value;
  }
  for (const [name, held] of Object.entries(buttons)) {
    if (!names.includes(name)) throw new TypeError(`there is no button '${name}'; there are ${names}`);
    if (held) checked.buttons |= 1 << names.indexOf(name);
  }
  return checked;
}
