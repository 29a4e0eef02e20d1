/** The keyboard, the mouse and a gamepad, for a character's `controls`. */
export class Controls {
    /** @param {HTMLElement | null} element The canvas; or null, for a player with no mouse. */
    constructor(element: HTMLElement | null);
    /** As KeyboardEvent.code, so that keys keep their places on any layout. @type {Record<string, string[]>} */
    keys: Record<string, string[]>;
    /** In the browser's standard layout. @type {Record<string, number>} */
    padButtons: Record<string, number>;
    /** Which gamepad to read, or null. @type {number | null} */
    pad: number | null;
    /** Whether a click captures the mouse. Otherwise the right button drags the view. */
    locksPointer: boolean;
    /**
     * The input for one tick. The mouse's travel is shared among the ticks that this frame has left to run.
     * @param {number} dt @returns {import('./input.js').Input}
     */
    read(dt: number, ticksLeft?: number): import("./input.js").Input;
    dispose(): void;
    #private;
}
