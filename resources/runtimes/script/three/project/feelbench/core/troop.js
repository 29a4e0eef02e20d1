import { Vec, ZERO, clamp, heading, moveToward, wrapDegrees, yawOf } from './maths.js';
import { randomKey, randomUnit } from './random.js';
import { Route } from './route.js';

/** @typedef {{position: Vec, yaw: number}} Spawn */

/**
 * Something that an agent can see: another agent, the player, or a point that stands still.
 * @typedef {object} Body
 * @property {Vec} position on the ground
 * @property {Vec} velocity on the ground
 * @property {number} height of its feet
 * @property {number} [floorHeight] of the ground that it last stood on, so that a jump hides nobody
 * @property {number} yaw
 * @property {number} radius
 * @property {number} id an agent's number, or -1
 */

/** Feet that are further apart in height than this are on different floors, and pay no heed to each other. */
export const STOREY_HEIGHT = 2;

/** @param {Body} self @param {Body} other */
export const onOneFloor = (self, other) => Math.abs((other.floorHeight ?? other.height) - self.height) < STOREY_HEIGHT;

const GOLDEN_ANGLE = 137.50776405003785;
/** In m/s. What is left of a stop should not spin an agent. */
const STANDING_STILL = 0.05;

/** One group of agents, as it stands when a tick begins. */
export class Troop {
  /** @type {Body[]} */
  bodies = [];
  #index;
  #seed;

  /** @param {import('./preset.js').Preset} preset @param {number} index @param {Spawn} spawn */
  constructor(preset, index, spawn) {
    const params = preset.agents[index];
    const inWorld = (/** @type {number[]} */ at) => spawn.position.flat().plus(Vec.fromArray(at).turned(spawn.yaw));
    this.#index = index;
    this.#seed = preset.seed;
    this.params = params;
    this.dt = 1 / preset.tick_rate;
    const position = inWorld([params.home_right, params.home_back]);
    /** @type {Body} */
    this.home = { position, velocity: ZERO, height: spawn.position.y, yaw: spawn.yaw, radius: 0, id: -1 };
    const usesPath = params.target === 'path'
      || params.behaviours.some((b) => b.kind === 'follow_path' || (b.target === 'path' && isTargeted(b.kind)));
    this.route = usesPath && params.path.length > 0 ? new Route(params.path.map(inWorld), params.path_loops) : null;

    // Any more gain, and behaviours that agree would together push past the velocity that they all want.
    const weights = params.behaviours.reduce((total, b) => total + b.weight, 0);
    const response = params.response > 0 ? 1 - 2 ** (-this.dt / params.response) : 1;
    /** The share of its steering that one tick applies. */
    this.gain = params.mover === 'mass' ? 1 / params.mass : Math.min(response, 1 / Math.max(weights, 1));
  }

  /** What makes one agent's randomness its own. @param {number} member */
  keyOf(member) {
    return randomKey(randomKey(this.#seed, this.#index), member);
  }

  /** Where an agent starts, from the home: a sunflower's spiral with a nudge. @param {number} member */
  scatterOffset(member) {
    const bearing = 360 * randomUnit(this.#seed, this.#index) + GOLDEN_ANGLE * member;
    const nudge = heading(360 * randomUnit(this.keyOf(member), 1)).times(0.15);
    return nudge.plusScaled(heading(bearing), Math.sqrt((member + 0.5) / Math.PI)).times(this.params.spacing);
  }

  /** The radius that holds all of those places. */
  scatterRadius() {
    return (Math.sqrt(this.params.count / Math.PI) + 0.15) * this.params.spacing;
  }

  /** @param {Vec} velocity @param {Vec} steering */
  steeredVelocity(velocity, steering) {
    const { mover, max_speed, max_acceleration } = this.params;
    const wanted = velocity.plusScaled(steering, this.gain);
    if (mover === 'mass') return wanted.limited(max_speed * clamp(this.gain, 1, 2));
    return velocity.movedToward(wanted.limited(max_speed), max_acceleration * this.dt);
  }

  /** @param {number} yaw @param {Vec} velocity */
  steeredYaw(yaw, velocity) {
    if (velocity.length() < STANDING_STILL) return yaw;
    const goal = yaw + wrapDegrees(yawOf(velocity) - yaw);
    return wrapDegrees(this.params.turn_rate > 0 ? moveToward(yaw, goal, this.params.turn_rate * this.dt) : goal);
  }

  /** The nearest member other than `self`. @param {Body} self */
  nearest(self) {
    let best = null;
    let least = Infinity;
    for (const other of this.bodies) {
      const distance = other.position.distanceTo(self.position);
      // Feelbench orders agents on one spot by their velocity.
      const winsTie = distance === least && best !== null && other.velocity.x < best.velocity.x;
      if (other.id !== self.id && (distance < least || winsTie)) {
        best = other;
        least = distance;
      }
    }
    return best;
  }
}

const TARGETED = new Set(
  ['seek', 'flee', 'arrive', 'pursue', 'evade', 'follow_chain', 'formation', 'interpose', 'hide']);

/** Whether a kind of behaviour has a target at all. @param {string} kind */
export function isTargeted(kind) {
  return TARGETED.has(kind);
}
