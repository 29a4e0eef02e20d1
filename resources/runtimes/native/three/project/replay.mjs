// Plays tape.csv on the level with no browser, and prints the trace: node replay.mjs
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { Camera, Character, Level, Preset, World } from './feelbench/index.js';

/** @template T @param {string} name @param {(bytes: Buffer) => T} read @returns {T} */
function load(name, read) {
  try {
    return read(readFileSync(new URL(name, import.meta.url)));
  } catch (error) {
    const { code, message } = /** @type {Error & {code?: string}} */ (error);
    const advice = name.endsWith('.csv') ? '; export with --tape' : '';
    process.stderr.write(`${name}: ${code === 'ENOENT' ? `there is no such file${advice}` : message}\n`);
    return process.exit(2);
  }
}

/** An export puts every row on a tick. @param {string} text @returns {Record<string, number>[]} */
function readTape(text) {
  const [names, ...rows] = text.trim().split(/\r?\n/).map((line) => line.split(','));
  const wrong = rows.findIndex((row) => row.length !== names.length || !row.map(Number).every(Number.isFinite));
  if (wrong >= 0 || names[0] !== 'time') throw new Error(`line ${wrong + 2} is not as an export writes it`);
  return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, Number(row[column])])));
}

const world = await load('feelbench/feelbench_kernel.wasm', (bytes) => World.create(new Uint8Array(bytes)));
const preset = load('preset.json', (bytes) => new Preset(world, String(bytes)));
const level = load('level.bin', (bytes) => new Level(world, bytes, preset));
const tape = load('tape.csv', (bytes) => readTape(String(bytes)));
const hero = new Character(world, preset, level.spawn.position, level.spawn.yaw);
const camera = new Camera(world, hero);
const crowd = /** @type {import('./feelbench/index.js').Crowd} */ (level.crowd);
load('navigation.bin', (bytes) => crowd.useNavigation(bytes));
hero.respawn = level.spawn;
crowd.player = hero;

const trace = ['time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance'];
const agents = ['time,agent,x,y,z,vx,vy,vz,yaw'];
const degrees = (/** @type {number} */ angle) => angle * 180 / Math.PI;

/** @param {number} time */
function record(time) {
  const { position, velocity, yaw, grounded, state } = hero;
  const { view } = camera;
  trace.push([time, ...position, ...velocity, Math.hypot(velocity.x, velocity.z), degrees(yaw), Number(grounded), state,
    ...view.eye, degrees(view.yaw), degrees(view.pitch), view.distance].join());
  for (const [index, agent] of crowd.agents.entries()) {
    agents.push([time, index, ...agent.position, ...agent.velocity, degrees(agent.yaw)].join());
  }
}

for (let tick = 0, next = 0; ; tick++) {
  const time = tick / preset.tickRate;
  record(time);
  while (next < tape.length && tape[next].time <= time + 1e-6) next++;
  if (next === tape.length) break;
  const row = tape[next - 1] ?? {};
  hero.input = {
    moveX: row.move_x, moveY: row.move_y, lookX: row.look_x, lookY: row.look_y, zoom: row.zoom,
    lookStickX: row.look_stick_x, lookStickY: row.look_stick_y,
    buttons: Object.fromEntries(world.kernel.buttons.map((name) => [name, row[name] >= 0.5])),
  };
  crowd.target.set(row.target_x ?? 0, 0, row.target_z ?? 0);
  crowd.cursor.set(row.cursor_x ?? 0, 0, row.cursor_z ?? 0);
  world.step();
}
process.stdout.write(`trace-begin\n${trace.join('\n')}\ntrace-end\n`);
if (agents.length > 1) process.stdout.write(`agents-begin\n${agents.join('\n')}\nagents-end\n`);
