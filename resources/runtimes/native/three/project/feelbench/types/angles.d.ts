/** Between two angles in degrees, the short way. @param {number} from @param {number} to @param {number} share */
export function mixDegrees(from: number, to: number, share: number): number;
/** The kernel counts in degrees, and three.js in radians. */
export const DEGREE: number;
