export { Camera } from './camera.js';
export { Character } from './character.js';
export { Controls } from './controls.js';
export { Crowd } from './crowd.js';
export { Level } from './level.js';
export { CharacterModel } from './model.js';
export { Preset } from './preset.js';
export { World } from './world.js';
