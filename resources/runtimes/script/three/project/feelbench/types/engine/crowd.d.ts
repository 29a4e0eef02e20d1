/** @import { Preset } from '../core/preset.js' */
/** @import { Body } from '../core/troop.js' */
/** @import { World } from './world.js' */
/**
 * @param {{position: Vec, velocity: Vec, yaw: number}} thing @param {number} radius @param {number} id
 * @returns {Body}
 */
export function bodyOf({ position, velocity, yaw }: {
    position: Vec;
    velocity: Vec;
    yaw: number;
}, radius: number, id: number): Body;
/** The preset's agents. */
export class Crowd {
    /** @param {Preset} preset @param {World} world */
    constructor(preset: Preset, world: World);
    /** Group after group. @type {Agent[]} */
    agents: Agent[];
    /** Takes up a preset, and keeps the agents that it still has. @param {Preset} preset */
    adopt(preset: Preset): void;
    /** @param {Pick<import('../core/steering.js').Surroundings, 'player'|'point'|'cursor'|'cameraYaw'|'time'>} facts */
    step(facts: Pick<import("../core/steering.js").Surroundings, "player" | "point" | "cursor" | "cameraYaw" | "time">): void;
    #private;
}
import { Vec } from '../core/maths.js';
import type { Body } from '../core/troop.js';
import { Agent } from './agent.js';
import type { Preset } from '../core/preset.js';
import type { World } from './world.js';
