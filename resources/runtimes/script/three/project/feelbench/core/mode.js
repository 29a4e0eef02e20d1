/** @typedef {'idle'|'walk'|'run'|'back'|'crouch'|'dash'|'jump'|'fall'|'land'|'slide'} Mode */

/**
 * All that the state machine looks at, taken after the body has moved.
 * @typedef {{grounded: boolean, landed: boolean, steep: boolean, crouched: boolean, dashing: boolean,
 *   running: boolean, speed: number, forwardSpeed: number, verticalSpeed: number}} ModeFacts
 */

const LANDING_SECONDS = 0.15;
const RESTING_SPEED = 0.1;

/**
 * The state after one that has lasted `time` seconds.
 * @param {Mode} mode @param {number} time @param {ModeFacts} facts @returns {Mode}
 */
export function nextMode(mode, time, facts) {
  if (facts.dashing) return 'dash';
  if (!facts.grounded && facts.verticalSpeed > 0) return 'jump';
  if (!facts.grounded) return facts.steep ? 'slide' : 'fall';
  if (facts.crouched) return 'crouch';
  if (facts.landed || (mode === 'land' && time < LANDING_SECONDS - 1e-9)) return 'land';
  if (facts.speed < RESTING_SPEED) return 'idle';
  if (facts.forwardSpeed < -facts.speed / 2) return 'back';
  return facts.running ? 'run' : 'walk';
}
