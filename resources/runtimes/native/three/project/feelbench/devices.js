/** What a browser reports for one notch of a wheel, by WheelEvent.deltaMode. */
const NOTCH = [100, 3, 1];

/** Gathers what the keyboard and the mouse do between ticks, for Controls. */
export class Devices {
  #held = new Set();
  /** Pressed since the last tick, so that a tap between two ticks is not lost. */
  #tapped = new Set();
  #moved = { x: 0, y: 0, notches: 0 };
  #listening = new AbortController();

  /**
   * @param {HTMLElement | null} element
   * @param {() => Record<string, string[]>} boundKeys
   * @param {() => boolean} locksPointer
   */
  constructor(element, boundKeys, locksPointer) {
    const { signal } = this.#listening;
    window.addEventListener('keydown', (event) => this.#press(event, boundKeys()), { signal });
    window.addEventListener('keyup', (event) => this.#held.delete(event.code), { signal });
    window.addEventListener('blur', () => this.#held.clear(), { signal });
    element?.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    element?.addEventListener('click', () => {
      // A browser refuses for a moment after Esc, and the next click then works.
      if (locksPointer()) Promise.resolve(element.requestPointerLock()).catch(() => {});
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

  /** @param {string[]} codes */
  isDown(codes) {
    return codes.some((code) => this.#held.has(code) || this.#tapped.has(code));
  }

  /** Forgets the taps, and returns this tick's share of the mouse. @param {number} dt @param {number} ticksLeft */
  endTick(dt, ticksLeft) {
    const { x, y, notches } = this.#moved;
    const kept = 1 - 1 / ticksLeft;
    this.#moved = { x: x * kept, y: y * kept, notches: notches * kept };
    this.#tapped.clear();
    return { lookX: x / ticksLeft / dt, lookY: y / ticksLeft / dt, zoom: notches / ticksLeft / dt };
  }

  dispose() {
    this.#listening.abort();
    this.#held.clear();
  }

  /** @param {KeyboardEvent} event @param {Record<string, string[]>} keys */
  #press(event, keys) {
    const { target } = event;
    const typing = target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
    const bound = Object.values(keys).some((codes) => codes.includes(event.code));
    if (typing || !bound || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#held.add(event.code);
    this.#tapped.add(event.code);
  }
}
