/**
 * The turn from one yaw to another, the short way. An about-turn goes left, however it was rounded.
 * @param {number} from @param {number} to
 */
export function shortestTurn(from: number, to: number): number;
/** A vector that never changes, in 64 bits. On the ground its `y` is 0. three's `copy()` takes it as it is. */
export class Vec {
    /** @param {{x: number, y: number, z: number}} v */
    static from(v: {
        x: number;
        y: number;
        z: number;
    }): Vec;
    /** @param {number[]} list [x, y, z], or [x, z] on the ground */
    static fromArray(list: number[]): Vec;
    /** @param {number} x @param {number} y @param {number} z */
    constructor(x: number, y: number, z: number);
    /** @readonly */ readonly x: number;
    /** @readonly */ readonly y: number;
    /** @readonly */ readonly z: number;
    /** @param {Vec} v */
    plus(v: Vec): Vec;
    /** @param {Vec} v */
    minus(v: Vec): Vec;
    /** @param {number} scale */
    times(scale: number): Vec;
    /** @param {number} divisor */
    over(divisor: number): Vec;
    /** @param {Vec} v @param {number} scale */
    plusScaled(v: Vec, scale: number): Vec;
    /** @param {Vec} v */
    dot(v: Vec): number;
    /** @param {Vec} v */
    cross(v: Vec): Vec;
    /** @param {Vec} v */
    distanceTo(v: Vec): number;
    length(): number;
    isZero(): boolean;
    flat(): Vec;
    /** @param {number} y */
    withY(y: number): Vec;
    /** @param {number} rise */
    raised(rise: number): Vec;
    /** A quarter turn to the right, on the ground. */
    right(): Vec;
    /** Turned left on the ground. @param {number} yaw */
    turned(yaw: number): Vec;
    /** Its direction, or `fallback` when it is too short to have one. @param {Vec} [fallback] @returns {Vec} */
    unit(fallback?: Vec): Vec;
    /** @param {number} longest @returns {Vec} */
    limited(longest: number): Vec;
    /** @param {Vec} goal @param {number} longest */
    movedToward(goal: Vec, longest: number): Vec;
    /** Without the part that goes into a surface. @param {Vec} normal */
    clipped(normal: Vec): Vec;
}
export const ZERO: Vec;
export const UP: Vec;
export function radians(angle: number): number;
export function degrees(angle: number): number;
export function clamp(value: number, low: number, high: number): number;
export function moveToward(from: number, to: number, longest: number): number;
export function wrapDegrees(angle: number): number;
export function heading(yaw: number): Vec;
export function yawOf(direction: Vec): number;
export function pitchOf(direction: Vec): number;
