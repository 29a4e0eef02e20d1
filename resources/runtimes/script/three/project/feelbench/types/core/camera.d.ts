/** A rig, its collision, and the blend from one rig to the next. */
export class FollowCamera {
    /** @param {CameraParams} p @param {Subject} subject @param {Probe} probe */
    constructor(p: CameraParams, subject: Subject, probe: Probe);
    view: View;
    /** The yaw that the mouse has asked for. */
    get lookYaw(): number;
    /** The yaw that "forward" means to camera-relative controls. @param {CameraParams} p */
    forwardYaw(p: CameraParams): number;
    /**
     * Applies the mouse and the wheel. Call it before the character moves, since they may steer it.
     * @param {CameraParams} p @param {import('./input.js').Input} input @param {number} dt
     */
    steer(p: CameraParams, input: import("./input.js").Input, dt: number): void;
    /** @param {CameraParams} p @param {Subject} subject @param {Probe} probe @param {number} dt */
    step(p: CameraParams, subject: Subject, probe: Probe, dt: number): void;
    #private;
}
/**
 * What is on screen.
 */
export type View = {
    eye: Vec;
    yaw: number;
    pitch: number;
    /**
     * vertical
     */
    fov: number;
    /**
     * from the start of the arm to the eye
     */
    distance: number;
    /**
     * of the character
     */
    opacity: number;
};
/**
 * The character, as the camera sees it.
 */
export type Subject = {
    feet: Vec;
    velocity: Vec;
    yaw: number;
    radius: number;
    /**
     * now, crouched or not
     */
    height: number;
    /**
     * that height over the standing one
     */
    stature: number;
    grounded: boolean;
    /**
     * above 0 on the tick that it lands
     */
    landingSpeed: number;
    /**
     * degrees that tank controls or a turntable turned it this tick
     */
    turn: number;
};
/**
 * How much of the way, from 0 to 1, a sphere gets before it hits something.
 */
export type Probe = (from: Vec, to: Vec, radius: number) => number;
import type { CameraParams } from './preset.js';
import type { Vec } from './maths.js';
