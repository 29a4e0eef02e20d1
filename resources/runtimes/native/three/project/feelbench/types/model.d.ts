/** @typedef {{name: string, seconds: number, loops: boolean, speed: number, cycle: number, height: number}} Role */
/** The exported character, animated as in Feelbench. Add it to the scene itself, and not to something that moves. */
export class CharacterModel extends Group<import("three").Object3DEventMap> {
    /**
     * @param {{scene: import('three').Object3D, animations: AnimationClip[]}} gltf character.glb, loaded
     * @param {{roles: Role[]}} json character.json
     */
    constructor({ scene, animations }: {
        scene: import("three").Object3D;
        animations: AnimationClip[];
    }, json: {
        roles: Role[];
    });
    /** Call it on each frame. @param {import('./character.js').Character} character */
    update(character: import("./character.js").Character, opacity?: number): void;
    #private;
}
export type Role = {
    name: string;
    seconds: number;
    loops: boolean;
    speed: number;
    cycle: number;
    height: number;
};
import { Group } from 'three';
import { AnimationClip } from 'three';
