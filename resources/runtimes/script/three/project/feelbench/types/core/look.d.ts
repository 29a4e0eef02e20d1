/** What the mouse and the wheel have asked for. All but the yaw are offsets from a parameter. */
export class Look {
    /** @param {number} yaw */
    constructor(yaw: number);
    pitch: Smoothed;
    zoom: number;
    height: number;
    yaw: Smoothed;
    spawnYaw: number;
    /** @param {CameraParams} p @param {import('./input.js').Input} input @param {number} dt */
    steer(p: CameraParams, { lookX, lookY, zoom }: import("./input.js").Input, dt: number): void;
    /** @param {CameraParams} p @param {import('./camera.js').Subject} subject @param {number} dt */
    recenter(p: CameraParams, subject: import("./camera.js").Subject, dt: number): void;
    #private;
}
import { Smoothed } from './smoothing.js';
import type { CameraParams } from './preset.js';
