/** @import { Character } from './character.js' */
/** The preset's camera. It follows a character, whose look input turns it, and whose stick is read against it. */
export class Camera {
    /** @param {import('./world.js').World} world @param {Character} character */
    constructor(world: import("./world.js").World, character: Character);
    id: number;
    /**
     * As of the last tick. The angles are radians, and `opacity` is to draw the character with.
     * @returns {{eye: import('three').Vector3, yaw: number, pitch: number, distance: number, opacity: number}}
     */
    get view(): {
        eye: import("three").Vector3;
        yaw: number;
        pitch: number;
        distance: number;
        opacity: number;
    };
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
    /** @internal @param {boolean} jumped */
    read(jumped: boolean): void;
    #private;
}
import type { Character } from './character.js';
