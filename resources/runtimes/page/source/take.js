import { Vector3 } from 'three';
import { Camera, Character, Level, Preset, World } from '../../native/three/project/feelbench/index.js';
import { packed } from './files.js';

/** @import { Controls, Crowd } from '../../native/three/project/feelbench/index.js' */
/** @import { Input } from '../../native/three/project/feelbench/input.js' */
/** @import { Files, Playtest } from './files.js' */
/** @typedef {number[]} Row The tick that it starts at, a number for each of COLUMNS, and the buttons' bits. */
/**
 * As the results file has it.
 * @typedef {{variant: number, seconds: number, jumps: number, falls: number, finished: boolean, frame_rate: number,
 *   checksum: number, tape: string}} PlayedTake
 */
/** @typedef {{variant: number, rows: Row[], ticks: number, frames: number, drawnSeconds: number}} Recording */

const COLUMNS = ['move_x', 'move_y', 'look_x', 'look_y', 'zoom', 'look_stick_x', 'look_stick_y', 'target_x', 'target_z',
  'cursor_x', 'cursor_z'];

/** Short to write, and never -0, which would be written as 0. @param {number} limit */
const rounded = (value = 0, limit, steps = 100) =>
  Math.round(Math.max(-limit, Math.min(value, limit)) * steps) / steps + 0;

/** One try at one variant. The kernel gets only what is recorded, so the tool can replay it to the bit. */
export class Take {
  /** Null while nobody is playing. @type {Controls | null} */
  controls = null;
  /** Where the player last clicked, and where the mouse is. */
  target = new Vector3();
  cursor = new Vector3();
  jumps = 0;
  falls = 0;
  finished = false;
  /** Once it is over, the world goes on with nothing recorded. */
  over = false;
  #mostTicks;
  #ticks = 0;
  /** The first row that has not begun. */
  #next = 0;
  #checksum = 0x811c9dc5;
  #tickIsUnchecked = false;

  /**
   * @param {WebAssembly.Module} kernel @param {Files} files @param {Playtest} playtest
   * @param {Partial<Recording> & {variant: number}} start A recording is played again, to carry on from its end.
   */
  constructor(kernel, files, playtest, start) {
    /** @type {Recording} */
    this.recording = { rows: [], ticks: 0, frames: 0, drawnSeconds: 0, ...start };
    this.variant = playtest.variants[start.variant];
    this.world = new World(kernel);
    const preset = new Preset(this.world, this.variant.preset);
    this.level = new Level(this.world, files.bytes('level.bin'), preset);
    this.crowd = /** @type {Crowd} */ (this.level.crowd);
    this.crowd.useNavigation(files.bytes(this.variant.navigation));
    const { spawn } = this.level;
    this.hero = new Character(this.world, preset, spawn.position, spawn.yaw);
    this.camera = new Camera(this.world, this.hero);
    this.standingHeight = this.hero.capsule.height;
    this.hero.respawn = spawn;
    this.hero.controls = { read: (dt, ticksLeft) => this.#read(dt, ticksLeft) };
    this.crowd.player = this.hero;
    this.#mostTicks = Math.round(playtest.seconds * preset.tickRate);
    this.hero.addEventListener('jumped', () => (this.jumps += this.over ? 0 : 1));
    this.hero.addEventListener('respawned', () => (this.falls += this.over ? 0 : 1));
    this.hero.addEventListener('reached_goal', () => (this.finished ||= !this.over));

    while (this.#ticks < this.recording.ticks && !this.over) this.world.step();
    this.#checkTick();
    this.target.copy(this.#ticks > 0 ? this.crowd.target : spawn.position);
    this.cursor.copy(this.#ticks > 0 ? this.crowd.cursor : spawn.position);
  }

  get seconds() { return this.#ticks / this.hero.preset.tickRate; }

  /** @param {number} seconds of one frame */
  update(seconds) {
    if (!this.over) {
      this.recording.frames++;
      this.recording.drawnSeconds += seconds;
    }
    this.world.update(seconds);
    this.#checkTick();
  }

  /** Ends it. @returns {Promise<PlayedTake>} */
  async finish() {
    this.over = true;
    const { variant, rows, frames, drawnSeconds } = this.recording;
    const { buttons } = this.world.kernel;
    const line = (/** @type {Row} */ [tick, ...values]) => [
      Number((tick / this.hero.preset.tickRate).toFixed(7)), ...values.slice(0, -1),
      ...buttons.map((_, bit) => (values[COLUMNS.length] >> bit) & 1)];
    const ending = [this.#ticks, ...COLUMNS.map(() => 0), 0];
    const lines = [['time', ...COLUMNS, ...buttons], ...[...rows, ending].map(line)];
    const { seconds, jumps, falls, finished } = this;
    return {
      variant, seconds, jumps, falls, finished,
      frame_rate: drawnSeconds > 0 ? Math.round(frames / drawnSeconds) : 0,
      checksum: this.#checksum >>> 0,
      tape: await packed(`${lines.join('\n')}\n`),
    };
  }

  /** @param {number} dt @param {number} ticksLeft @returns {Input} */
  #read(dt, ticksLeft) {
    this.#checkTick();
    if (this.over) return {};
    const { rows } = this.recording;
    if (this.#ticks === this.recording.ticks) this.#record(this.controls?.read(dt, ticksLeft) ?? {});
    if (rows[this.#next]?.[0] === this.#ticks) this.#next++;
    this.#ticks++;
    this.#tickIsUnchecked = true;
    const [, moveX, moveY, lookX, lookY, zoom, lookStickX, lookStickY, targetX, targetZ, cursorX, cursorZ, bits] =
      rows[this.#next - 1];
    this.crowd.target.set(targetX, 0, targetZ);
    this.crowd.cursor.set(cursorX, 0, cursorZ);
    const held = this.world.kernel.buttons.map((name, bit) => [name, ((bits >> bit) & 1) === 1]);
    return { moveX, moveY, lookX, lookY, zoom, lookStickX, lookStickY, buttons: Object.fromEntries(held) };
  }

  /** @param {Input} input */
  #record({ moveX, moveY, lookX, lookY, zoom, lookStickX, lookStickY, buttons = {} }) {
    const { target, cursor, recording } = this;
    const values = [
      ...[moveX, moveY].map((value) => rounded(value, 1)),
      ...[lookX, lookY, zoom].map((value) => rounded(value, 1e6, 1)),
      ...[lookStickX, lookStickY].map((value) => rounded(value, 1)),
      ...[target.x, target.z, cursor.x, cursor.z].map((value) => rounded(value, 1e6)),
      this.world.kernel.buttons.reduce((bits, name, bit) => bits | (buttons[name] ? 1 << bit : 0), 0)];
    const last = recording.rows.at(-1);
    if (values.some((value, index) => value !== last?.[index + 1])) recording.rows.push([recording.ticks, ...values]);
    recording.ticks++;
  }

  /** Adds the last tick to the checksum, as core/playtest/replay.cpp does, and sees whether it was the take's last. */
  #checkTick() {
    if (!this.#tickIsUnchecked) return;
    this.#tickIsUnchecked = false;
    const points = [this.hero.position, this.hero.velocity, this.camera.view.eye];
    for (const agent of this.crowd.agents) points.push(agent.position);
    for (const byte of new Uint8Array(new Float64Array(points.flatMap(({ x, y, z }) => [x, y, z])).buffer)) {
      this.#checksum = Math.imul(this.#checksum ^ byte, 0x01000193);
    }
    this.over = this.finished || this.#ticks >= this.#mostTicks;
  }
}
