import { Quaternion } from 'three';
import { DEGREE } from './angles.js';
import { Crowd } from './crowd.js';

/** @typedef {{position: import('three').Vector3, rotation: number[]}} Pose */

/** A level that Feelbench exported, exactly as it has it. */
export class Level {
  #world;
  #firstCollider;
  /** @type {{object: import('three').Object3D, id: number, before: Pose, now: Pose}[]} */
  #moving = [];

  /**
   * @param {import('./world.js').World} world @param {Uint8Array} bytes of level.bin
   * @param {import('./preset.js').Preset} [preset] whose agents to start in it
   */
  constructor(world, bytes, preset) {
    const made = world.kernel.read('level', 'level_load', bytes, bytes.length, preset?.id ?? 0);
    this.#world = world;
    this.#firstCollider = made.firstCollider;
    /** Fits a character's `respawn`. @type {{position: import('three').Vector3, yaw: number, height: number}} */
    this.spawn = { position: made.spawn, yaw: made.yaw * DEGREE, height: made.killHeight };
    this.crowd = preset ? new Crowd(world, preset, { id: made.crowd }) : null;
    world.levels.add(this);
  }

  /** Makes update() move the platforms in the scene of level.glb. @param {import('three').Object3D} scene */
  show(scene) {
    this.#moving = scene.children.filter(({ name }) => name.startsWith('moving_')).map((object) => {
      const id = this.#firstCollider + Number(object.name.slice('moving_'.length));
      const now = this.#world.kernel.read('pose', 'collider_read', id);
      return { object, id, before: now, now };
    });
  }

  /** Call it on each frame. */
  update() {
    const { share } = this.#world;
    for (const { object, before, now } of this.#moving) {
      object.position.lerpVectors(before.position, now.position, share);
      object.quaternion.fromArray(before.rotation).slerp(new Quaternion().fromArray(now.rotation), share);
    }
  }

  /** @internal @param {boolean} jumped */
  read(jumped) {
    for (const solid of this.#moving) {
      const now = this.#world.kernel.read('pose', 'collider_read', solid.id);
      Object.assign(solid, { before: jumped ? now : solid.now, now });
    }
  }
}
