/** The meshes that are solid in a world. */
export class Colliders {
    /** @param {import('./kernel.js').Kernel} kernel */
    constructor(kernel: import("./kernel.js").Kernel);
    /** @param {import('three').Object3D} root @param {ColliderOptions} options */
    add(root: import("three").Object3D, options: ColliderOptions): void;
    /** @param {import('three').Object3D} root */
    remove(root: import("three").Object3D): void;
    /** @param {import('three').Object3D} root */
    teleport(root: import("three").Object3D): void;
    follow(): void;
    /** @param {number} id */
    meshOf(id: number): Mesh<import("three").BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, import("three").Material<import("three").MaterialEventMap> | import("three").Material<import("three").MaterialEventMap>[], import("three").Object3DEventMap> | null;
    #private;
}
export type ColliderOptions = {
    /**
     * Each mesh's triangles (the default), its box, or the hull of its points.
     */
    shape?: "box" | "mesh" | "hull" | undefined;
    /**
     * It is read on every tick, and carries what stands on it. Its scale must stay the same.
     */
    movable?: boolean | undefined;
    /**
     * Whether a jump's ground ray counts it.
     */
    ground?: boolean | undefined;
};
import { Mesh } from 'three';
