// Randomness without state: a value depends only on its keys, so the order of the agents cannot change it.

/** @param {number} bits */
function scramble(bits) {
  const once = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @param {number} key @param {number} part */
export const randomKey = (key, part) => scramble(scramble(key) + part + 0x9e3779b9);

/** From 0 up to 1. @param {number} key @param {number} draw */
export const randomUnit = (key, draw) => randomKey(key, draw) / 2 ** 32;

/** A smooth curve from -1 to 1 with a new value at each whole `time`. @param {number} key @param {number} time */
export function noise(key, time) {
  const whole = Math.floor(time);
  const part = time - whole;
  const from = randomUnit(key, whole);
  const to = randomUnit(key, whole + 1);
  return 2 * (from + (to - from) * part * part * (3 - 2 * part)) - 1;
}
