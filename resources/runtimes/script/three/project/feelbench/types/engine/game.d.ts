/** The player, the camera and the agents, stepped at the preset's tick rate whatever the frame rate. */
export class Game {
    /** @param {Preset} preset @param {import('./world.js').World} world */
    constructor(preset: Preset, world: import("./world.js").World);
    tick: number;
    time: number;
    world: import("./world.js").World;
    player: Character;
    camera: FollowCamera;
    crowd: Crowd;
    /** A new preset acts from the next tick. */
    set preset(preset: Preset);
    get preset(): Preset;
    get dt(): number;
    /** How many times to call step() for a frame of this length. @param {number} seconds */
    ticksDue(seconds: number): number;
    /**
     * Runs one tick. Put moving meshes where they will be at `time + dt` first.
     * @param {Partial<import('../core/input.js').Input>} given What it leaves out is at rest.
     */
    step(given?: Partial<import("../core/input.js").Input>): void;
    /** Replaces `player` and `camera` with new ones at the world's spawn. */
    respawn(): void;
    /** The time that is drawn: between the last two ticks. */
    get shownTime(): number;
    /**
     * Puts an object, whose origin is its feet and which faces -Z, where the player or an agent is to be drawn.
     * @param {import('three').Object3D} object @param {Pose} body
     */
    pose(object: import("three").Object3D, body: Pose): void;
    /** The same for the camera. @param {import('three').PerspectiveCamera} camera */
    aim(camera: import("three").PerspectiveCamera): void;
    #private;
}
export type Pose = {
    position: Vec;
    yaw: number;
};
import { Character } from './character.js';
import { FollowCamera } from '../core/camera.js';
import { Crowd } from './crowd.js';
import type { Preset } from '../core/preset.js';
import type { Vec } from '../core/maths.js';
