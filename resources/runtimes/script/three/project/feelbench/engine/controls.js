import { Vec } from '../core/maths.js';
import { Devices } from '../devices.js';

/** The keyboard and the mouse, as one Input for each tick. */
export class Controls {
  /** Each action's keys, as KeyboardEvent.code, so that they keep their places on any layout. */
  bindings = {
    forward: ['KeyW', 'ArrowUp'], back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'], right: ['KeyD', 'ArrowRight'],
    jump: ['Space'], run: ['ShiftLeft', 'ShiftRight'], dash: ['KeyE'], crouch: ['KeyC'],
  };
  /** Whether a click captures the mouse. Otherwise the right button drags the view. */
  locksPointer = true;
  /** Set these two for agents. */
  target = new Vec(0, 0, 0);
  cursor = new Vec(0, 0, 0);
  #devices;

  /** @param {HTMLElement} element the canvas */
  constructor(element) {
    this.#devices = new Devices(element, () => this.bindings, () => this.locksPointer);
  }

  /**
   * The input for one tick. The mouse's travel is shared among the ticks that this frame has left to run.
   * @param {number} dt @returns {import('../core/input.js').Input}
   */
  read(dt, ticksLeft = 1) {
    /** @param {string[]} codes */
    const down = (codes) => this.#devices.isDown(codes);
    const { forward, back, left, right, jump, run, dash, crouch } = this.bindings;
    return {
      moveX: Number(down(right)) - Number(down(left)),
      moveY: Number(down(forward)) - Number(down(back)),
      jump: down(jump), run: down(run), dash: down(dash), crouch: down(crouch),
      target: this.target, cursor: this.cursor,
      ...this.#devices.endTick(dt, ticksLeft),
    };
  }

  dispose() {
    this.#devices.dispose();
  }
}
