/** @import { Vec } from './maths.js' */
/** A group's path on the ground. Places on it are given as progress: metres from its first corner. */
export class Route {
    /** @param {Vec[]} corners at least one @param {boolean} loops */
    constructor(corners: Vec[], loops: boolean);
    loops: boolean;
    length: number;
    /** @param {number} progress */
    pointAt(progress: number): Vec;
    /**
     * Moves a carrot on to stay `lead` metres from `position`. A negative `progress` starts at the nearest place.
     * @param {number} progress @param {Vec} position @param {number} lead
     */
    advance(progress: number, position: Vec, lead: number): number;
    #private;
}
import type { Vec } from './maths.js';
