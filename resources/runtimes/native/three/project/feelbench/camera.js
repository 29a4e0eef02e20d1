import { MathUtils, Vector3 } from 'three';
import { DEGREE, mixDegrees } from './angles.js';
import { point } from './kernel.js';

/** @import { Character } from './character.js' */

/** The preset's camera. It follows a character, whose look input turns it, and whose stick is read against it. */
export class Camera {
  /** What the preset's lock_on can pick, with their origins at their feet. @type {import('three').Object3D[]} */
  targets = [];
  #world;
  #character;
  /** @type {any} */
  #now;
  /** @type {any} */
  #before;

  /** @param {import('./world.js').World} world @param {Character} character */
  constructor(world, character) {
    this.#world = world;
    this.#character = character;
    this.id = world.kernel.make('camera_create', character.preset.id, character.id);
    world.cameras.add(this);
    this.read(true);
  }

  /**
   * As of the last tick. The angles are radians, and `opacity` is to draw the character with.
   * @returns {{eye: Vector3, yaw: number, pitch: number, distance: number, opacity: number}}
   */
  get view() {
    const { eye, yaw, pitch, distance, opacity } = this.#now;
    return { eye: eye.clone(), yaw: yaw * DEGREE, pitch: pitch * DEGREE, distance, opacity };
  }

  /** Which of `targets` it is locked on. */
  get lockedOn() { return this.targets.find(({ id }) => -1 - id === this.#now.target) ?? null; }

  /** For an event of your own, such as a blast. @param {number} angle */
  shake(angle) {
    this.#world.kernel.call('camera_shake', this.id, angle / DEGREE);
  }

  get character() { return this.#character; }

  /** It goes over to another, with its lag. */
  set character(character) {
    this.#world.kernel.call('camera_follow', this.id, character.id);
    this.#character = character;
  }

  /** Turns it as the mouse would have. @param {number} yaw @param {number} pitch */
  point(yaw, pitch) {
    this.#world.kernel.call('camera_point', this.id, yaw / DEGREE, pitch / DEGREE);
  }

  /** Puts a three.js camera where this is to be drawn. @param {import('three').PerspectiveCamera} camera */
  aim(camera) {
    const { share } = this.#world;
    const [from, to] = [this.#before, this.#now];
    camera.position.lerpVectors(from.eye, to.eye, share);
    const pitch = MathUtils.lerp(from.pitch, to.pitch, share);
    camera.rotation.set(pitch * DEGREE, mixDegrees(from.yaw, to.yaw, share) * DEGREE, 0, 'YXZ');
    camera.fov = MathUtils.lerp(from.fov, to.fov, share);
    camera.updateProjectionMatrix();
  }

  save() {
    return this.#world.kernel.save(this.id);
  }

  /** @param {Uint8Array} bytes */
  restore(bytes) {
    this.#world.kernel.restore(this.id, bytes);
    this.read(true);
  }

  dispose() {
    if (this.#world.cameras.delete(this)) this.#world.kernel.call('remove', this.id);
  }

  /** @internal Agents have the positive numbers. */
  offerTargets() {
    for (const target of this.targets) {
      const feet = point(target.getWorldPosition(new Vector3()));
      this.#world.kernel.call('camera_offer_target', this.id, -1 - target.id, feet);
    }
  }

  /** @internal @param {boolean} jumped */
  read(jumped) {
    const now = this.#world.kernel.read('view', 'camera_read', this.id);
    this.#before = jumped ? now : this.#now;
    this.#now = now;
  }
}
