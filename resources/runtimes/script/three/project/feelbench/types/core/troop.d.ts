/** Whether a kind of behaviour has a target at all. @param {string} kind */
export function isTargeted(kind: string): boolean;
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
export const STOREY_HEIGHT: 2;
export function onOneFloor(self: Body, other: Body): boolean;
/** One group of agents, as it stands when a tick begins. */
export class Troop {
    /** @param {import('./preset.js').Preset} preset @param {number} index @param {Spawn} spawn */
    constructor(preset: import("./preset.js").Preset, index: number, spawn: Spawn);
    /** @type {Body[]} */
    bodies: Body[];
    params: {
        name: string;
        count: number;
        radius: number;
        color: string;
        home_right: number;
        home_back: number;
        spacing: number;
        mover: string;
        max_speed: number;
        max_acceleration: number;
        response: number;
        mass: number;
        turn_rate: number;
        target: string;
        target_group: string;
        path: number[][];
        path_loops: boolean;
        skip_within: number;
        leash: number;
        combine: string;
        behaviours: {
            kind: string;
            weight: number;
            target: string;
            target_group: string;
            range: number;
            among: string;
            look_ahead: number;
            gap: number;
            slowing: string;
            slow_radius: number;
            slow_floor: number;
            wander_distance: number;
            wander_radius: number;
            wander_rate: number;
            formation: string;
            offset_right: number;
            offset_back: number;
            by_camera: boolean;
        }[];
    };
    dt: number;
    /** @type {Body} */
    home: Body;
    route: Route | null;
    /** The share of its steering that one tick applies. */
    gain: number;
    /** What makes one agent's randomness its own. @param {number} member */
    keyOf(member: number): number;
    /** Where an agent starts, from the home: a sunflower's spiral with a nudge. @param {number} member */
    scatterOffset(member: number): Vec;
    /** The radius that holds all of those places. */
    scatterRadius(): number;
    /** @param {Vec} velocity @param {Vec} steering */
    steeredVelocity(velocity: Vec, steering: Vec): Vec;
    /** @param {number} yaw @param {Vec} velocity */
    steeredYaw(yaw: number, velocity: Vec): number;
    /** The nearest member other than `self`. @param {Body} self */
    nearest(self: Body): Body | null;
    #private;
}
export type Spawn = {
    position: Vec;
    yaw: number;
};
/**
 * Something that an agent can see: another agent, the player, or a point that stands still.
 */
export type Body = {
    /**
     * on the ground
     */
    position: Vec;
    /**
     * on the ground
     */
    velocity: Vec;
    /**
     * of its feet
     */
    height: number;
    /**
     * of the ground that it last stood on, so that a jump hides nobody
     */
    floorHeight?: number | undefined;
    yaw: number;
    radius: number;
    /**
     * an agent's number, or -1
     */
    id: number;
};
import { Route } from './route.js';
import { Vec } from './maths.js';
