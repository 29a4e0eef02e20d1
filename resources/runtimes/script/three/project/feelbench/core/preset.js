// A preset keeps the keys that it has in preset.json, so Feelbench's parameter reference describes it.
import { INSTANT } from './smoothing.js';

/** @param {string} law @param {number} amount */
const smoothing = (law, amount) => ({ law, amount });

const MOVE = {
  controls: 'mouse_turn', turn_speed: 180, turn_smoothing: INSTANT, along_facing: false,
  walk_speed: 5, run_speed: 8, back_scale: 1, crouch_scale: 1,
  model: 'smoothing', smoothing: INSTANT, separate_stop: false, stop_smoothing: INSTANT, air_smoothing: INSTANT,
  acceleration: 30, braking: 40, turning: 60, accelerate: 10, friction: 8, braking_friction: 2,
  stop_speed: 2.54, air_speed_cap: 0.762, air_control: 0.5, integration: 'stepped',
};
const JUMP = {
  speed: 7, gravity: 20, release_gravity: 1, fall_gravity: 1, apex_speed: 0, apex_gravity: 0.5, max_fall_speed: 54,
  coyote_time: 0, buffer_time: 0, air_jumps: 0, air_jump_scale: 1, air_jump_adds_height: false,
  platform_momentum: 'full', impulse: false, ground_ray: 0, integration: 'exact',
};
const DASH = { mode: 'off', multiplier: 2, speed: 16, duration: 0.2, cooldown: 0.5, hover: true };
const BODY = {
  kind: 'kinematic', radius: 0.35, height: 1.8, crouch_height: 1, skin: 0.01,
  step_height: 0.3, max_slope: 45, snap_distance: 0.3, rolls_over_edges: false, friction: 0.6,
};
export const STICK = { dead_zone: 0, curve: 1, ramp_time: 0, normalize: true };
const CAMERA = {
  rig: 'spring_arm', distance: 4, pivot_height: 1.5, shoulder: 0, lift: 0, pitch: 0, yaw: 0, blend_time: 0.5,
  tail_height: 0.5, tail_smoothing: smoothing('half_life', 0.5), keep_distance: true,
  height: 3, min_height: 1, max_height: 10, height_sensitivity: 0.05, eye_smoothing: INSTANT,
  sensitivity: 0.3, invert_x: false, invert_y: false, min_pitch: -80, max_pitch: 80,
  recenter: false, recenter_delay: 1.5, recenter_smoothing: smoothing('half_life', 0.6),
  zoom_step: 0.5, min_distance: 1, max_distance: 12, zoom_smoothing: INSTANT,
  lag: INSTANT, vertical_lag: INSTANT, max_lag: 3, hold_height: false, rotation_lag: INSTANT,
  crouch_smoothing: INSTANT, dead_zone: 0, look_ahead: 0, look_ahead_smoothing: smoothing('spring', 0.5),
  fov: 60, fov_gain: 0, fov_smoothing: smoothing('half_life', 0.2),
  landing_dip: 0, landing_shake: 0, landing_time: 0.4,
  collide: true, probe_radius: 0.2, margin: 0, guard_pivot: true, pull_in: INSTANT, push_out: INSTANT, fade_distance: 0,
};
const BEHAVIOUR = {
  kind: 'arrive', weight: 1, target: 'same', target_group: '', range: 3, among: 'own_group', look_ahead: 1, gap: 1,
  slowing: 'braking', slow_radius: 2, slow_floor: 0, wander_distance: 2, wander_radius: 1, wander_rate: 1,
  formation: 'wedge', offset_right: 0, offset_back: 0, by_camera: false,
};
const GROUP = {
  name: 'Agents', count: 1, radius: 0.3, color: 'orange', home_right: 0, home_back: 0, spacing: 2,
  mover: 'force', max_speed: 5, max_acceleration: 10, response: 0, mass: 2, turn_rate: 720,
  target: 'point', target_group: '', path: /** @type {number[][]} */ ([]), path_loops: true, skip_within: 0, leash: 0,
  combine: 'weight', behaviours: [BEHAVIOUR],
};
const PRESET = {
  name: '', description: '', hints: '', tick_rate: 60, seed: 1,
  move: MOVE, jump: JUMP, dash: DASH, body: BODY, stick: STICK, camera: CAMERA, agents: /** @type {Group[]} */ ([]),
};

/** @typedef {typeof MOVE} MoveParams */
/** @typedef {typeof JUMP} JumpParams */
/** @typedef {typeof DASH} DashParams */
/** @typedef {typeof BODY} BodyParams */
/** @typedef {typeof STICK} StickParams */
/** @typedef {typeof CAMERA} CameraParams */
/** @typedef {typeof BEHAVIOUR} Behaviour */
/** @typedef {typeof GROUP} Group */
/**
 * @typedef {{name: string, description: string, hints: string, tick_rate: number, seed: number, move: MoveParams,
 *   jump: JumpParams, dash: DashParams, body: BodyParams, stick: StickParams, camera: CameraParams,
 *   agents: Group[]}} Preset
 */

const TARGETS = 'point cursor player path group home';

/** The words that a key may hold, by the end of its path. @type {Record<string, string>} */
const CHOICES = {
  'law': 'instant fraction rate half_life constant spring',
  'move.controls': 'mouse_turn camera_relative tank',
  'move.model': 'smoothing acceleration quake unreal',
  'move.integration': 'stepped averaged',
  'jump.platform_momentum': 'full upward none',
  'jump.integration': 'exact move_first fall_first',
  'dash.mode': 'off held burst',
  'body.kind': 'kinematic rigid',
  'camera.rig': 'spring_arm follower orbit first_person fixed',
  'agents.mover': 'force mass character',
  'agents.target': TARGETS,
  'agents.combine': 'weight priority',
  'behaviours.target': `${TARGETS} same`,
  'behaviours.among': 'own_group everyone',
  'behaviours.slowing': 'braking linear',
  'behaviours.formation': 'wedge line column ring',
  'behaviours.kind': 'seek flee arrive pursue evade wander follow_path avoid_obstacles avoid_walls contain separation '
    + 'alignment cohesion follow_chain formation interpose hide avoid_agents',
};

/** What an item of each list defaults to. @type {Record<string, unknown>} */
const ITEMS = { agents: GROUP, behaviours: BEHAVIOUR };

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value);

/**
 * `given`, checked against `fallback` and filled in from it.
 * @param {any} given @param {any} fallback @param {string[]} path @returns {any}
 */
function filledIn(given, fallback, path) {
  if (given === undefined) return structuredClone(fallback);
  const fail = (/** @type {string} */ wanted) => {
    throw new Error(`${path.join('.')}: expected ${wanted}, not ${JSON.stringify(given).slice(0, 40)}`);
  };
  if (kindOf(given) !== kindOf(fallback)) fail(`a value of type ${kindOf(fallback)}`);
  const names = path.filter((part) => Number.isNaN(Number(part)));
  const name = names[names.length - 1];
  if (Array.isArray(given)) {
    if (name in ITEMS) return given.map((item, index) => filledIn(item, ITEMS[name], [...path, String(index)]));
    const isPoint = (/** @type {unknown} */ at) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);
    if (!given.every(isPoint)) fail('a list of [x, z]');
    return structuredClone(given);
  }
  if (typeof given === 'object') {
    const keys = Object.keys(fallback);
    return Object.fromEntries(keys.map((key) => [key, filledIn(given[key], fallback[key], [...path, key])]));
  }
  const choices = (CHOICES[name] ?? CHOICES[names.slice(-2).join('.')])?.split(' ');
  if (choices && !choices.includes(given)) fail(`one of ${choices.join(', ')}`);
  return given;
}

/**
 * Takes the parsed preset.json and gives each missing key its default. Throws an Error that names a key at fault.
 * @param {any} json @returns {Preset}
 */
export function readPreset(json) {
  if (json?.format !== 'feelbench-preset') throw new Error('format: this is not a Feelbench preset');
  if (json.version > 1) throw new Error(`version: ${json.version} is newer than this runtime, which reads 1`);
  const preset = filledIn(json, PRESET, []);
  if (preset.tick_rate < 10 || preset.tick_rate > 1000) throw new Error('tick_rate: the limits are 10 and 1000');
  return preset;
}

/** A capsule is never shorter than it is wide. @param {BodyParams} body @param {boolean} crouched */
export function capsuleHeight(body, crouched) {
  return Math.max(crouched ? Math.min(body.crouch_height, body.height) : body.height, 2 * body.radius);
}
