import { Vector3 } from 'three';
import { DEGREE, mixDegrees } from './angles.js';
import { Struct, point } from './kernel.js';

/** @import { Point } from './kernel.js' */
/**
 * `group` is a place in the preset's list, `yaw` is radians, and `travelled` is metres, to play a walk by.
 * @typedef {{id: number, group: number, grounded: boolean, position: Vector3, velocity: Vector3, yaw: number,
 *   travelled: number}} Agent
 */

/** The agents of a preset. */
export class Crowd {
  /** The character that they take for the player. @type {import('./character.js').Character | null} */
  player = null;
  /** The targets that a preset calls 'point' and 'cursor'. */
  target = new Vector3();
  cursor = new Vector3();
  /** As of the last tick. @type {Agent[]} */
  agents = [];
  #world;
  /** @type {Map<number, Agent>} */
  #before = new Map();

  /**
   * @param {import('./world.js').World} world @param {import('./preset.js').Preset} preset
   * @param {{spawn?: Point, yaw?: number, fallLimit?: number, id?: number}} options Homes and paths are measured from
   *   the spawn. An agent that falls `fallLimit` below it starts again. A Level gives `id`.
   */
  constructor(world, preset, { spawn, yaw = 0, fallLimit, id } = {}) {
    this.#world = world;
    const values = { preset: preset.id, spawn, yaw: yaw / DEGREE, fallLimit };
    this.id = id ?? world.kernel.make('crowd_create', new Struct('crowd', values));
    world.crowds.add(this);
    this.read(true);
  }

  /** @param {import('./preset.js').Preset} preset */
  usePreset(preset) {
    this.#world.kernel.call('use_preset', this.id, preset.id);
  }

  /** Until this is called, agents that navigate steer straight. @param {Uint8Array} bytes of navigation.bin */
  useNavigation(bytes) {
    this.#world.kernel.call('crowd_load_navigation', this.id, bytes, bytes.length);
  }

  /** Returns the new agent's id. @param {number} group @param {Point} feet */
  add(group, feet, yaw = 0) {
    const id = this.#world.kernel.make('crowd_add', this.id, group, point(feet), yaw / DEGREE);
    this.agents = this.#readAgents();
    return id;
  }

  /** @param {number} id */
  remove(id) {
    this.#world.kernel.call('crowd_remove', this.id, id);
    this.agents = this.#readAgents();
  }

  /** Puts an object facing -Z where an agent is drawn. @param {import('three').Object3D} object @param {Agent} to */
  pose(object, to) {
    const from = this.#before.get(to.id) ?? to;
    object.position.lerpVectors(from.position, to.position, this.#world.share);
    object.rotation.set(0, mixDegrees(from.yaw / DEGREE, to.yaw / DEGREE, this.#world.share) * DEGREE, 0);
  }

  dispose() {
    if (this.#world.crowds.delete(this)) this.#world.kernel.call('remove', this.id);
  }

  /** @internal */
  tick() {
    const player = this.player && this.#world.characters.has(this.player) ? this.player : null;
    const camera = [...this.#world.cameras].find(({ character }) => character === player);
    const targets = { player: player?.id, camera: camera?.id, point: this.target, cursor: this.cursor };
    this.#world.kernel.call('crowd_step', this.id, new Struct('targets', targets));
  }

  /** @internal @param {boolean} jumped */
  read(jumped) {
    this.#before = new Map(jumped ? [] : this.agents.map((agent) => [agent.id, agent]));
    this.agents = this.#readAgents();
  }

  /** @returns {Agent[]} */
  #readAgents() {
    const { kernel } = this.#world;
    return Array.from({ length: kernel.make('crowd_count', this.id) }, (_, index) => {
      const agent = kernel.read('agent', 'crowd_read', this.id, index);
      return { ...agent, grounded: agent.grounded !== 0, yaw: agent.yaw * DEGREE };
    });
  }
}
