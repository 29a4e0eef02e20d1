/** What a browser reports for one notch of a wheel, by WheelEvent.deltaMode. */
const NOTCH = [100, 3, 1];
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
  #held = new Set();
  /** Pressed since the last tick, so that a tap between two ticks is not lost. */
  #tapped = new Set();
  #moved = { x: 0, y: 0, notches: 0 };
  #listening = new AbortController();

  /** @param {HTMLElement | null} element The canvas; or null, for a player with no mouse. */
  constructor(element) {
    const { signal } = this.#listening;
    window.addEventListener('keydown', (event) => this.#press(event), { signal });
    window.addEventListener('keyup', (event) => this.#held.delete(event.code), { signal });
    window.addEventListener('blur', () => this.#held.clear(), { signal });
    element?.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    element?.addEventListener('click', () => {
      // A browser refuses for a moment after Esc, and the next click then works.
      if (this.locksPointer) Promise.resolve(element.requestPointerLock()).catch(() => {});
    }, { signal });
    element?.addEventListener('mousemove', (event) => {
      if (document.pointerLockElement !== element && !(event.buttons & 2)) return;
      this.#moved.x += event.movementX;
      this.#moved.y += event.movementY;
    }, { signal });
    element?.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.#moved.notches -= event.deltaY / NOTCH[event.deltaMode];
    }, { signal, passive: false });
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
      || (this.keys[name] ?? []).some((code) => this.#held.has(code) || this.#tapped.has(code));
    const names = Object.keys({ ...this.keys, ...this.padButtons });
    const { forward, back, left, right, ...buttons } = Object.fromEntries(names.map((name) => [name, isDown(name)]));
    const [[padX, padY], [lookStickX, lookStickY]] = [stick(0), stick(2)];
    const { x, y, notches } = this.#moved;
    const kept = 1 - 1 / ticksLeft;
    this.#moved = { x: x * kept, y: y * kept, notches: notches * kept };
    this.#tapped.clear();
    return {
      moveX: (right ? 1 : 0) - (left ? 1 : 0) + padX,
      moveY: (forward ? 1 : 0) - (back ? 1 : 0) - padY,
      lookX: x / ticksLeft / dt,
      lookY: y / ticksLeft / dt,
      zoom: notches / ticksLeft / dt,
      lookStickX, lookStickY, buttons,
    };
  }

  dispose() {
    this.#listening.abort();
    this.#held.clear();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target } = event;
    const typing = target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
    const bound = Object.values(this.keys).some((codes) => codes.includes(event.code));
    if (typing || !bound || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#held.add(event.code);
    this.#tapped.add(event.code);
  }
}
