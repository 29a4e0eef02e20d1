/** @import { Point } from './kernel.js' */
/**
 * `group` is a place in the preset's list, `yaw` is radians, and `travelled` is metres, to play a walk by.
 * @typedef {{id: number, group: number, grounded: boolean, position: Vector3, velocity: Vector3, yaw: number,
 *   travelled: number}} Agent
 */
/** The agents of a preset. */
export class Crowd {
    /**
     * @param {import('./world.js').World} world @param {import('./preset.js').Preset} preset
     * @param {{spawn?: Point, yaw?: number, fallLimit?: number, id?: number}} options Homes and paths are measured from
     *   the spawn. An agent that falls `fallLimit` below it starts again. A Level gives `id`.
     */
    constructor(world: import("./world.js").World, preset: import("./preset.js").Preset, { spawn, yaw, fallLimit, id }?: {
        spawn?: Point;
        yaw?: number;
        fallLimit?: number;
        id?: number;
    });
    /** The character that they take for the player. @type {import('./character.js').Character | null} */
    player: import("./character.js").Character | null;
    /** The targets that a preset calls 'point' and 'cursor'. */
    target: Vector3;
    cursor: Vector3;
    /** As of the last tick. @type {Agent[]} */
    agents: Agent[];
    id: number;
    /** @param {import('./preset.js').Preset} preset */
    usePreset(preset: import("./preset.js").Preset): void;
    /** Until this is called, agents that navigate steer straight. @param {Uint8Array} bytes of navigation.bin */
    useNavigation(bytes: Uint8Array): void;
    /** Returns the new agent's id. @param {number} group @param {Point} feet */
    add(group: number, feet: Point, yaw?: number): number;
    /** @param {number} id */
    remove(id: number): void;
    /** Puts an object facing -Z where an agent is drawn. @param {import('three').Object3D} object @param {Agent} to */
    pose(object: import("three").Object3D, to: Agent): void;
    dispose(): void;
    /** @internal */
    tick(): void;
    /** @internal @param {boolean} jumped */
    read(jumped: boolean): void;
    #private;
}
/**
 * `group` is a place in the preset's list, `yaw` is radians, and `travelled` is metres, to play a walk by.
 */
export type Agent = {
    id: number;
    group: number;
    grounded: boolean;
    position: Vector3;
    velocity: Vector3;
    yaw: number;
    travelled: number;
};
import { Vector3 } from 'three';
import type { Point } from './kernel.js';
