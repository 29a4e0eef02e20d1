import { find, findAll } from './screens.js';

// Buttons, in the browser's standard layout.
const A = 0;
const START = 9;
const ARROWS = [[12, -1], [13, 1], [14, -1], [15, 1]];

/** The first gamepad, and its use of the screens: the arrows move the focus, and A presses. */
export class Pad {
  /** @type {number | null} */
  index = null;
  /** @type {boolean[]} */
  #down = [];
  /** A button acts as it is let go, so that the A which starts a take does not also jump. @type {boolean[]} */
  #released = [];

  get startWasPressed() { return Boolean(this.#released[START]); }

  /** Call it on each frame. */
  read() {
    const pad = navigator.getGamepads?.().find((it) => it?.mapping === 'standard');
    const down = pad?.buttons.map(({ pressed }) => pressed) ?? [];
    this.index = pad?.index ?? null;
    this.#released = this.#down.map((was, button) => was && !down[button]);
    this.#down = down;
  }

  /** @param {string} screen the one that shows */
  work(screen) {
    if (!this.#released.includes(true)) return;
    const controls = findAll(`#${screen} :is(button, [type=radio])`).filter((it) => it.offsetParent);
    const at = controls.findIndex((it) => it === document.activeElement);
    for (const [button, step] of ARROWS) {
      if (this.#released[button]) controls.at((at + step) % controls.length)?.focus();
    }
    if (this.#released[A]) controls[at]?.click();
    else if (this.startWasPressed) find(`#${screen} .primary`)?.click();
  }
}
