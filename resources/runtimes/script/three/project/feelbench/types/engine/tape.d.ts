/** Recorded input. A row holds until the next, and the last row's time ends the run. */
export class Tape {
    /**
     * Reads a tape as Feelbench or a Recorder writes it. Throws an Error that names a line at fault.
     * @param {string} text @param {Vec} origin of the scene, in the tape's coordinates
     */
    constructor(text: string, origin: Vec);
    get duration(): number;
    /** The input of each tick in turn. @param {number} tickRate @returns {Generator<Input>} */
    inputs(tickRate: number): Generator<Input>;
    #private;
}
import type { Input } from '../core/input.js';
import { Vec } from '../core/maths.js';
