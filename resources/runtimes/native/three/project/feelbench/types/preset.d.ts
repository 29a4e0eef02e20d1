/** A preset in one world. All who use it see a change to it. */
export class Preset {
    /** @param {import('./world.js').World} world @param {string} json the text of preset.json */
    constructor(world: import("./world.js").World, json: string);
    id: number;
    /** Such as for a key that is not known. */
    warnings: string[];
    /** Read once, since a tick cannot change its own length. */
    tickRate: number;
    /** A number, or a flag as 0 or 1. @param {string} key such as 'jump.speed' @returns {number} */
    get(key: string): number;
    /** @param {string} key @param {number | boolean | string} value A choice is given by its name. */
    set(key: string, value: number | boolean | string): void;
    /** It lives on for those who already use it, but can no longer be read or changed. */
    dispose(): void;
    #private;
}
