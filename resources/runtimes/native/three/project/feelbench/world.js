import { Colliders } from './colliders.js';
import { Kernel, Struct, point } from './kernel.js';

/** @import { Object3D, Vector3 } from 'three' */
/** @import { Point } from './kernel.js' */
/** @typedef {{object: Object3D | null, point: Vector3, normal: Vector3}} Contact */

/** After a longer pause, such as a hidden tab, the world does not try to catch up. */
const LONGEST_FRAME = 0.25;
const VOLUME_KINDS = ['zone', 'water', 'ladder', 'pad', 'goal'];

/** The colliders, and all that moves among them. */
export class World {
  /** Ticks a second, for update(). With null, it is that of the first character's preset. @type {number | null} */
  tickRate = null;
  /** Seconds simulated. */
  time = 0;
  /** How far the picture is from the tick before the last to the last, from 0 to 1. */
  share = 1;
  /** @type {Set<import('./character.js').Character>} */
  characters = new Set();
  /** @type {Set<import('./camera.js').Camera>} */
  cameras = new Set();
  /** @type {Set<import('./crowd.js').Crowd>} */
  crowds = new Set();
  /** @type {Set<import('./level.js').Level>} */
  levels = new Set();
  #colliders;
  /** Seconds that have passed and are not yet simulated. */
  #owed = 0;

  /** @param {BufferSource} [wasm] The bytes of feelbench_kernel.wasm, where they cannot be fetched, as in Node. */
  static async create(wasm) {
    const bytes = wasm ?? await (await fetch(new URL('./feelbench_kernel.wasm', import.meta.url))).arrayBuffer();
    return new World(await WebAssembly.compile(bytes));
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.kernel = new Kernel(module);
    this.#colliders = new Colliders(this.kernel);
  }

  /**
   * Makes every mesh of an object solid, as it now stands. Add it again after changing its shape.
   * @param {Object3D} object @param {import('./colliders.js').ColliderOptions} options
   */
  add(object, options = {}) {
    this.#colliders.add(object, options);
  }

  /** @param {Object3D} object */
  remove(object) {
    this.#colliders.remove(object);
  }

  /** Takes a movable object to be where it now is, with nothing carried along. @param {Object3D} object */
  teleport(object) {
    this.#colliders.teleport(object);
  }

  /**
   * A box that changes what a character does in it. Returns what removes it.
   * @param {{kind: 'zone' | 'water' | 'ladder' | 'pad' | 'goal', center: Point, size: Point, name?: string,
   *   rotation?: import('three').Quaternion, launch?: Point}} volume
   */
  addVolume({ kind, center, size, name, rotation, launch }) {
    if (!VOLUME_KINDS.includes(kind)) throw new TypeError(`a volume's kind is one of ${VOLUME_KINDS.join(', ')}`);
    const values = { kind: VOLUME_KINDS.indexOf(kind), name, position: center ?? {}, rotation, box: size, launch };
    const id = this.kernel.make('volume_create', new Struct('volume', values));
    return () => this.kernel.call('remove', id);
  }

  /** What a ray, or a sphere, meets first. @param {Point} from @param {Point} to @returns {Contact | null} */
  cast(from, to, radius = 0) {
    const hit = this.kernel.read('contact', 'cast', point(from), point(to), radius);
    return hit.collider === 0 ? null : this.contactOf(hit);
  }

  /**
   * Runs the ticks that a frame of this length is due.
   * @param {number} seconds
   * @param {(time: number) => void} [beforeTick] Put what you move where it is at `time`, the tick's end.
   */
  update(seconds, beforeTick) {
    if (!(seconds >= 0)) throw new RangeError(`a frame cannot last ${seconds} seconds`);
    const dt = this.#tickLength();
    const owed = this.#owed + Math.min(seconds, LONGEST_FRAME);
    const ticks = Math.floor(owed / dt);
    this.#owed = owed - ticks * dt;
    for (let left = ticks; left > 0; left--) {
      beforeTick?.(this.time + dt);
      this.#tick(dt, left);
    }
    this.share = this.#owed / dt;
  }

  /** Runs one tick, for a game with a loop of its own. Set `share` to draw between two. */
  step(seconds = this.#tickLength()) {
    this.#tick(seconds, 1);
  }

  /** Everything that moves, with the clock. Presets and your own objects are not saved. */
  save() {
    return { bytes: this.kernel.save(0), time: this.time };
  }

  /** @param {{bytes: Uint8Array, time: number}} saved */
  restore({ bytes, time }) {
    this.kernel.restore(0, bytes);
    this.time = time;
    this.#readAll(true);
  }

  /** @internal @param {{collider: number, point: Vector3, normal: Vector3}} hit @returns {Contact} */
  contactOf({ collider, point: place, normal }) {
    return { object: this.#colliders.meshOf(collider), point: place, normal };
  }

  #tickLength() {
    const [first] = this.characters;
    const rate = this.tickRate ?? first?.preset.tickRate ?? 60;
    if (!(rate >= 10 && rate <= 1000)) throw new RangeError(`tickRate is ${rate}, outside the limit of 10 to 1000`);
    return 1 / rate;
  }

  /** @param {number} dt @param {number} ticksLeft in this frame */
  #tick(dt, ticksLeft) {
    // Inputs are checked first, so that a wrong one leaves the world as it was.
    const inputs = [...this.characters].map((it) => /** @type {const} */ ([it, it.takeInput(dt, ticksLeft)]));
    this.#colliders.follow();
    for (const camera of this.cameras) camera.offerTargets();
    this.kernel.call('world_step', dt);
    this.time += dt;
    for (const crowd of this.crowds) crowd.tick();
    for (const [character, input] of inputs) character.tick(input);
    this.#readAll(false);
    for (const [character] of inputs) character.announce();
  }

  /** @param {boolean} jumped whether to draw them there at once */
  #readAll(jumped) {
    for (const all of [this.levels, this.crowds, this.characters, this.cameras]) for (const it of all) it.read(jumped);
  }
}
