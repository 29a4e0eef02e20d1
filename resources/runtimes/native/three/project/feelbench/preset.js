import { text } from './kernel.js';

/** A preset in one world. All who use it see a change to it. */
export class Preset {
  #kernel;

  /** @param {import('./world.js').World} world @param {string} json the text of preset.json */
  constructor(world, json) {
    if (typeof json !== 'string') throw new TypeError('a preset is made from the text of its file');
    const bytes = text(json);
    this.#kernel = world.kernel;
    this.id = this.#kernel.make('preset_load', bytes, bytes.length - 1);
    /** Such as for a key that is not known. */
    this.warnings = this.#kernel.message.split('\n').filter(Boolean);
    /** Read once, since a tick cannot change its own length. */
    this.tickRate = this.get('tick_rate');
  }

  /** A number, or a flag as 0 or 1. @param {string} key such as 'jump.speed' @returns {number} */
  get(key) {
    return this.#kernel.read('double', 'preset_get_number', this.id, text(key)).value;
  }

  /** @param {string} key @param {number | boolean | string} value A choice is given by its name. */
  set(key, value) {
    if (typeof value === 'string') this.#kernel.call('preset_set_text', this.id, text(key), text(value));
    else this.#kernel.call('preset_set_number', this.id, text(key), typeof value === 'boolean' ? Number(value) : value);
    this.tickRate = this.get('tick_rate');
  }

  /** It lives on for those who already use it, but can no longer be read or changed. */
  dispose() {
    this.#kernel.call('remove', this.id);
  }
}
