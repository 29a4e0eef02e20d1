/** @import { Playtest } from './files.js' */
/** @import { PlayedTake, Recording } from './take.js' */

/** Of each variant. Past it, a new take replaces the one before. */
const MOST_TAKES = 8;

/** @param {number} count */
function shuffled(count) {
  /** @type {number[]} */
  const order = [];
  for (let item = 0; item < count; item++) order.splice(Math.floor(Math.random() * (item + 1)), 0, item);
  return order;
}

/** All that one player has done. The browser keeps it over a reload. */
export class Progress {
  player = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, '0');
  screen = 'welcome';
  /** The place in `order` of the variant that is being played. */
  step = 0;
  /** @type {PlayedTake[]} */
  takes = [];
  /** Of a take that has not ended. @type {Recording | null} */
  recording = null;
  /** A variant's number, 'none', or empty before one is chosen. */
  choice = '';
  comment = '';
  name = '';
  #playtest;

  /** @param {Playtest} playtest */
  constructor(playtest) {
    this.#playtest = playtest;
    /** The variants, as this player meets them. */
    this.order = shuffled(playtest.variants.length);
  }

  get variant() { return this.order[this.step]; }
  /** The first step with no take, or -1. */
  get nextStep() { return this.order.findIndex((variant) => this.takesOf(variant).length === 0); }
  get #key() { return `feelbench-playtest-${this.#playtest.id}`; }

  get fileName() {
    const name = this.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
    return `${[...name].slice(0, 30).join('') || 'player'}-${this.player.slice(0, 6)}.results.json`;
  }

  /** @param {number} variant */
  takesOf(variant) {
    return this.takes.filter((take) => take.variant === variant);
  }

  /** @param {PlayedTake} take */
  add(take) {
    const surplus = this.takesOf(take.variant)[MOST_TAKES - 1];
    this.takes = [...this.takes.filter((kept) => kept !== surplus), take];
    this.recording = null;
  }

  /** Returns false if the browser keeps nothing for this page. */
  load() {
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.#key) ?? '{}'));
      return true;
    } catch {
      return false;
    }
  }

  /** If a long recording does not fit, the rest is kept without it. */
  store() {
    for (const recording of [this.recording, null]) {
      try {
        localStorage.setItem(this.#key, JSON.stringify({ ...this, recording }));
        return;
      } catch {
        // Play goes on, and the results can still be saved.
      }
    }
  }

  /** The results file. docs/playtest.md describes it. */
  results() {
    const { player, name, choice, comment, takes } = this;
    return JSON.stringify({
      format: 'feelbench-results', version: 1, player, saved: Date.now(), name,
      choice: choice === '' || choice === 'none' ? undefined : Number(choice),
      comment, takes, playtest: this.#playtest.sealed,
    }, null, 2);
  }
}
