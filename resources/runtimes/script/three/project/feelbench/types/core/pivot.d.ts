/** @import { Subject } from './camera.js' */
/** @import { CameraParams } from './preset.js' */
/** The point that every rig is built on. It trails the character. */
export class Pivot {
    /** @param {Subject} subject */
    constructor({ feet, stature }: Subject);
    /** @param {CameraParams} p @param {Subject} subject @param {number} dt */
    follow(p: CameraParams, subject: Subject, dt: number): void;
    trailedFeet(): import("./maths.js").Vec;
    /** @param {CameraParams} p */
    point(p: CameraParams): import("./maths.js").Vec;
    /** @param {CameraParams} p */
    shake(p: CameraParams): {
        yaw: number;
        pitch: number;
    };
    #private;
}
import type { CameraParams } from './preset.js';
import type { Subject } from './camera.js';
