import { ZERO } from './maths.js';
import { isTargeted, onOneFloor } from './troop.js';
import { Vehicle } from './vehicle.js';

/** @import { Vec } from './maths.js' */
/** @import { Behaviour } from './preset.js' */
/** @import { Body, Troop } from './troop.js' */

/**
 * All that agents can see during one tick. Nothing in it changes while they steer.
 * @typedef {{troops: Troop[], player: Body, point: Vec, cursor: Vec, cameraYaw: number, time: number,
 *   obstacles: import('./vehicle.js').Disc[], feel: import('./vehicle.js').Feel}} Surroundings
 */

/** Behaviours that only ever keep an agent away from something. */
const REPELLING = new Set(['flee', 'evade', 'avoid_obstacles', 'avoid_walls', 'contain', 'separation', 'avoid_agents']);

/** What one agent decides in one tick. */
export class Decision {
  /** Metres along the path, or negative if there is none. */
  pathProgress = -1;
  #scene;
  #troop;
  #member;
  #self;
  /** @type {Body | null} */
  #groupTarget = null;

  /**
   * @param {Surroundings} scene @param {Troop} troop @param {number} member its place in `troop.bodies`
   * @param {Vec} velocity to steer from @param {number} pathProgress from its last decision, or -1
   */
  constructor(scene, troop, member, velocity, pathProgress) {
    const { params } = troop;
    this.#scene = scene;
    this.#troop = troop;
    this.#member = member;
    this.#self = new Vehicle(troop, { ...troop.bodies[member], velocity });
    this.#advanceOnPath(pathProgress);
    this.#groupTarget = this.#findTarget(params);

    const chained = member > 0 && params.behaviours.some((b) => b.kind === 'follow_chain');
    this.target = chained ? troop.bodies[member - 1] : this.#groupTarget;
    /** Whether it is so near its target that it neither steers nor moves. */
    this.skipped = this.target !== null && this.target.position.distanceTo(this.#self.position) < params.skip_within;
    this.velocity = this.skipped ? velocity : troop.steeredVelocity(velocity, this.#combine());
  }

  /** @param {number} progress */
  #advanceOnPath(progress) {
    const { route, params, dt } = this.#troop;
    if (!route) return;
    const lookAhead = params.behaviours.filter((b) => b.kind === 'follow_path').pop()?.look_ahead ?? 1;
    // Never less than two ticks, or the agent would step past its carrot.
    const lead = params.radius + params.max_speed * Math.max(lookAhead, 2 * dt);
    this.pathProgress = route.advance(progress, this.#self.position, lead);
  }

  /** @param {{target: string, target_group: string}} wanted @returns {Body | null} */
  #findTarget({ target, target_group }) {
    const { home, route } = this.#troop;
    switch (target) {
      case 'point': return { ...home, position: this.#scene.point };
      case 'cursor': return { ...home, position: this.#scene.cursor };
      case 'player': return this.#scene.player;
      case 'path': return route && { ...home, position: route.pointAt(this.pathProgress) };
      case 'home': return home;
      case 'group': {
        const named = this.#scene.troops.filter((troop) => troop.params.name === target_group);
        return named.map((troop) => troop.nearest(this.#self.body)).find(Boolean) ?? null;
      }
      default: return this.#groupTarget;
    }
  }

  #combine() {
    const { params } = this.#troop;
    let steering = ZERO;
    let budget = params.max_speed;
    let idle = true;
    for (const b of params.behaviours) {
      const wish = b.weight > 0 ? this.#run(b) : null;
      if (!wish) continue;
      let share = wish.times(b.weight);
      if (params.combine === 'priority') {
        share = share.limited(budget);
        budget = Math.max(0, budget - share.length());
      }
      steering = steering.plus(share);
      idle &&= REPELLING.has(b.kind) && wish.isZero();
    }
    // With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
    return idle ? this.#self.velocity.times(-1) : steering;
  }

  /** Null, if the behaviour has nothing to act on. @param {Behaviour} b */
  #run(b) {
    if (isTargeted(b.kind)) return this.#runTargeted(b);
    const self = this.#self;
    const troop = this.#troop;
    switch (b.kind) {
      case 'wander': return self.wander(b, troop.keyOf(this.#member), this.#scene.time);
      case 'follow_path': return troop.route && self.followPath(b, troop.route, this.pathProgress);
      case 'avoid_obstacles': return self.avoidObstacles(b, this.#scene.obstacles);
      case 'avoid_walls': return self.avoidWalls(b, this.#scene.feel);
      case 'separation': return self.separation(b, this.#neighbours(b));
      case 'alignment': return self.alignment(this.#neighbours(b));
      case 'cohesion': return self.cohesion(b, this.#neighbours(b));
      case 'avoid_agents': return self.avoidAgents(b, this.#neighbours(b));
      default: return self.contain(b);
    }
  }

  /** @param {Behaviour} b */
  #runTargeted(b) {
    const self = this.#self;
    const member = this.#member;
    const target = b.kind === 'follow_chain' && member > 0 ? this.#troop.bodies[member - 1] : this.#findTarget(b);
    if (!target) return null;
    switch (b.kind) {
      case 'seek': return self.seek(target.position);
      case 'flee': return this.#isOnAnotherFloor(b, target) ? ZERO : self.flee(b, target.position);
      case 'arrive': return self.arrive(b, target.position);
      case 'pursue': return self.pursue(b, target);
      case 'evade': return this.#isOnAnotherFloor(b, target) ? ZERO : self.evade(b, target);
      case 'follow_chain': return self.followChain(b, target.position);
      case 'formation': return self.formation(b, target, b.by_camera ? this.#scene.cameraYaw : target.yaw, member);
      case 'interpose': return self.interpose(b, target, this.#groupTarget ?? target);
      default: return self.hide(b, target.position, this.#scene.obstacles);
    }
  }

  /** A point has no height of its own, so it is on every floor. @param {Behaviour} b @param {Body} target */
  #isOnAnotherFloor(b, target) {
    const kind = b.target === 'same' ? this.#troop.params.target : b.target;
    return (kind === 'player' || kind === 'group') && !onOneFloor(this.#self.body, target);
  }

  /** @param {Behaviour} b */
  #neighbours(b) {
    const { body } = this.#self;
    const { troops, player } = this.#scene;
    const seen = b.among === 'everyone' ? [player].concat(...troops.map((troop) => troop.bodies)) : this.#troop.bodies;
    return seen.filter((other) => other.id !== body.id && other.position.distanceTo(body.position) < b.range
      && onOneFloor(body, other));
  }
}
