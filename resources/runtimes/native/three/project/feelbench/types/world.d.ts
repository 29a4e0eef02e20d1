/** The colliders, and all that moves among them. */
export class World {
    /** @param {BufferSource} [wasm] The bytes of feelbench_kernel.wasm, where they cannot be fetched, as in Node. */
    static create(wasm?: BufferSource): Promise<World>;
    /** @param {WebAssembly.Module} module */
    constructor(module: WebAssembly.Module);
    /** Ticks a second, for update(). With null, it is that of the first character's preset. @type {number | null} */
    tickRate: number | null;
    /** Seconds simulated. */
    time: number;
    /** How far the picture is from the tick before the last to the last, from 0 to 1. */
    share: number;
    /** @type {Set<import('./character.js').Character>} */
    characters: Set<import("./character.js").Character>;
    /** @type {Set<import('./camera.js').Camera>} */
    cameras: Set<import("./camera.js").Camera>;
    /** @type {Set<import('./crowd.js').Crowd>} */
    crowds: Set<import("./crowd.js").Crowd>;
    /** @type {Set<import('./level.js').Level>} */
    levels: Set<import("./level.js").Level>;
    kernel: Kernel;
    /**
     * Makes every mesh of an object solid, as it now stands. Add it again after changing its shape.
     * @param {Object3D} object @param {import('./colliders.js').ColliderOptions} options
     */
    add(object: Object3D, options?: import("./colliders.js").ColliderOptions): void;
    /** @param {Object3D} object */
    remove(object: Object3D): void;
    /** Takes a movable object to be where it now is, with nothing carried along. @param {Object3D} object */
    teleport(object: Object3D): void;
    /**
     * A box that changes what a character does in it. Returns what removes it.
     * @param {{kind: 'zone' | 'water' | 'ladder' | 'pad' | 'goal', center: Point, size: Point, name?: string,
     *   rotation?: import('three').Quaternion, launch?: Point}} volume
     */
    addVolume({ kind, center, size, name, rotation, launch }: {
        kind: "zone" | "water" | "ladder" | "pad" | "goal";
        center: Point;
        size: Point;
        name?: string;
        rotation?: import("three").Quaternion;
        launch?: Point;
    }): () => void;
    /** What a ray, or a sphere, meets first. @param {Point} from @param {Point} to @returns {Contact | null} */
    cast(from: Point, to: Point, radius?: number): Contact | null;
    /**
     * Runs the ticks that a frame of this length is due.
     * @param {number} seconds
     * @param {(time: number) => void} [beforeTick] Put what you move where it is at `time`, the tick's end.
     */
    update(seconds: number, beforeTick?: (time: number) => void): void;
    /** Runs one tick, for a game with a loop of its own. Set `share` to draw between two. */
    step(seconds?: number): void;
    /** Everything that moves, with the clock. Presets and your own objects are not saved. */
    save(): {
        bytes: Uint8Array<ArrayBufferLike>;
        time: number;
    };
    /** @param {{bytes: Uint8Array, time: number}} saved */
    restore({ bytes, time }: {
        bytes: Uint8Array;
        time: number;
    }): void;
    /** @internal @param {{collider: number, point: Vector3, normal: Vector3}} hit @returns {Contact} */
    contactOf({ collider, point: place, normal }: {
        collider: number;
        point: Vector3;
        normal: Vector3;
    }): Contact;
    #private;
}
export type Contact = {
    object: Object3D | null;
    point: Vector3;
    normal: Vector3;
};
import { Kernel } from './kernel.js';
import type { Object3D } from 'three';
import type { Point } from './kernel.js';
import type { Vector3 } from 'three';
