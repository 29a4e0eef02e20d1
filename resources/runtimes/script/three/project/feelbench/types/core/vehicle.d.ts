/** The agent that is steering. Each behaviour returns the change of velocity that it wants. */
export class Vehicle {
    /** @param {Troop} troop @param {Body} body */
    constructor(troop: Troop, body: Body);
    body: Body;
    position: Vec;
    velocity: Vec;
    forward: Vec;
    maxSpeed: number;
    /** @param {Vec} goal */
    seek(goal: Vec): Vec;
    /** @param {Behaviour} b @param {Vec} threat */
    flee(b: Behaviour, threat: Vec): Vec;
    /** @param {Behaviour} b @param {Vec} goal */
    arrive(b: Behaviour, goal: Vec, goalVelocity?: Vec): Vec;
    /** @param {Behaviour} b @param {Mover} quarry */
    pursue(b: Behaviour, quarry: Mover): Vec;
    /** @param {Behaviour} b @param {Mover} threat */
    evade(b: Behaviour, threat: Mover): Vec;
    /** @param {Behaviour} b @param {number} key @param {number} time */
    wander(b: Behaviour, key: number, time: number): Vec;
    /** @param {Behaviour} b @param {import('./route.js').Route} route @param {number} progress */
    followPath(b: Behaviour, route: import("./route.js").Route, progress: number): Vec;
    /** @param {Behaviour} b @param {Vec} ahead */
    followChain(b: Behaviour, ahead: Vec): Vec;
    /** @param {Behaviour} b @param {Mover} leader @param {number} yaw @param {number} slot */
    formation(b: Behaviour, leader: Mover, yaw: number, slot: number): Vec;
    /** @param {Behaviour} b @param {Mover} first @param {Mover} second */
    interpose(b: Behaviour, first: Mover, second: Mover): Vec;
    /** @param {Behaviour} b @param {Vec} threat @param {Disc[]} obstacles */
    hide(b: Behaviour, threat: Vec, obstacles: Disc[]): Vec;
    /** @param {Behaviour} b @param {Disc[]} obstacles */
    avoidObstacles(b: Behaviour, obstacles: Disc[]): Vec;
    /** @param {Behaviour} b @param {Feel} feel */
    avoidWalls(b: Behaviour, feel: Feel): Vec;
    /** @param {Behaviour} b */
    contain(b: Behaviour): Vec;
    /** @param {Behaviour} b @param {Body[]} neighbours */
    separation(b: Behaviour, neighbours: Body[]): Vec;
    /** @param {Body[]} neighbours */
    alignment(neighbours: Body[]): Vec;
    /** @param {Behaviour} b @param {Body[]} neighbours */
    cohesion(b: Behaviour, neighbours: Body[]): Vec;
    /** @param {Behaviour} b @param {Body[]} neighbours */
    avoidAgents(b: Behaviour, neighbours: Body[]): Vec;
    #private;
}
/**
 * The outline of a free-standing solid. With no heights, it is on every floor.
 */
export type Disc = {
    center: Vec;
    radius: number;
    bottom?: number;
    top?: number;
};
export type Mover = {
    position: Vec;
    velocity: Vec;
};
/**
 * Finds a wall on a feeler.
 */
export type Feel = (body: Body, feeler: Vec) => {
    fraction: number;
    normal: Vec;
} | null;
import type { Body } from './troop.js';
import { Vec } from './maths.js';
import type { Behaviour } from './preset.js';
import type { Troop } from './troop.js';
