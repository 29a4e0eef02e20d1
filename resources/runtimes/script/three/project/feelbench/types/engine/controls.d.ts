/** The keyboard and the mouse, as one Input for each tick. */
export class Controls {
    /** @param {HTMLElement} element the canvas */
    constructor(element: HTMLElement);
    /** Each action's keys, as KeyboardEvent.code, so that they keep their places on any layout. */
    bindings: {
        forward: string[];
        back: string[];
        left: string[];
        right: string[];
        jump: string[];
        run: string[];
        dash: string[];
        crouch: string[];
    };
    /** Whether a click captures the mouse. Otherwise the right button drags the view. */
    locksPointer: boolean;
    /** Set these two for agents. */
    target: Vec;
    cursor: Vec;
    /**
     * The input for one tick. The mouse's travel is shared among the ticks that this frame has left to run.
     * @param {number} dt @returns {import('../core/input.js').Input}
     */
    read(dt: number, ticksLeft?: number): import("../core/input.js").Input;
    dispose(): void;
    #private;
}
import { Vec } from '../core/maths.js';
