/** Gathers what the keyboard and the mouse do between ticks, for Controls. */
export class Devices {
    /**
     * @param {HTMLElement | null} element
     * @param {() => Record<string, string[]>} boundKeys
     * @param {() => boolean} locksPointer
     */
    constructor(element: HTMLElement | null, boundKeys: () => Record<string, string[]>, locksPointer: () => boolean);
    /** @param {string[]} codes */
    isDown(codes: string[]): boolean;
    /** Forgets the taps, and returns this tick's share of the mouse. @param {number} dt @param {number} ticksLeft */
    endTick(dt: number, ticksLeft: number): {
        lookX: number;
        lookY: number;
        zoom: number;
    };
    dispose(): void;
    #private;
}
