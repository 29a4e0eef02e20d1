/**
 * Moves `velocity` toward the one that the stick asks for.
 * @param {MoveParams} p @param {import('./smoothing.js').SmoothedVec} velocity @param {Vec} wanted
 * @param {boolean} grounded @param {number} dt @param {Vec} [wall] the normal of a wall that the body is against
 */
export function approachVelocity(p: MoveParams, velocity: import("./smoothing.js").SmoothedVec, wanted: Vec, grounded: boolean, dt: number, wall?: Vec): void;
export type GroundModel = (p: MoveParams, velocity: Vec, wanted: Vec, grounded: boolean, dt: number, wall: Vec) => Vec;
import type { MoveParams } from './preset.js';
import type { Vec } from './maths.js';
