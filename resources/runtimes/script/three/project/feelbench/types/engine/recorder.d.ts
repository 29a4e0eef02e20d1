/** Records a game from its start, as the tape and the traces that Feelbench's `compare` and `fit` read. */
export class Recorder {
    /** @param {import('./game.js').Game} game before its first tick @param {Vec} origin added to every position */
    constructor(game: import("./game.js").Game, origin?: Vec);
    /** Call it after each tick, with that tick's input. @param {import('../core/input.js').Input} input */
    add({ moveX, moveY, lookX, lookY, zoom, jump, run, dash, crouch, target, cursor }: import("../core/input.js").Input): void;
    tapeText(): string;
    traceText(): string;
    agentsText(): string;
    #private;
}
import type { Vec } from '../core/maths.js';
