import { NO_INPUT } from '../core/input.js';
import { Vec } from '../core/maths.js';

/** @import { Input } from '../core/input.js' */

/** Row times are typed or rounded, so one counts from just before its time. */
const TIME_SLACK = 1e-6;
/** Recorded mouse motion has a row for each frame, and a game draws more than 15 frames a second. */
const SHORTEST_HOLD = 1 / 15;
const BUTTONS = /** @type {const} */ (['jump', 'run', 'dash', 'crouch']);
const SPEEDS = /** @type {const} */ (['lookX', 'lookY', 'zoom']);

/** Recorded input. A row holds until the next, and the last row's time ends the run. */
export class Tape {
  /** @type {{time: number, input: Input}[]} */
  #rows = [];

  /**
   * Reads a tape as Feelbench or a Recorder writes it. Throws an Error that names a line at fault.
   * @param {string} text @param {Vec} origin of the scene, in the tape's coordinates
   */
  constructor(text, origin) {
    const [header, ...lines] = text.trim().split(/\r?\n/).map((line) => line.split(',').map((cell) => cell.trim()));
    if (!header.includes('time') || lines.length === 0) throw new Error('line 1: expected a "time" column, and rows');
    for (const [index, cells] of lines.entries()) {
      const value = (/** @type {string} */ name) => {
        const cell = cells[header.indexOf(name)] ?? '0';
        if (!Number.isFinite(Number(cell))) throw new Error(`line ${index + 2}: ${name}: "${cell}" is not a number`);
        return Number(cell);
      };
      /** @param {string} name */
      const place = (name) => new Vec(value(`${name}_x`) - origin.x, 0, value(`${name}_z`) - origin.z);
      if (value('time') < this.duration) throw new Error(`line ${index + 2}: time: it is before the previous row's`);
      const input = {
        moveX: value('move_x'), moveY: value('move_y'),
        lookX: value('look_x'), lookY: value('look_y'), zoom: value('zoom'),
        jump: value('jump') >= 0.5, run: value('run') >= 0.5,
        dash: value('dash') >= 0.5, crouch: value('crouch') >= 0.5,
        target: place('target'), cursor: place(header.includes('cursor_x') ? 'cursor' : 'target'),
      };
      this.#rows.push({ time: value('time'), input });
    }
  }

  get duration() {
    return this.#rows[this.#rows.length - 1]?.time ?? 0;
  }

  /** The input of each tick in turn. @param {number} tickRate @returns {Generator<Input>} */
  * inputs(tickRate) {
    let next = 0;
    let previous = NO_INPUT;
    let pressedBefore = new Set();
    for (let tick = 0; tick < (this.duration - TIME_SLACK) * tickRate; tick++) {
      const first = next;
      while (this.#rows[next]?.time <= tick / tickRate + TIME_SLACK) next += 1;
      const input = this.#sampleTick(next, (tick + 1) / tickRate, tickRate);
      const pressed = new Set(BUTTONS.filter((button) => this.#isPressedIn(first, next, button)));
      // A button that is still down must come up for a tick before it can press again, so that press waits a tick.
      for (const button of BUTTONS) {
        if (previous[button]) input[button] &&= !pressed.has(button);
        else input[button] ||= pressed.has(button) || pressedBefore.has(button);
      }
      previous = { ...input };
      pressedBefore = pressed;
      yield input;
    }
  }

  /** @param {number} row */
  #inputBefore(row) {
    return this.#rows[row - 1]?.input ?? NO_INPUT;
  }

  /**
   * Whether a row is too short to be a hold. The stretch before the first row and the ending row are long, and a row
   * that never held does not count.
   * @param {number} row @param {number} tickRate
   */
  #isShort(row, tickRate) {
    if (row < 0 || row + 1 >= this.#rows.length) return false;
    const length = this.#rows[row + 1].time - this.#rows[row].time;
    return length > 2 * TIME_SLACK && length < Math.max(SHORTEST_HOLD, 1 / tickRate) - 2 * TIME_SLACK;
  }

  /**
   * The row before `next`, which holds at the tick's start. If a short row is in the tick, look and zoom are averaged
   * over the tick, and past the tape's end nothing moves.
   * @param {number} next @param {number} end of the tick @param {number} tickRate
   */
  #sampleTick(next, end, tickRate) {
    const held = this.#inputBefore(next);
    const averaged = { ...held };
    let hasShortRow = this.#isShort(next - 1, tickRate);
    for (let row = next; this.#rows[row]?.time < end - TIME_SLACK; row++) {
      const after = row + 1 < this.#rows.length ? this.#rows[row].input : NO_INPUT;
      const share = (end - this.#rows[row].time) * tickRate;
      for (const speed of SPEEDS) averaged[speed] += (after[speed] - this.#inputBefore(row)[speed]) * share;
      hasShortRow ||= this.#isShort(row, tickRate);
    }
    return hasShortRow ? averaged : { ...held };
  }

  /**
   * Whether a button goes down in these rows. One that the next replaces in the same instant never held.
   * @param {number} first @param {number} end @param {typeof BUTTONS[number]} button
   */
  #isPressedIn(first, end, button) {
    let down = this.#inputBefore(first)[button];
    for (let row = first; row < end; row++) {
      const { time, input } = this.#rows[row];
      if (row + 1 < end && this.#rows[row + 1].time - time <= 2 * TIME_SLACK) continue;
      if (input[button] && !down) return true;
      down = input[button];
    }
    return false;
  }
}
