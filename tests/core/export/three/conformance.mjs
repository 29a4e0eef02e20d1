// Replays the conformance vectors; tests/conformance/README.md has their format. It runs in an export.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import {
  Decision, FollowCamera, Motion, NO_INPUT, Troop, Vec, nextMode, readPreset,
} from './feelbench/index.js';
import { heading, wrapDegrees } from './feelbench/core/maths.js';

const TOLERANCE = 1e-5;
const vectors = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const vec = Vec.fromArray;
let checked = 0;

function gapBetween(name, got, wanted) {
  if (Array.isArray(wanted)) return got.distanceTo(vec(wanted));
  if (typeof wanted !== 'number') return got === wanted ? 0 : Infinity;
  return Math.abs(name.endsWith('yaw') ? wrapDegrees(got - wanted) : got - wanted);
}

function check(place, got, expect) {
  for (const [name, wanted] of Object.entries(expect)) {
    checked += 1;
    if (gapBetween(name, got[name], wanted) <= TOLERANCE) continue;
    throw new Error(`${place}: ${name} is ${JSON.stringify(got[name])}, and should be ${JSON.stringify(wanted)}`);
  }
}

function checkDefaults(got, wanted, path) {
  if (typeof got !== 'object') check(path, { value: got }, { value: wanted });
  else for (const key of Object.keys(got)) checkDefaults(got[key], wanted[key], `${path}.${key}`);
}

function playMotion(preset, { yaw, ticks }) {
  const dt = 1 / preset.tick_rate;
  const motion = new Motion(yaw);
  let mode = 'idle';
  let modeTime = 0;
  for (const [tick, { input, situation: at, collision, expect }] of ticks.entries()) {
    const situation = { ...at, canJump: at.can_jump, lookYaw: at.look_yaw, platformRise: at.platform_rise };
    const intent = motion.plan(preset, { ...input, moveX: input.move[0], moveY: input.move[1] }, situation, dt);
    if (collision.grounded) motion.jump.verticalSpeed = 0;
    motion.absorbPush(vec(collision.push));
    const speed = intent.velocity.flat().length();
    const facesTravel = preset.move.controls === 'camera_relative';
    const next = nextMode(mode, modeTime + dt, {
      ...collision,
      crouched: at.crouched,
      dashing: motion.dash.active && speed > 0,
      running: input.run,
      speed,
      forwardSpeed: facesTravel ? speed : intent.velocity.dot(heading(motion.yaw.value)),
      verticalSpeed: motion.jump.verticalSpeed,
    });
    modeTime = next === mode ? modeTime + dt : 0;
    mode = next;
    check(`tick ${tick}`, { ...intent, yaw: motion.yaw.value, mode }, expect);
  }
}

const subjectOf = (it) => ({ ...it, feet: vec(it.feet), velocity: vec(it.velocity), landingSpeed: it.landing_speed });

const probeOf = ({ normal, offset }) => (from, to, radius) => {
  const [start, end] = [from, to].map((point) => point.dot(vec(normal)) - offset - radius);
  return end >= -0.001 || end >= start - 0.001 ? 1 : Math.max(start, 0) / (start - end);
};

function playCamera({ camera: params, tick_rate }, { start, ticks }) {
  const camera = new FollowCamera(params, subjectOf(start.subject), probeOf(start.wall));
  check('start', camera.view, start.expect);
  for (const [tick, { rig, look, zoom, subject, wall, expect }] of ticks.entries()) {
    params.rig = rig ?? params.rig;
    camera.steer(params, { ...NO_INPUT, lookX: look[0], lookY: look[1], zoom }, 1 / tick_rate);
    const forward = camera.forwardYaw(params);
    camera.step(params, subjectOf(subject), probeOf(wall), 1 / tick_rate);
    check(`tick ${tick}`, { ...camera.view, forward_yaw: forward }, expect);
  }
}

function bodyOf(it, radius, id) {
  return { ...it, position: vec(it.position), velocity: vec(it.velocity), floorHeight: it.floor_height, radius, id };
}

function playSteering(preset, moment) {
  const troops = preset.agents.map((_, index) => new Troop(preset, index, { position: vec([0, 0]), yaw: 0 }));
  let id = 0;
  for (const [index, troop] of troops.entries()) {
    troop.bodies = moment.groups[index].map((agent) => bodyOf(agent, troop.params.radius, id++));
  }
  const normal = vec(moment.wall.normal);
  const scene = {
    troops,
    player: bodyOf(moment.player, moment.player.radius, -1),
    point: vec(moment.point),
    cursor: vec(moment.cursor),
    cameraYaw: moment.camera_yaw,
    time: moment.time,
    obstacles: moment.obstacles.map((disc) => ({ ...disc, center: vec(disc.center) })),
    feel({ position }, feeler) {
      const start = position.dot(normal) - moment.wall.offset;
      const end = start + feeler.dot(normal);
      return start > 0 && end < 0 ? { fraction: start / (start - end), normal } : null;
    },
  };
  for (const troop of troops) {
    for (const [member, body] of troop.bodies.entries()) {
      const { velocity, skipped, pathProgress } = new Decision(scene, troop, member, body.velocity, body.path_progress);
      const yaw = troop.steeredYaw(body.yaw, velocity);
      const got = { velocity, skipped, yaw, path_progress: pathProgress, scatter: troop.scatterOffset(member) };
      check(`agent ${body.id}`, got, body.expect);
    }
  }
}

checkDefaults(readPreset({ format: 'feelbench-preset', agents: [{}] }), vectors.defaults, 'defaults');
let failed = 0;
for (const [suite, play] of Object.entries({ motion: playMotion, camera: playCamera, steering: playSteering })) {
  for (const [number, item] of vectors[suite].entries()) {
    try {
      play(readPreset(item.preset), item);
    } catch (error) {
      failed += 1;
      console.log(`${suite} ${number}, ${error.message}`);
    }
  }
}
console.log(`checked ${checked} answers, and ${failed} cases failed`);
