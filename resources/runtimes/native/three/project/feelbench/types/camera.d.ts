/** @import { Character } from './character.js' */
/** The preset's camera. It follows a character, whose look input turns it, and whose stick is read against it. */
export class Camera {
    /** @param {import('./world.js').World} world @param {Character} character */
    constructor(world: import("./world.js").World, character: Character);
    /** What the preset's lock_on can pick, with their origins at their feet. @type {import('three').Object3D[]} */
    targets: import("three").Object3D[];
    id: number;
    /**
     * As of the last tick. The angles are radians, and `opacity` is to draw the character with.
     * @returns {{eye: Vector3, yaw: number, pitch: number, distance: number, opacity: number}}
     */
    get view(): {
        eye: Vector3;
        yaw: number;
        pitch: number;
        distance: number;
        opacity: number;
    };
    /** Which of `targets` it is locked on. */
    get lockedOn(): import("three").Object3D<import("three").Object3DEventMap> | null;
    /** For an event of your own, such as a blast. @param {number} angle */
    shake(angle: number): void;
    /** It goes over to another, with its lag. */
    set character(character: Character);
    get character(): Character;
    /** Turns it as the mouse would have. @param {number} yaw @param {number} pitch */
    point(yaw: number, pitch: number): void;
    /** Puts a three.js camera where this is to be drawn. @param {import('three').PerspectiveCamera} camera */
    aim(camera: import("three").PerspectiveCamera): void;
    save(): Uint8Array<ArrayBufferLike>;
    /** @param {Uint8Array} bytes */
    restore(bytes: Uint8Array): void;
    dispose(): void;
    /** @internal Agents have the positive numbers. */
    offerTargets(): void;
    /** @internal @param {boolean} jumped */
    read(jumped: boolean): void;
    #private;
}
import { Vector3 } from 'three';
import type { Character } from './character.js';
