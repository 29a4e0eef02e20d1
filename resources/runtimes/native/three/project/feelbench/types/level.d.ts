/** @typedef {{position: import('three').Vector3, rotation: number[]}} Pose */
/** A level that Feelbench exported, exactly as it has it. */
export class Level {
    /**
     * @param {import('./world.js').World} world @param {Uint8Array} bytes of level.bin
     * @param {import('./preset.js').Preset} [preset] whose agents to start in it
     */
    constructor(world: import("./world.js").World, bytes: Uint8Array, preset?: import("./preset.js").Preset);
    /** Fits a character's `respawn`. @type {{position: import('three').Vector3, yaw: number, height: number}} */
    spawn: {
        position: import("three").Vector3;
        yaw: number;
        height: number;
    };
    crowd: Crowd | null;
    /** Makes update() move the platforms in the scene of level.glb. @param {import('three').Object3D} scene */
    show(scene: import("three").Object3D): void;
    /** Call it on each frame. */
    update(): void;
    /** @internal @param {boolean} jumped */
    read(jumped: boolean): void;
    #private;
}
export type Pose = {
    position: import("three").Vector3;
    rotation: number[];
};
import { Crowd } from './crowd.js';
