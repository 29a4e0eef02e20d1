/** The dash's timers. */
export class Dash {
    active: boolean;
    /** Whether one began this tick. */
    started: boolean;
    direction: import("./maths.js").Vec;
    /**
     * Returns how many seconds of this tick are spent in a burst.
     * @param {import('./preset.js').DashParams} p @param {boolean} held @param {import('./maths.js').Vec} direction
     * @param {number} dt
     */
    update(p: import("./preset.js").DashParams, held: boolean, direction: import("./maths.js").Vec, dt: number): number;
    #private;
}
