/** A body that walks, jumps, dashes and crouches through a World. */
export class Character {
    /** @param {BodyParams} body @param {World} world @param {Vec} feet @param {number} yaw */
    constructor(body: BodyParams, world: World, feet: Vec, yaw: number);
    velocity: Vec;
    /** The velocity that the stick asks for. */
    wanted: Vec;
    crouched: boolean;
    /** What happened in the last tick. `landingSpeed` is 0 unless it landed. */
    events: {
        jumped: boolean;
        dashed: boolean;
        landed: boolean;
        landingSpeed: number;
    };
    /** What it stands on, or null in the air. */
    ground: import("./mover.js").Footing | null;
    /** Its feet. */
    position: Vec;
    /** Of the ground that it last stood on, or of its feet if they are lower. */
    floorHeight: number;
    motion: Motion;
    /** @type {import('../core/mode.js').Mode} */
    mode: import("../core/mode.js").Mode;
    get yaw(): number;
    /** The moving solid that it stands on, if any. */
    get platform(): Solid | null;
    /** @param {Preset} preset @param {Input} input @param {number} lookYaw */
    step(preset: Preset, input: Input, lookYaw: number): void;
    #private;
}
import { Vec } from '../core/maths.js';
import { Motion } from '../core/motion.js';
import type { Solid } from './world.js';
import type { Preset } from '../core/preset.js';
import type { Input } from '../core/input.js';
import type { BodyParams } from '../core/preset.js';
import type { World } from './world.js';
