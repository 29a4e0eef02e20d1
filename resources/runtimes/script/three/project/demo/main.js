import { Controls, Game, Recorder, readPreset } from '../feelbench/index.js';
import { offerFiles, showPreset, showText } from './hud.js';
import { Level } from './level.js';
import { load } from './load.js';
import { Stage } from './stage.js';

class Demo {
  /** @type {Recorder | null} */
  #recorder = null;
  #level;
  #game;
  #stage;
  #controls;

  /** @param {HTMLCanvasElement} canvas @param {import('../feelbench/index.js').Preset} preset @param {Level} level */
  constructor(canvas, preset, level) {
    this.#level = level;
    this.#game = new Game(preset, level.world);
    this.#stage = new Stage(canvas, level, this.#game);
    this.#controls = new Controls(canvas);
    this.#controls.target = level.world.spawn.position.flat();
    this.#controls.cursor = this.#controls.target;
    // With a fixed camera, or with agents that follow it, the mouse is of more use as a pointer.
    const targets = preset.agents.flatMap((group) => [group, ...group.behaviours]).map(({ target }) => target);
    this.#controls.locksPointer = preset.camera.rig !== 'fixed' && !targets.includes('cursor');
    if (targets.includes('cursor')) canvas.addEventListener('mousemove', (event) => this.#point('cursor', event));
    if (targets.includes('point')) canvas.addEventListener('click', (event) => this.#point('target', event));
    window.addEventListener('keydown', (event) => {
      if (event.code === 'KeyR' && !event.repeat && !event.ctrlKey && !event.metaKey) this.#toggleRecording();
    });
    showPreset(preset, ['R: record']);
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const game = this.#game;
    for (let left = game.ticksDue(seconds); left > 0; left--) {
      const input = this.#controls.read(game.dt, left);
      this.#level.moveTo(game.time + game.dt);
      game.step(input);
      this.#recorder?.add(input);
    }
    this.#stage.draw(game);
    showText('state', `${game.player.mode}, ${game.player.velocity.flat().length().toFixed(1)} m/s`);
    showText('recording', this.#recorder ? `Recording ${game.time.toFixed(1)} s. Press R to stop.` : '');
    showText('prompt', this.#prompt());
  }

  #prompt() {
    if (this.#controls.locksPointer) return document.pointerLockElement ? '' : 'Click to play, Esc to release';
    return this.#game.preset.camera.rig === 'fixed' ? '' : 'Drag with the right button to look';
  }

  /** @param {'cursor' | 'target'} name @param {MouseEvent} event */
  #point(name, event) {
    this.#controls[name] = this.#stage.groundUnder(event) ?? this.#controls[name];
  }

  /** A recording restarts the game, since Feelbench replays a tape from the spawn. */
  #toggleRecording() {
    const recorder = this.#recorder;
    if (recorder) {
      const agents = this.#game.crowd.agents.length > 0 && { 'agents.csv': recorder.agentsText() };
      offerFiles({ 'tape.csv': recorder.tapeText(), 'trace.csv': recorder.traceText(), ...agents });
      document.exitPointerLock();
      this.#recorder = null;
    } else {
      offerFiles({});
      this.#level.moveTo(0);
      this.#game = new Game(this.#game.preset, this.#level.world);
      this.#recorder = new Recorder(this.#game, this.#level.origin);
    }
  }
}

try {
  const preset = await load('preset.json', async (file) => readPreset(await file.json()));
  const level = await load('scene.json', async (file) => new Level(await file.json()));
  const demo = new Demo(/** @type {HTMLCanvasElement} */ (document.querySelector('canvas')), preset, level);
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    demo.frame((now - last) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
} catch (error) {
  showText('prompt', /** @type {Error} */ (error).message);
  throw error;
}
