/**
 * Free ground at `wanted`, or as near to it as can be found on the way to `anchor`.
 * @param {World} world @param {Vec} anchor @param {Vec} wanted @param {number} radius
 * @param {boolean} [inSight] whether there must be no wall between it and `anchor`
 */
export function findStandingPlace(world: World, anchor: Vec, wanted: Vec, radius: number, inSight?: boolean): Vec | null;
export function canClimb(normal: Vec): boolean;
export function sphereCenter(feet: Vec, radius: number): Vec;
/** One agent's body: a sliding sphere, or the player's own controller if its group's mover is "character". */
export class Agent {
    /** @param {World} world @param {Group} group */
    constructor(world: World, group: Group);
    /** Its feet. */
    position: Vec;
    velocity: Vec;
    yaw: number;
    grounded: boolean;
    pathProgress: number;
    /** @type {Character | null} */
    character: Character | null;
    group: {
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
    /** Puts it somewhere, at rest. @param {Preset} preset @param {Vec} feet */
    place(preset: Preset, feet: Vec): void;
    /** @param {Preset} preset @param {Decision} decision */
    move(preset: Preset, { velocity, skipped }: Decision): void;
    #private;
}
import type { World } from './world.js';
import { Vec } from '../core/maths.js';
import { Character } from './character.js';
import type { Preset } from '../core/preset.js';
import type { Decision } from '../core/steering.js';
import type { Group } from '../core/preset.js';
