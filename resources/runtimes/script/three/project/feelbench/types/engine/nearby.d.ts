/** @import { Solid } from './world.js' */
/** @typedef {{base: Vec, length: number, radius: number}} Capsule Upright; `base` is the centre of its lower end. */
/** @typedef {{shape: import('three-mesh-bvh').ExtendedTriangle, normal: Vec, solid: Solid}} Face */
/** @typedef {{distance: number, point: Vec, normal: Vec, solid: Solid}} Gap From a face to a capsule's axis. */
/** @typedef {{fraction: number, point: Vec, normal: Vec, solid: Solid}} Hit */
/** How deep a capsule may graze a face unnoticed. It is what lets one slide over seams. */
export const SLOP: 0.00005;
/** The triangles that one move may meet, and the questions that can be put to them. */
export class Nearby {
    /** @param {Face[]} faces */
    constructor(faces: Face[]);
    /**
     * A face that the capsule already touches stops only motion into it.
     * @param {Capsule} capsule @param {Vec} motion @returns {Hit | null}
     */
    sweep(capsule: Capsule, motion: Vec): Hit | null;
    /** @param {Vec} from @param {Vec} motion */
    ray(from: Vec, motion: Vec): Hit | null;
    /** What is within `margin` of the capsule, nearest first. @param {Capsule} capsule @param {number} margin */
    contacts({ base, length, radius }: Capsule, margin: number): Gap[];
    /** @param {Capsule} capsule @returns {Gap | undefined} */
    deepest(capsule: Capsule): Gap | undefined;
    #private;
}
/**
 * Upright; `base` is the centre of its lower end.
 */
export type Capsule = {
    base: Vec;
    length: number;
    radius: number;
};
export type Face = {
    shape: import("three-mesh-bvh").ExtendedTriangle;
    normal: Vec;
    solid: Solid;
};
/**
 * From a face to a capsule's axis.
 */
export type Gap = {
    distance: number;
    point: Vec;
    normal: Vec;
    solid: Solid;
};
export type Hit = {
    fraction: number;
    point: Vec;
    normal: Vec;
    solid: Solid;
};
import { Vec } from '../core/maths.js';
import type { Solid } from './world.js';
