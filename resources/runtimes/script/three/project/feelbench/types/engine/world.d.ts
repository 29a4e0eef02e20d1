/** One mesh that bodies collide with. Its triangles block from the front only, unless its material is DoubleSide. */
export class Solid {
    /** @param {Mesh} mesh @param {boolean} ground @param {boolean} prop */
    constructor(mesh: Mesh, ground: boolean, prop: boolean);
    /** Whether it moved in the last tick. */
    moves: boolean;
    /** Whether it has ever moved. */
    hasMoved: boolean;
    bounds: Box3;
    mesh: Mesh<import("three").BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, import("three").Material<import("three").MaterialEventMap> | import("three").Material<import("three").MaterialEventMap>[], import("three").Object3DEventMap>;
    ground: boolean;
    prop: boolean;
    twoSided: boolean;
    round: boolean;
    isOutOfDate(): boolean;
    update(): void;
    /** How far the last tick carried a point that rides on it. @param {Vec} at */
    carry(at: Vec): Vec;
    /** How many degrees the last tick turned it. */
    turn(): number;
    /** @param {Vec} at */
    contains(at: Vec): boolean;
    /** Adds its triangles that meet `box`, in world space. @param {Box3} box @param {Face[]} faces */
    gather(box: Box3, faces: Face[]): void;
    #private;
}
/** The level: meshes of your scene, searched with three-mesh-bvh. */
export class World {
    /** @type {import('../core/troop.js').Spawn} */
    spawn: import("../core/troop.js").Spawn;
    /** Where the first agents start. The rest are scattered. @type {Vec[]} */
    agentSpawns: Vec[];
    /** What agents steer round and hide behind. @type {import('../core/vehicle.js').Disc[]} */
    obstacles: import("../core/vehicle.js").Disc[];
    /** What falls below this respawns. */
    killHeight: number;
    /**
     * Makes every mesh in `object` solid. One that you move between ticks carries what stands on it.
     * @param {import('three').Object3D} object
     * @param {{ground?: boolean, prop?: boolean}} [options] A jump's ray finds only ground. A prop stops characters,
     *   and lets the camera and light agents through.
     */
    add(object: import("three").Object3D, { ground, prop }?: {
        ground?: boolean;
        prop?: boolean;
    }): void;
    /** @param {import('three').Object3D} object */
    remove(object: import("three").Object3D): void;
    /**
     * Reads where the meshes now stand. Each Game calls it once a tick, and all of them see the same moves.
     * @param {object} [game] who asks
     */
    update(game?: object): void;
    /**
     * The triangles within `margin` of the box that two points span.
     * @param {Vec} from @param {Vec} to @param {number} margin @param {(solid: Solid) => boolean} counts
     */
    near(from: Vec, to: Vec, margin: number, counts?: (solid: Solid) => boolean): Nearby;
    /** The first thing that a sphere meets on its way. With no radius, it is a ray. @param {Vec} from @param {Vec} to */
    cast(from: Vec, to: Vec, radius?: number): import("./nearby.js").Hit | null;
    /** Whether a point is within a closed, one-sided mesh, where no triangle need be near. @param {Vec} at */
    contains(at: Vec): boolean;
    /** What a sphere is deepest inside. @param {Vec} center @param {number} radius */
    overlap(center: Vec, radius: number): import("./nearby.js").Gap | undefined;
    #private;
}
import { Box3 } from 'three';
import { Mesh } from 'three';
import { Vec } from '../core/maths.js';
import type { Face } from './nearby.js';
import { Nearby } from './nearby.js';
