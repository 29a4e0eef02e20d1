/**
 * The flat motion nearest to `wanted` that enters no wall, on ground of that gradient.
 * @param {Vec} wanted @param {Vec[]} walls
 */
export function alongWalls(wanted: Vec, walls: Vec[], gradient?: Vec): Vec;
/**
 * The motion through the air that enters no plane. `wedge` is the ground's normal if steep planes hold the body up.
 * @param {Vec} wanted @param {Vec[]} normals @param {number} minUp @returns {{motion: Vec, wedge?: Vec}}
 */
export function alongPlanes(wanted: Vec, normals: Vec[], minUp: number): {
    motion: Vec;
    wedge?: Vec;
};
export function gradientOf(normal: Vec): Vec;
import type { Vec } from '../core/maths.js';
