// core/ is the maths, and needs nothing. engine/ runs it in a three.js scene.
export { FollowCamera } from './core/camera.js';
export { NO_INPUT } from './core/input.js';
export { Vec } from './core/maths.js';
export { nextMode } from './core/mode.js';
export { Motion } from './core/motion.js';
export { capsuleHeight, readPreset } from './core/preset.js';
export { Decision } from './core/steering.js';
export { Troop } from './core/troop.js';
export { Agent } from './engine/agent.js';
export { Character } from './engine/character.js';
export { Controls } from './engine/controls.js';
export { Crowd } from './engine/crowd.js';
export { Game } from './engine/game.js';
export { Recorder } from './engine/recorder.js';
export { Tape } from './engine/tape.js';
export { World } from './engine/world.js';

/** @typedef {import('./core/input.js').Input} Input */
/** @typedef {import('./core/mode.js').Mode} Mode */
/** @typedef {import('./core/preset.js').Preset} Preset */
/** @typedef {import('./core/camera.js').View} View */
