/** @import { JumpParams } from './preset.js' */
/** A timer that is a whole number of ticks long must not gain one from rounding. */
export const EXPIRED: 1e-9;
/** Jumping and falling. */
export class Jump {
    verticalSpeed: number;
    /**
     * Runs the timers, and returns whether a jump starts.
     * @param {JumpParams} p @param {boolean} held @param {import('./motion.js').Situation} situation @param {number} dt
     */
    update(p: JumpParams, held: boolean, situation: import("./motion.js").Situation, dt: number): boolean;
    /** Applies gravity, and returns how far the body rises. @param {JumpParams} p @param {number} dt */
    fall(p: JumpParams, dt: number): number;
    #private;
}
import type { JumpParams } from './preset.js';
