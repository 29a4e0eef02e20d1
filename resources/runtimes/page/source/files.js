// What core/playtest/page.cpp packs into the page.

/** @typedef {{color: number, mannequin: boolean, upright: boolean, radius: number}} AgentLook */
/**
 * @typedef {object} Variant
 * @property {string} preset its JSON
 * @property {string} character how the names of its model's two files start; empty for a capsule
 * @property {string} navigation a file's name
 * @property {AgentLook[]} agents for each group
 * @property {boolean} usesPoint whether agents go where the player clicks
 * @property {boolean} usesCursor whether they follow the mouse
 * @property {boolean} turnsView whether the mouse turns the camera
 * @property {boolean} firstPerson
 * @property {boolean} fadesOccluders
 */
/**
 * @typedef {object} Playtest
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {string} task
 * @property {number} seconds that a take may last
 * @property {[string, string][]} hints a key, and what it does
 * @property {string[]} leftOut
 * @property {string} sealed for the results file
 * @property {Variant[]} variants
 * @property {{character: string, height: number}} [mannequin] that agents wear
 */

export class Files {
  #files;

  /** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
  constructor(files) {
    this.#files = files;
  }

  /** @param {string} name */
  bytes(name) {
    const bytes = this.#files.get(name);
    if (!bytes) throw new Error(`This file is damaged: it lacks ${name}. Ask for it to be sent again.`);
    return bytes;
  }

  /** @param {string} name */
  floats(name) { return new Float32Array(this.bytes(name).buffer); }
  /** @param {string} name */
  text(name) { return new TextDecoder().decode(this.bytes(name)); }
  /** @param {string} name */
  json(name) { return JSON.parse(this.text(name)); }
}

/** Compressed and spelled in base64, as core/playtest/packing.h reads it. @param {string} text */
export async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
