/** Fills in what is left out, and throws at a number that is not finite. @param {Partial<Input>} given */
export function wholeInput(given: Partial<Input>): {
    target: Vec;
    cursor: Vec;
    /**
     * -1 to 1; right is positive
     */
    moveX: number;
    /**
     * -1 to 1; forward is positive
     */
    moveY: number;
    /**
     * mouse counts a second; right is positive
     */
    lookX: number;
    /**
     * mouse counts a second; down is positive
     */
    lookY: number;
    /**
     * wheel notches a second; inward is positive
     */
    zoom: number;
    jump: boolean;
    run: boolean;
    dash: boolean;
    crouch: boolean;
};
/**
 * What the player's hands do during one tick.
 * @typedef {object} Input
 * @property {number} moveX -1 to 1; right is positive
 * @property {number} moveY -1 to 1; forward is positive
 * @property {number} lookX mouse counts a second; right is positive
 * @property {number} lookY mouse counts a second; down is positive
 * @property {number} zoom wheel notches a second; inward is positive
 * @property {boolean} jump
 * @property {boolean} run
 * @property {boolean} dash
 * @property {boolean} crouch
 * @property {import('./maths.js').Vec} target the point on the ground that agents were sent to
 * @property {import('./maths.js').Vec} cursor the point on the ground under the mouse
 */
/** @type {Readonly<Input>} */
export const NO_INPUT: Readonly<Input>;
/**
 * What the player's hands do during one tick.
 */
export type Input = {
    /**
     * -1 to 1; right is positive
     */
    moveX: number;
    /**
     * -1 to 1; forward is positive
     */
    moveY: number;
    /**
     * mouse counts a second; right is positive
     */
    lookX: number;
    /**
     * mouse counts a second; down is positive
     */
    lookY: number;
    /**
     * wheel notches a second; inward is positive
     */
    zoom: number;
    jump: boolean;
    run: boolean;
    dash: boolean;
    crouch: boolean;
    /**
     * the point on the ground that agents were sent to
     */
    target: import("./maths.js").Vec;
    /**
     * the point on the ground under the mouse
     */
    cursor: import("./maths.js").Vec;
};
import { Vec } from './maths.js';
