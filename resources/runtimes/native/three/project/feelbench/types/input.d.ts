/** Throws if it is wrong. @param {Input} input @param {string[]} names the buttons' @returns {CheckedInput} */
export function checkInput({ buttons, ...numbers }: Input, names: string[]): CheckedInput;
/**
 * What a player, an AI or a network asks of a character. All that is left out is at rest.
 */
export type Input = {
    /**
     * The stick, from -1 to 1. Right and forward are positive.
     */
    moveX?: number | undefined;
    moveY?: number | undefined;
    /**
     * Radians. The stick's forward, for a character with no Camera.
     */
    lookYaw?: number | undefined;
    /**
     * Mouse counts a second. Right and down are positive.
     */
    lookX?: number | undefined;
    lookY?: number | undefined;
    /**
     * From -1 to 1.
     */
    lookStickX?: number | undefined;
    lookStickY?: number | undefined;
    /**
     * Wheel notches a second. Inward is positive.
     */
    zoom?: number | undefined;
    /**
     * By name: jump, run, dash, crouch, aim, lock, action_1 and so on.
     */
    buttons?: Record<string, boolean> | undefined;
};
export type CheckedInput = Required<Omit<Input, "buttons">> & {
    buttons: number;
};
