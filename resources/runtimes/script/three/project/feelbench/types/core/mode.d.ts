/**
 * The state after one that has lasted `time` seconds.
 * @param {Mode} mode @param {number} time @param {ModeFacts} facts @returns {Mode}
 */
export function nextMode(mode: Mode, time: number, facts: ModeFacts): Mode;
export type Mode = "idle" | "walk" | "run" | "back" | "crouch" | "dash" | "jump" | "fall" | "land" | "slide";
/**
 * All that the state machine looks at, taken after the body has moved.
 */
export type ModeFacts = {
    grounded: boolean;
    landed: boolean;
    steep: boolean;
    crouched: boolean;
    dashing: boolean;
    running: boolean;
    speed: number;
    forwardSpeed: number;
    verticalSpeed: number;
};
