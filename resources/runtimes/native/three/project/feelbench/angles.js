/** The kernel counts in degrees, and three.js in radians. */
export const DEGREE = Math.PI / 180;

/** Between two angles in degrees, the short way. @param {number} from @param {number} to @param {number} share */
export function mixDegrees(from, to, share) {
  const turn = to - from;
  return from + (turn - 360 * Math.round(turn / 360)) * share;
}
