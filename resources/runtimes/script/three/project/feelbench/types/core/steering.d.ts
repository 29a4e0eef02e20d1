/** What one agent decides in one tick. */
export class Decision {
    /**
     * @param {Surroundings} scene @param {Troop} troop @param {number} member its place in `troop.bodies`
     * @param {Vec} velocity to steer from @param {number} pathProgress from its last decision, or -1
     */
    constructor(scene: Surroundings, troop: Troop, member: number, velocity: Vec, pathProgress: number);
    /** Metres along the path, or negative if there is none. */
    pathProgress: number;
    target: Body | null;
    /** Whether it is so near its target that it neither steers nor moves. */
    skipped: boolean;
    velocity: Vec;
    #private;
}
/**
 * All that agents can see during one tick. Nothing in it changes while they steer.
 */
export type Surroundings = {
    troops: Troop[];
    player: Body;
    point: Vec;
    cursor: Vec;
    cameraYaw: number;
    time: number;
    obstacles: import("./vehicle.js").Disc[];
    feel: import("./vehicle.js").Feel;
};
import type { Body } from './troop.js';
import type { Vec } from './maths.js';
import type { Troop } from './troop.js';
