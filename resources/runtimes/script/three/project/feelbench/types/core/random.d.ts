/** A smooth curve from -1 to 1 with a new value at each whole `time`. @param {number} key @param {number} time */
export function noise(key: number, time: number): number;
export function randomKey(key: number, part: number): number;
export function randomUnit(key: number, draw: number): number;
