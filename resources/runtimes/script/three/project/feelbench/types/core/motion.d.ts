/** Turns input into a wanted displacement. It knows nothing of the level, so it suits any physics engine. */
export class Motion {
    constructor(yaw?: number);
    /** The ground model's, before any dash. */
    velocity: SmoothedVec;
    jump: Jump;
    dash: Dash;
    /** The normal of what blocked the last tick, or zero. */
    wall: Vec;
    /** Not wrapped. */
    yaw: Smoothed;
    /**
     * @param {Preset} preset @param {import('./input.js').Input} input @param {Situation} situation @param {number} dt
     * @returns {Intent}
     */
    plan({ move, jump, dash, stick }: Preset, input: import("./input.js").Input, situation: Situation, dt: number): Intent;
    /** Tells the ground model what walls took away, so that it builds no speed against them. @param {Vec} push */
    absorbPush(push: Vec): void;
    /** Turns the body with what it stands on. @param {number} angle */
    turnBy(angle: number): void;
    #private;
}
/**
 * What a character knows of its surroundings as a tick begins.
 */
export type Situation = {
    grounded: boolean;
    /**
     * grounded, or what the ground ray says if there is one
     */
    canJump: boolean;
    crouched: boolean;
    lookYaw: number;
    /**
     * the upward speed that a jump inherits
     */
    platformRise: number;
};
/**
 * What a character wants from one tick. Collision decides what it gets.
 */
export type Intent = {
    displacement: Vec;
    /**
     * at the end of the tick
     */
    velocity: Vec;
    /**
     * the velocity that the stick asks for
     */
    wanted: Vec;
    jumped: boolean;
    dashed: boolean;
};
import { SmoothedVec } from './smoothing.js';
import { Jump } from './jump.js';
import { Dash } from './dash.js';
import { Vec } from './maths.js';
import { Smoothed } from './smoothing.js';
import type { Preset } from './preset.js';
