// Calls the WebAssembly kernel. The structs are those of feelbench/kernel.h, which explains every call.
import { Vector3 } from 'three';

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {'int' | 'double' | 'vec3' | 'quat' | 'text'} Kind */
/** @typedef {{size: number, members: {name: string, kind: Kind, at: number}[]}} Layout */

const BYTES = { int: 4, text: 4, double: 8, vec3: 24, quat: 32 };

/** @param {Record<string, Kind>} kinds @returns {Layout} */
function layout(kinds) {
  let end = 0;
  const members = Object.entries(kinds).map(([name, kind]) => {
    const at = BYTES[kind] > 4 ? Math.ceil(end / 8) * 8 : end;
    end = at + BYTES[kind];
    return { name, kind, at };
  });
  return { size: Math.ceil(end / 8) * 8, members };
}

export const STRUCTS = {
  int: layout({ value: 'int' }),
  double: layout({ value: 'double' }),
  vec3: layout({ value: 'vec3' }),
  pose: layout({ position: 'vec3', rotation: 'quat' }),
  collider: layout({ size: 'int', shape: 'int', position: 'vec3', rotation: 'quat', flags: 'int' }),
  volume: layout({
    size: 'int', kind: 'int', name: 'text', position: 'vec3', rotation: 'quat', box: 'vec3', launch: 'vec3',
  }),
  contact: layout({ size: 'int', collider: 'int', point: 'vec3', normal: 'vec3' }),
  input: layout({ size: 'int', buttons: 'int', moveX: 'double', moveY: 'double', camera: 'int', lookYaw: 'double' }),
  character: layout({
    size: 'int', events: 'int', position: 'vec3', velocity: 'vec3', yaw: 'double', radius: 'double', height: 'double',
    stateSeconds: 'double', state: 'int', grounded: 'int', contacts: 'int', viewTurn: 'double', lean: 'vec3',
    squash: 'double', modelYaw: 'double', invulnerable: 'int', landingSpeed: 'double',
  }),
  clip: layout({ size: 'int', weight: 'double', seconds: 'double', metres: 'double' }),
  view: layout({
    size: 'int', eye: 'vec3', yaw: 'double', pitch: 'double', fov: 'double', distance: 'double', opacity: 'double',
    occluder: 'int', target: 'int',
  }),
  crowd: layout({ size: 'int', preset: 'int', spawn: 'vec3', yaw: 'double', fallLimit: 'double' }),
  targets: layout({ size: 'int', player: 'int', camera: 'int', point: 'vec3', cursor: 'vec3' }),
  agent: layout({
    size: 'int', id: 'int', group: 'int', grounded: 'int', position: 'vec3', velocity: 'vec3', yaw: 'double',
    travelled: 'double',
  }),
  level: layout({
    size: 'int', firstCollider: 'int', colliders: 'int', crowd: 'int', spawn: 'vec3', yaw: 'double',
    killHeight: 'double',
  }),
};

/** An argument that is passed as a struct's address. */
export class Struct {
  /** @param {keyof typeof STRUCTS} name @param {Record<string, any>} values Those that are left out are zero. */
  constructor(name, values = {}) {
    this.layout = STRUCTS[name];
    this.values = values;
  }
}

/** A missing point becomes NaNs, which the kernel refuses by name. @param {Point} value */
export const point = (value) => new Struct('vec3', { value: value ?? {} });
/** @param {string} value */
export const text = (value) => new TextEncoder().encode(`${value}\0`);

/** @typedef {number | Struct | ArrayBufferView} Argument */

/** One fb_world, in a memory of its own. */
export class Kernel {
  #exports;
  #world;
  /** What the present call has allocated. @type {number[]} */
  #blocks = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    // The C library would use these to print, which the kernel never does.
    const unused = () => 8;
    const imports = { wasi_snapshot_preview1: { fd_write: unused, fd_seek: unused, fd_close: unused } };
    this.#exports = /** @type {any} */ (new WebAssembly.Instance(module, imports).exports);
    this.#exports._initialize();
    this.#world = this.#exports.fb_world_create();
    this.buttons = this.#names(0);
    this.events = this.#names(1);
    this.states = this.#names(2);
    this.roles = this.#names(3);
  }

  /** Why the last call failed, or the last preset's warnings. */
  get message() {
    return this.#text(this.#exports.fb_message(this.#world));
  }

  /** Calls fb_NAME, and throws its message if it fails. @param {string} name @param {Argument[]} values */
  call(name, ...values) {
    this.#invoke(name, values, () => {});
  }

  /**
   * The same for a call whose last argument is filled in.
   * @param {keyof typeof STRUCTS} struct @param {string} name @param {Argument[]} values @returns {any}
   */
  read(struct, name, ...values) {
    const filled = new Struct(struct);
    return this.#invoke(name, [...values, filled], (at) => this.#unpack(filled.layout, at[values.length]));
  }

  /** The same for a call that gives an id. @param {string} name @param {Argument[]} values @returns {number} */
  make(name, ...values) {
    return this.read('int', name, ...values).value;
  }

  /** @param {number} id @returns {Uint8Array} */
  save(id) {
    const size = this.make('save', id, 0, 0);
    const copy = (/** @type {number[]} */ at) => new Uint8Array(this.#exports.memory.buffer, at[1], size).slice();
    return this.#invoke('save', [id, new Uint8Array(size), size, new Struct('int')], copy);
  }

  /** @param {number} id @param {Uint8Array} bytes */
  restore(id, bytes) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError('restore() takes the Uint8Array that save() gave');
    this.call('restore', id, bytes, bytes.length);
  }

  /** @template T @param {string} name @param {Argument[]} values @param {(at: number[]) => T} take */
  #invoke(name, values, take) {
    try {
      const passed = values.map((value) => this.#pass(value));
      if (this.#exports[`fb_${name}`](this.#world, ...passed) !== 0) throw new Error(this.message);
      return take(passed);
    } finally {
      for (const block of this.#blocks.splice(0)) this.#exports.free(block);
    }
  }

  /** @param {Argument} value @returns {number} */
  #pass(value) {
    if (value instanceof Struct) return this.#pass(this.#pack(value));
    if (!ArrayBuffer.isView(value)) return typeof value === 'number' ? value : NaN;
    const block = this.#exports.malloc(value.byteLength + 1) >>> 0;
    if (block === 0) throw new RangeError(`the kernel has no room for ${value.byteLength} bytes`);
    this.#blocks.push(block);
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    new Uint8Array(this.#exports.memory.buffer).set(bytes, block);
    return block;
  }

  /** @param {Struct} struct */
  #pack({ layout: { size, members }, values }) {
    const view = new DataView(new ArrayBuffer(size));
    for (const { name, kind, at } of members) {
      const value = name === 'size' ? size : values[name];
      if (value === undefined) continue;
      if (kind === 'int') view.setInt32(at, value, true);
      else if (kind === 'text') view.setUint32(at, this.#pass(text(value)), true);
      else if (kind === 'double') view.setFloat64(at, value, true);
      else for (let part = 0; 8 * part < BYTES[kind]; part++) view.setFloat64(at + 8 * part, value['xyzw'[part]], true);
    }
    return view;
  }

  /** @param {Layout} struct @param {number} address */
  #unpack({ members }, address) {
    const view = new DataView(this.#exports.memory.buffer, address);
    const number = (/** @type {number} */ at) => view.getFloat64(at, true);
    /** @type {Record<string, unknown>} */
    const values = {};
    for (const { name, kind, at } of members) {
      if (kind === 'vec3') values[name] = new Vector3(number(at), number(at + 8), number(at + 16));
      else if (kind === 'quat') values[name] = [0, 8, 16, 24].map((part) => number(at + part));
      else values[name] = kind === 'double' ? number(at) : view.getInt32(at, true);
    }
    return values;
  }

  /** @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} list */
  #names(list) {
    const names = [];
    for (let name; (name = this.#exports.fb_name(list, names.length)) !== 0;) names.push(this.#text(name));
    return names;
  }
}
