import { EventDispatcher, MathUtils, Vector3 } from 'three';
import { DEGREE, mixDegrees } from './angles.js';
import { checkInput } from './input.js';
import { Struct, point, text } from './kernel.js';

/** @import { Point } from './kernel.js' */
/** @import { Preset } from './preset.js' */
/** @typedef {{weight: number, seconds: number, metres: number}} Clip */

/**
 * A character, whose position is its feet. Angles are radians.
 * After a tick it dispatches 'jumped', 'landed' and the rest of `world.kernel.events`, and 'statechange'.
 * @extends {EventDispatcher<Record<string, {}>>}
 */
export class Character extends EventDispatcher {
  /** It holds until you change it. @type {import('./input.js').Input} */
  input = {};
  /**
   * Asked on each tick, in place of `input`.
   * @type {{read(dt: number, ticksLeft: number): import('./input.js').Input} | null}
   */
  controls = null;
  /** With this off, it gets no input, and still falls and slides. */
  inputEnabled = true;
  /** Falling below `height` puts it at `position`. @type {{position: Point, yaw: number, height: number} | null} */
  respawn = null;
  #world;
  #preset;
  #respawned = false;
  #announced = '';
  /** @type {any} */
  #now;
  /** @type {any} */
  #before;

  /** @param {import('./world.js').World} world @param {Preset} preset @param {Point} feet */
  constructor(world, preset, feet = new Vector3(), yaw = 0) {
    super();
    this.#world = world;
    this.#preset = preset;
    this.id = world.kernel.make('character_create', preset.id, point(feet), yaw / DEGREE);
    world.characters.add(this);
    this.read(true);
  }

  /** @returns {Vector3} a copy, as are all these */
  get position() { return this.#now.position.clone(); }
  /** @returns {Vector3} */
  get velocity() { return this.#now.velocity.clone(); }
  get yaw() { return this.#now.yaw * DEGREE; }
  /** 'idle', 'walk', 'jump' or another of `world.kernel.states`. */
  get state() { return this.#world.kernel.states[this.#now.state]; }
  get grounded() { return this.#now.grounded !== 0; }
  /** In a dodge's window. */
  get invulnerable() { return this.#now.invulnerable !== 0; }
  /** @returns {number} of its last landing */
  get landingSpeed() { return this.#now.landingSpeed; }
  /** @returns {{radius: number, height: number}} */
  get capsule() { return { radius: this.#now.radius, height: this.#now.height }; }

  /** What stopped it in the last tick, and then what it stands on. */
  get contacts() {
    const { kernel } = this.#world;
    const read = (/** @type {number} */ index) => kernel.read('contact', 'character_contact', this.id, index);
    return Array.from({ length: this.#now.contacts }, (_, index) => this.#world.contactOf(read(index)));
  }

  get preset() { return this.#preset; }

  /** It and its cameras carry on from where they are. */
  set preset(preset) {
    for (const { id } of [this, ...this.#cameras()]) this.#world.kernel.call('use_preset', id, preset.id);
    this.#preset = preset;
  }

  /** Adds to its velocity: a hit, or a blast. @param {Point} change */
  impulse(change) {
    this.#change('character_impulse', point(change));
  }

  /** Replaces its velocity: a jump pad, or a cannon. @param {Point} velocity */
  launch(velocity) {
    this.#change('character_launch', point(velocity));
  }

  /** Turns it at once. @param {number} yaw */
  face(yaw) {
    this.#change('character_face', yaw / DEGREE);
  }

  /** Starts it and its cameras afresh at another place. @param {Point} feet */
  teleport(feet, yaw = this.yaw) {
    this.#world.kernel.call('character_teleport', this.id, point(feet), yaw / DEGREE);
    for (const it of [this, ...this.#cameras()]) it.read(true);
  }

  /** Holds the preset's modifiers of that name on, or stops. @param {string} name */
  holdModifier(name, held = true) {
    this.#world.kernel.call('character_hold_modifier', this.id, text(name), held ? 1 : 0);
  }

  save() {
    return this.#world.kernel.save(this.id);
  }

  /** @param {Uint8Array} bytes from this character or another */
  restore(bytes) {
    this.#world.kernel.restore(this.id, bytes);
    this.read(true);
  }

  /** Removes it and its cameras. */
  dispose() {
    for (const camera of this.#cameras()) camera.dispose();
    if (this.#world.characters.delete(this)) this.#world.kernel.call('remove', this.id);
  }

  /** Puts an object that faces -Z where it is to be drawn, with its lean. @param {import('three').Object3D} object */
  pose(object) {
    const { share } = this.#world;
    const [from, to] = [this.#before, this.#now];
    const lean = new Vector3().lerpVectors(from.lean, to.lean, share);
    object.position.lerpVectors(from.position, to.position, share);
    object.quaternion.setFromAxisAngle(new Vector3(lean.z, 0, -lean.x).normalize(), lean.length() * DEGREE);
    object.rotateY(mixDegrees(from.modelYaw, to.modelYaw, share) * DEGREE);
  }

  /**
   * What to draw now: each role that has weight, and the share of its height that a landing takes from the model.
   * @returns {{clips: Record<string, Clip>, squash: number}}
   */
  animation() {
    const mix = (/** @type {number} */ from, /** @type {number} */ to) => MathUtils.lerp(from, to, this.#world.share);
    const clips = this.#world.kernel.roles.map((role, index) => {
      const [from, to] = [this.#before.clips[index], this.#now.clips[index]];
      const start = to.seconds < from.seconds || to.metres < from.metres ? to : from;
      const clock = { seconds: mix(start.seconds, to.seconds), metres: mix(start.metres, to.metres) };
      return [role, { weight: mix(from.weight, to.weight), ...clock }];
    });
    return { clips: Object.fromEntries(clips), squash: mix(this.#before.squash, this.#now.squash) };
  }

  /** @internal @param {number} dt @param {number} ticksLeft */
  takeInput(dt, ticksLeft) {
    const given = this.controls?.read(dt, ticksLeft) ?? this.input;
    return checkInput(this.inputEnabled ? given : { lookYaw: given.lookYaw }, this.#world.kernel.buttons);
  }

  /** @internal @param {import('./input.js').CheckedInput} input */
  tick(input) {
    const { kernel } = this.#world;
    const cameras = this.#cameras();
    for (const { id } of cameras) {
      kernel.call('camera_stick', id, input.lookStickX, input.lookStickY);
      kernel.call('camera_look', id, input.lookX, input.lookY, input.zoom);
    }
    const values = { ...input, camera: cameras[0]?.id, lookYaw: input.lookYaw / DEGREE };
    kernel.call('character_step', this.id, new Struct('input', values));
    const { respawn } = this;
    this.#respawned = respawn !== null && this.#state().position.y < respawn.height;
    if (respawn && this.#respawned) this.teleport(respawn.position, respawn.yaw);
    else for (const { id } of cameras) kernel.call('camera_step', id);
  }

  /** @internal @param {boolean} jumped */
  read(jumped) {
    const { kernel } = this.#world;
    const clips = kernel.roles.map((_, role) => kernel.read('clip', 'character_clip', this.id, role));
    const now = { ...this.#state(), clips };
    this.#before = jumped ? now : this.#now;
    this.#now = now;
  }

  /** @internal */
  announce() {
    const types = this.#world.kernel.events.filter((_, bit) => (this.#now.events >> bit) & 1);
    if (this.#respawned) types.push('respawned');
    if (this.#announced !== this.state) types.push('statechange');
    this.#announced = this.state;
    for (const type of types) this.dispatchEvent({ type });
  }

  #state() {
    return this.#world.kernel.read('character', 'character_read', this.id);
  }

  #cameras() {
    return [...this.#world.cameras].filter((camera) => camera.character === this);
  }

  /** @param {string} call @param {import('./kernel.js').Argument} value */
  #change(call, value) {
    this.#world.kernel.call(call, this.id, value);
    this.#now = { ...this.#now, ...this.#state() };
  }
}
