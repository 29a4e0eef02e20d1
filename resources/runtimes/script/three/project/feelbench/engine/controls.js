import { Vec } from '../core/maths.js';

/** What a browser reports for one notch of a wheel, by WheelEvent.deltaMode. */
const NOTCH = [100, 3, 1];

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
  #held = new Set();
  /** Pressed since the last tick, so that a tap between two ticks is not lost. */
  #tapped = new Set();
  #moved = { x: 0, y: 0, notches: 0 };
  #listening = new AbortController();

  /** @param {HTMLElement} element the canvas */
  constructor(element) {
    const { signal } = this.#listening;
    window.addEventListener('keydown', (event) => this.#press(event), { signal });
    window.addEventListener('keyup', (event) => this.#held.delete(event.code), { signal });
    window.addEventListener('blur', () => this.#held.clear(), { signal });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    element.addEventListener('click', () => {
      // A browser refuses for a moment after Esc, and the next click then works.
      if (this.locksPointer) Promise.resolve(element.requestPointerLock()).catch(() => {});
    }, { signal });
    element.addEventListener('mousemove', (event) => {
      if (document.pointerLockElement !== element && !(event.buttons & 2)) return;
      this.#moved.x += event.movementX;
      this.#moved.y += event.movementY;
    }, { signal });
    element.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.#moved.notches -= event.deltaY / NOTCH[event.deltaMode];
    }, { signal, passive: false });
  }

  /**
   * The input for one tick. The mouse's travel is shared among the ticks that this frame has left to run.
   * @param {number} dt @returns {import('../core/input.js').Input}
   */
  read(dt, ticksLeft = 1) {
    /** @param {string[]} codes */
    const down = (codes) => codes.some((code) => this.#held.has(code) || this.#tapped.has(code));
    const { forward, back, left, right, jump, run, dash, crouch } = this.bindings;
    const { x, y, notches } = this.#moved;
    const input = {
      moveX: Number(down(right)) - Number(down(left)),
      moveY: Number(down(forward)) - Number(down(back)),
      lookX: x / ticksLeft / dt,
      lookY: y / ticksLeft / dt,
      zoom: notches / ticksLeft / dt,
      jump: down(jump), run: down(run), dash: down(dash), crouch: down(crouch),
      target: this.target, cursor: this.cursor,
    };
    const kept = 1 - 1 / ticksLeft;
    this.#moved = { x: x * kept, y: y * kept, notches: notches * kept };
    this.#tapped.clear();
    return input;
  }

  dispose() {
    this.#listening.abort();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target } = event;
    const typing = target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
    const bound = Object.values(this.bindings).some((codes) => codes.includes(event.code));
    if (typing || !bound || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#held.add(event.code);
    this.#tapped.add(event.code);
  }
}
