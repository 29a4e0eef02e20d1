import { Vec, wrapDegrees } from '../core/maths.js';
import { Decision } from '../core/steering.js';
import { Troop } from '../core/troop.js';
import { Agent, canClimb, findStandingPlace, sphereCenter } from './agent.js';

/** @import { Preset } from '../core/preset.js' */
/** @import { Body } from '../core/troop.js' */
/** @import { World } from './world.js' */

/**
 * @param {{position: Vec, velocity: Vec, yaw: number}} thing @param {number} radius @param {number} id
 * @returns {Body}
 */
export function bodyOf({ position, velocity, yaw }, radius, id) {
  return { position: position.flat(), velocity: velocity.flat(), height: position.y, yaw, radius, id };
}

/** The preset's agents. */
export class Crowd {
  /** Group after group. @type {Agent[]} */
  agents = [];
  /** @type {Agent[][]} */
  #groups = [];
  /** @type {Troop[]} */
  #troops = [];
  #world;
  #preset;

  /** @param {Preset} preset @param {World} world */
  constructor(preset, world) {
    this.#world = world;
    this.#preset = preset;
    this.adopt(preset);
  }

  /** Takes up a preset, and keeps the agents that it still has. @param {Preset} preset */
  adopt(preset) {
    this.#preset = preset;
    this.#troops = preset.agents.map((_, index) => new Troop(preset, index, this.#world.spawn));
    let number = 0;
    this.#groups = this.#troops.map((troop, index) => Array.from({ length: troop.params.count }, (_, member) => {
      const kept = this.#groups[index]?.[member];
      const agent = kept?.group.mover === troop.params.mover ? kept : new Agent(this.#world, troop.params);
      agent.group = troop.params;
      if (agent !== kept) this.#spawn(agent, troop, member, number);
      number += 1;
      return agent;
    }));
    this.agents = this.#groups.flat();
  }

  /** @param {Pick<import('../core/steering.js').Surroundings, 'player'|'point'|'cursor'|'cameraYaw'|'time'>} facts */
  step(facts) {
    let number = 0;
    for (const [index, troop] of this.#troops.entries()) {
      troop.bodies = this.#groups[index].map((agent) => bodyOf(agent, troop.params.radius, number++));
    }
    const scene = { ...facts, troops: this.#troops, obstacles: this.#world.obstacles, feel: this.#feel.bind(this) };
    for (const [index, troop] of this.#troops.entries()) {
      for (const [member, agent] of this.#groups[index].entries()) {
        // A controller has its own lag. Steering from the velocity that it reached would apply that lag twice.
        const { character } = agent;
        const velocity = character?.wanted ?? agent.velocity.flat();
        const decision = new Decision(scene, troop, member, velocity, agent.pathProgress);
        agent.pathProgress = decision.pathProgress;
        agent.move(this.#preset, decision);
        const facing = character ? decision.velocity : agent.velocity.flat();
        if (!decision.skipped) agent.yaw = troop.steeredYaw(agent.yaw, facing);
        if (agent.position.y < this.#world.killHeight) this.#spawn(agent, troop, member, troop.bodies[member].id);
        else if (decision.target) this.#pullLeash(agent, troop, member, decision.target, facts.cameraYaw);
      }
    }
  }

  /** @param {Agent} agent @param {Troop} troop @param {number} member @param {number} number */
  #spawn(agent, troop, member, number) {
    const { spawn, agentSpawns } = this.#world;
    const wanted = troop.home.position.plus(troop.scatterOffset(member).turned(spawn.yaw));
    const place = agentSpawns[number] ?? findStandingPlace(this.#world, spawn.position, wanted, troop.params.radius);
    agent.yaw = wrapDegrees(spawn.yaw);
    agent.pathProgress = -1;
    agent.place(this.#preset, place ?? spawn.position);
  }

  /**
   * An agent out of leash stands to its target as it stood to the player at the start, as the camera sees it.
   * @param {Agent} agent @param {Troop} troop @param {number} member @param {Body} target @param {number} cameraYaw
   */
  #pullLeash(agent, troop, member, target, cameraYaw) {
    const { leash, home_right, home_back, radius } = troop.params;
    const anchor = target.position.withY(target.height);
    if (leash <= 0 || agent.position.distanceTo(anchor) <= leash) return;
    const offset = new Vec(home_right, 0, home_back).plus(troop.scatterOffset(member)).limited(leash / 2);
    const place = findStandingPlace(this.#world, anchor, anchor.plus(offset.turned(cameraYaw)), radius, true);
    if (place && place.distanceTo(anchor) <= leash) agent.place(this.#preset, place);
  }

  /** @param {Body} body @param {Vec} feeler */
  #feel(body, feeler) {
    const from = sphereCenter(body.position.withY(body.height), body.radius);
    const hit = this.#world.cast(from, from.plus(feeler));
    return hit && !canClimb(hit.normal) ? { fraction: hit.fraction, normal: hit.normal.flat().unit() } : null;
  }
}
