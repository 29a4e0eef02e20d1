import { FollowCamera } from '../core/camera.js';
import { wholeInput } from '../core/input.js';
import { radians, wrapDegrees } from '../core/maths.js';
import { capsuleHeight } from '../core/preset.js';
import { Character } from './character.js';
import { Crowd, bodyOf } from './crowd.js';

/** @import { Vec } from '../core/maths.js' */
/** @import { Preset } from '../core/preset.js' */
/** @typedef {{position: Vec, yaw: number}} Pose */

/** After a longer pause, such as a hidden tab, the game does not try to catch up. */
const LONGEST_FRAME = 0.25;

/** @param {number} from @param {number} to @param {number} share */
const mix = (from, to, share) => from + (to - from) * share;
/** @param {number} from @param {number} to @param {number} share */
const mixYaw = (from, to, share) => from + wrapDegrees(to - from) * share;

/** The player, the camera and the agents, stepped at the preset's tick rate whatever the frame rate. */
export class Game {
  tick = 0;
  time = 0;
  #preset;
  /** Seconds that have passed and are not yet simulated. */
  #owed = 0;
  /** @type {Map<Pose, Pose>} */
  #lastPoses = new Map();
  #lastView;

  /** @type {import('../core/camera.js').Probe} */
  #probe = (from, to, radius) => this.world.cast(from, to, radius)?.fraction ?? 1;

  /** @param {Preset} preset @param {import('./world.js').World} world */
  constructor(preset, world) {
    this.#preset = preset;
    this.world = world;
    world.update(this);
    this.player = new Character(preset.body, world, world.spawn.position, world.spawn.yaw);
    this.camera = new FollowCamera(preset.camera, this.#subject(0), this.#probe);
    this.crowd = new Crowd(preset, world);
    this.#lastView = this.camera.view;
  }

  get preset() {
    return this.#preset;
  }

  /** A new preset acts from the next tick. */
  set preset(preset) {
    this.#preset = preset;
    this.crowd.adopt(preset);
  }

  get dt() {
    return 1 / this.#preset.tick_rate;
  }

  /** How many times to call step() for a frame of this length. @param {number} seconds */
  ticksDue(seconds) {
    this.#owed += Math.min(Math.max(seconds, 0), LONGEST_FRAME);
    const ticks = Math.floor(this.#owed / this.dt);
    this.#owed -= ticks * this.dt;
    return ticks;
  }

  /**
   * Runs one tick. Put moving meshes where they will be at `time + dt` first.
   * @param {Partial<import('../core/input.js').Input>} given What it leaves out is at rest.
   */
  step(given = {}) {
    const input = wholeInput(given);
    const { preset, player, camera, dt } = this;
    this.#lastPoses = new Map([player, ...this.crowd.agents].map((it) => [it, { position: it.position, yaw: it.yaw }]));
    this.#lastView = camera.view;
    this.world.update(this);
    const seen = { ...bodyOf(player, preset.body.radius, -1), floorHeight: player.floorHeight };
    const { target, cursor } = input;
    this.crowd.step({ player: seen, point: target, cursor, cameraYaw: camera.view.yaw, time: this.time });

    camera.steer(preset.camera, input, dt);
    const { controls } = preset.move;
    const yawBefore = player.motion.yaw.value;
    const platformTurn = player.platform?.turn() ?? 0;
    const lookYaw = controls === 'camera_relative' ? camera.forwardYaw(preset.camera) : camera.lookYaw;
    player.step(preset, input, lookYaw + platformTurn);
    const turn = controls === 'tank' ? player.motion.yaw.value - yawBefore : platformTurn;

    this.tick += 1;
    this.time += dt;
    if (player.position.y < this.world.killHeight) this.respawn();
    else camera.step(preset.camera, this.#subject(turn), this.#probe, dt);
  }

  /** Replaces `player` and `camera` with new ones at the world's spawn. */
  respawn() {
    const { preset, world } = this;
    this.player = new Character(preset.body, world, world.spawn.position, world.spawn.yaw);
    this.camera = new FollowCamera(preset.camera, this.#subject(0), this.#probe);
    this.#lastView = this.camera.view;
  }

  /** The time that is drawn: between the last two ticks. */
  get shownTime() {
    return Math.max(this.time - this.dt + this.#owed, 0);
  }

  /**
   * Puts an object, whose origin is its feet and which faces -Z, where the player or an agent is to be drawn.
   * @param {import('three').Object3D} object @param {Pose} body
   */
  pose(object, body) {
    const last = this.#lastPoses.get(body) ?? body;
    const share = this.#owed / this.dt;
    object.position.copy(last.position).lerp(body.position, share);
    object.rotation.set(0, radians(mixYaw(last.yaw, body.yaw, share)), 0);
  }

  /** The same for the camera. @param {import('three').PerspectiveCamera} camera */
  aim(camera) {
    const from = this.#lastView;
    const to = this.camera.view;
    const share = this.#owed / this.dt;
    camera.position.copy(from.eye).lerp(to.eye, share);
    camera.rotation.set(radians(mix(from.pitch, to.pitch, share)), radians(mixYaw(from.yaw, to.yaw, share)), 0, 'YXZ');
    camera.fov = mix(from.fov, to.fov, share);
    camera.updateProjectionMatrix();
  }

  /** @param {number} turn @returns {import('../core/camera.js').Subject} */
  #subject(turn) {
    const { body } = this.#preset;
    const { position, velocity, motion, crouched, ground, events } = this.player;
    const height = capsuleHeight(body, crouched);
    return {
      feet: position,
      velocity,
      yaw: motion.yaw.value,
      radius: body.radius,
      height,
      stature: height / capsuleHeight(body, false),
      grounded: ground !== null,
      landingSpeed: events.landingSpeed,
      turn,
    };
  }
}
