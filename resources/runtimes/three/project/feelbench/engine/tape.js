import { NO_INPUT } from '../core/input.js';
import { Vec } from '../core/maths.js';

/** @import { Input } from '../core/input.js' */

/** Row times are typed or rounded, so one counts from just before its time. */
const TIME_SLACK = 1e-6;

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
    for (let tick = 0; tick < (this.duration - TIME_SLACK) * tickRate; tick++) {
      while (this.#rows[next]?.time <= tick / tickRate + TIME_SLACK) next += 1;
      yield this.#rows[next - 1]?.input ?? NO_INPUT;
    }
  }
}
