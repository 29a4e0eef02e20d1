/** One move of a capsule: it slides along walls, climbs steps, and keeps to the ground on the way down. */
export class Mover {
    /**
     * @param {import('../core/preset.js').BodyParams} body @param {boolean} crouched @param {Vec} feet
     * @param {Footing | null} ground
     */
    constructor(body: import("../core/preset.js").BodyParams, crouched: boolean, feet: Vec, ground: Footing | null);
    nearby: Nearby;
    /** In the air, but sliding down a slope. */
    steep: boolean;
    hitCeiling: boolean;
    /** What walls added to the horizontal displacement. */
    push: Vec;
    feet: Vec;
    ground: Footing | null;
    radius: number;
    length: number;
    stepHeight: number;
    snapDistance: number;
    /** @param {Vec} normal */
    isWalkable(normal: Vec): boolean;
    /**
     * Finds all that a move may meet. Call it first.
     * @param {World} world @param {Vec} motion @param {Solid | Solid[]} [except]
     */
    gather(world: World, motion: Vec, except?: Solid | Solid[]): void;
    /**
     * As gather(), and first gets out of anything that has moved into it. It is never pushed through another solid:
     * it slips out to the side, or is crushed and stays where it is.
     * @param {World} world @param {Vec} motion
     */
    lookAround(world: World, motion: Vec): void;
    /** @param {Vec} motion */
    sweep(motion: Vec, feet?: Vec): Hit | null;
    /**
     * Moves over the ground, which changes neither the heading nor the speed.
     * @param {Vec} motion @param {Footing} ground
     */
    walk(motion: Vec, ground: Footing): void;
    /** Moves through the air. On landing, it walks the rest of the way. @param {Vec} motion */
    fly(motion: Vec): void;
    /** Stands on the ground if it is within `depth` below, and returns it. @param {number} depth */
    settle(depth: number): Footing | null;
    /**
     * Moves as a rigid body does: contacts change the velocity, which is returned, and no step is climbed.
     * @param {Vec} start @param {number} friction @param {number} dt
     */
    coast(start: Vec, friction: number, dt: number): Vec;
    #private;
}
/**
 * What a body stands on.
 */
export type Footing = {
    normal: Vec;
    point: Vec;
    solid: Solid;
};
import { Nearby } from './nearby.js';
import { Vec } from '../core/maths.js';
import type { World } from './world.js';
import type { Solid } from './world.js';
import type { Hit } from './nearby.js';
