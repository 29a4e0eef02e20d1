/** @import { Vec } from './maths.js' */
/**
 * How a value approaches its goal.
 * @typedef {object} Smoothing
 * @property {string} law instant, fraction, rate, half_life, constant or spring
 * @property {number} amount
 */
/** @type {Smoothing} */
export const INSTANT: Smoothing;
/** A smoothed number. Only the spring uses `rate`, its change per second. */
export class Smoothed {
    constructor(value?: number);
    value: number;
    rate: number;
    /** @param {number} value */
    reset(value: number): void;
    /** @param {number} goal @param {Smoothing} smoothing @param {number} dt */
    approach(goal: number, smoothing: Smoothing, dt: number): void;
}
/** As Smoothed, for a vector. */
export class SmoothedVec {
    constructor(value?: Vec, rate?: Vec);
    value: Vec;
    rate: Vec;
    /** @param {Vec} value */
    reset(value: Vec): void;
    /** @param {Vec} goal @param {Smoothing} smoothing @param {number} dt */
    approach(goal: Vec, smoothing: Smoothing, dt: number): void;
}
/**
 * How a value approaches its goal.
 */
export type Smoothing = {
    /**
     * instant, fraction, rate, half_life, constant or spring
     */
    law: string;
    amount: number;
};
import type { Vec } from './maths.js';
