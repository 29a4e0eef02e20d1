// Plays a tape on the level with no browser, and prints the trace: node replay.mjs [TAPE]
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { Level } from './demo/level.js';
import { Game, Recorder, Tape, readPreset } from './feelbench/index.js';

/** @param {string} name */
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @template T @param {string} file @param {(text: string) => T} read @returns {T} */
function load(file, read) {
  try {
    return read(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    const { code, message } = /** @type {Error & {code?: string}} */ (error);
    const advice = file.endsWith('.csv') ? '; name a tape, or export with --tape' : '';
    process.stderr.write(`${file}: ${code === 'ENOENT' ? `there is no such file${advice}` : message}\n`);
    return process.exit(2);
  }
}

const preset = load(here('preset.json'), (text) => readPreset(JSON.parse(text)));
const level = load(here('scene.json'), (text) => new Level(JSON.parse(text)));
const tape = load(process.argv[2] ?? here('tape.csv'), (text) => new Tape(text, level.origin));

const game = new Game(preset, level.world);
const recorder = new Recorder(game, level.origin);
for (const input of tape.inputs(preset.tick_rate)) {
  level.moveTo(game.time + game.dt);
  game.step(input);
  recorder.add(input);
}
process.stdout.write(`trace-begin\n${recorder.traceText()}trace-end\n`);
if (preset.agents.length > 0) process.stdout.write(`agents-begin\n${recorder.agentsText()}agents-end\n`);
