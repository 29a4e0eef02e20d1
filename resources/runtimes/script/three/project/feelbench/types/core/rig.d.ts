/** @import { Subject } from './camera.js' */
/** @import { Vec } from './maths.js' */
/** @import { CameraParams } from './preset.js' */
/**
 * @typedef {object} Arm
 * @property {Vec} pivot
 * @property {Vec} start where collision shortens it toward
 * @property {Vec} eye
 * @property {boolean} aims whether the eye looks at the pivot, and not the way the rig points
 */
/** Where each kind of rig wants the eye, before collision. */
export class Rig {
    /** @param {CameraParams} p @param {Subject} subject */
    constructor(p: CameraParams, subject: Subject);
    kind: string;
    yaw: Smoothed;
    pitch: Smoothed;
    look: Look;
    pivot: Pivot;
    /**
     * Takes up the preset's kind of rig, with no smoothing left to run.
     * @param {CameraParams} p @param {Subject} subject
     */
    settle(p: CameraParams, subject: Subject): void;
    /** @param {CameraParams} p @param {Subject} subject @param {number} dt */
    advance(p: CameraParams, subject: Subject, dt: number): void;
    /** @param {CameraParams} p @returns {Arm} */
    arm(p: CameraParams): Arm;
    #private;
}
export type Arm = {
    pivot: Vec;
    /**
     * where collision shortens it toward
     */
    start: Vec;
    eye: Vec;
    /**
     * whether the eye looks at the pivot, and not the way the rig points
     */
    aims: boolean;
};
import { Smoothed } from './smoothing.js';
import { Look } from './look.js';
import { Pivot } from './pivot.js';
import type { CameraParams } from './preset.js';
import type { Subject } from './camera.js';
import type { Vec } from './maths.js';
