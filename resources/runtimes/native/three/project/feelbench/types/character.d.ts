/** @import { Point } from './kernel.js' */
/** @import { Preset } from './preset.js' */
/** @typedef {{weight: number, seconds: number, metres: number}} Clip */
/**
 * A character, whose position is its feet. Angles are radians.
 * After a tick it dispatches 'jumped', 'landed' and the rest of `world.kernel.events`, and 'statechange'.
 * @extends {EventDispatcher<Record<string, {}>>}
 */
export class Character extends EventDispatcher<Record<string, {}>> {
    /** @param {import('./world.js').World} world @param {Preset} preset @param {Point} feet */
    constructor(world: import("./world.js").World, preset: Preset, feet?: Point, yaw?: number);
    /** It holds until you change it. @type {import('./input.js').Input} */
    input: import("./input.js").Input;
    /**
     * Asked on each tick, in place of `input`.
     * @type {{read(dt: number, ticksLeft: number): import('./input.js').Input} | null}
     */
    controls: {
        read(dt: number, ticksLeft: number): import("./input.js").Input;
    } | null;
    /** With this off, it gets no input, and still falls and slides. */
    inputEnabled: boolean;
    /** Falling below `height` puts it at `position`. @type {{position: Point, yaw: number, height: number} | null} */
    respawn: {
        position: Point;
        yaw: number;
        height: number;
    } | null;
    id: number;
    /** @returns {Vector3} a copy, as are all these */
    get position(): Vector3;
    /** @returns {Vector3} */
    get velocity(): Vector3;
    get yaw(): number;
    /** 'idle', 'walk', 'jump' or another of `world.kernel.states`. */
    get state(): string;
    get grounded(): boolean;
    /** In a dodge's window. */
    get invulnerable(): boolean;
    /** @returns {number} of its last landing */
    get landingSpeed(): number;
    /** @returns {{radius: number, height: number}} */
    get capsule(): {
        radius: number;
        height: number;
    };
    /** What stopped it in the last tick, and then what it stands on. */
    get contacts(): import("./world.js").Contact[];
    /** It and its cameras carry on from where they are. */
    set preset(preset: Preset);
    get preset(): Preset;
    /** Adds to its velocity: a hit, or a blast. @param {Point} change */
    impulse(change: Point): void;
    /** Replaces its velocity: a jump pad, or a cannon. @param {Point} velocity */
    launch(velocity: Point): void;
    /** Turns it at once. @param {number} yaw */
    face(yaw: number): void;
    /** Starts it and its cameras afresh at another place. @param {Point} feet */
    teleport(feet: Point, yaw?: number): void;
    /** Holds the preset's modifiers of that name on, or stops. @param {string} name */
    holdModifier(name: string, held?: boolean): void;
    save(): Uint8Array<ArrayBufferLike>;
    /** @param {Uint8Array} bytes from this character or another */
    restore(bytes: Uint8Array): void;
    /** Removes it and its cameras. */
    dispose(): void;
    /** Puts an object that faces -Z where it is to be drawn, with its lean. @param {import('three').Object3D} object */
    pose(object: import("three").Object3D): void;
    /**
     * What to draw now: each role that has weight, and the share of its height that a landing takes from the model.
     * @returns {{clips: Record<string, Clip>, squash: number}}
     */
    animation(): {
        clips: Record<string, Clip>;
        squash: number;
    };
    /** @internal @param {number} dt @param {number} ticksLeft */
    takeInput(dt: number, ticksLeft: number): import("./input.js").CheckedInput;
    /** @internal @param {import('./input.js').CheckedInput} input */
    tick(input: import("./input.js").CheckedInput): void;
    /** @internal @param {boolean} jumped */
    read(jumped: boolean): void;
    /** @internal */
    announce(): void;
    #private;
}
export type Clip = {
    weight: number;
    seconds: number;
    metres: number;
};
import { EventDispatcher } from 'three';
import type { Point } from './kernel.js';
import { Vector3 } from 'three';
import type { Preset } from './preset.js';
