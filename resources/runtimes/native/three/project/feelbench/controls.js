import { Devices } from './devices.js';

/** Under this travel a stick is taken to be at rest. The preset's dead zone comes on top. */
const PAD_NOISE = 0.1;

/** The keyboard, the mouse and a gamepad, for a character's `controls`. */
export class Controls {
  /** As KeyboardEvent.code, so that keys keep their places on any layout. @type {Record<string, string[]>} */
  keys = {
    forward: ['KeyW', 'ArrowUp'], back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'], right: ['KeyD', 'ArrowRight'],
    jump: ['Space'], run: ['ShiftLeft', 'ShiftRight'], dash: ['KeyE'], crouch: ['KeyC'], aim: ['KeyQ'], lock: ['KeyT'],
    action_1: ['Digit1'], action_2: ['Digit2'], action_3: ['Digit3'], action_4: ['Digit4'],
  };
  /** In the browser's standard layout. @type {Record<string, number>} */
  padButtons = { jump: 0, crouch: 1, dash: 2, aim: 6, run: 7, action_1: 10, lock: 11 };
  /** Which gamepad to read, or null. @type {number | null} */
  pad = 0;
  /** Whether a click captures the mouse. Otherwise the right button drags the view. */
  locksPointer = true;
  #devices;

  /** @param {HTMLElement | null} element The canvas; or null, for a player with no mouse. */
  constructor(element) {
    this.#devices = new Devices(element, () => this.keys, () => this.locksPointer);
  }

  /**
   * The input for one tick. The mouse's travel is shared among the ticks that this frame has left to run.
   * @param {number} dt @returns {import('./input.js').Input}
   */
  read(dt, ticksLeft = 1) {
    const pad = this.pad === null ? null : navigator.getGamepads?.()[this.pad];
    const stick = (/** @type {number} */ first) => {
      const [x = 0, y = 0] = pad?.axes.slice(first) ?? [];
      return Math.hypot(x, y) > PAD_NOISE ? [x, y] : [0, 0];
    };
    const isDown = (/** @type {string} */ name) => Boolean(pad?.buttons[this.padButtons[name]]?.pressed)
      || this.#devices.isDown(this.keys[name] ?? []);
    const names = Object.keys({ ...this.keys, ...this.padButtons });
    const { forward, back, left, right, ...buttons } = Object.fromEntries(names.map((name) => [name, isDown(name)]));
    const [[padX, padY], [lookStickX, lookStickY]] = [stick(0), stick(2)];
    return {
      moveX: (right ? 1 : 0) - (left ? 1 : 0) + padX,
      moveY: (forward ? 1 : 0) - (back ? 1 : 0) - padY,
      lookStickX, lookStickY, buttons,
      ...this.#devices.endTick(dt, ticksLeft),
    };
  }

  dispose() {
    this.#devices.dispose();
  }
}
