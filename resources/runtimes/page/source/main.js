import { Controls } from '../../native/three/project/feelbench/index.js';
import { Files } from './files.js';
import { Pad } from './pad.js';
import { Progress } from './progress.js';
import { Hud, find, findAll, showPlaytest, showScreen, showTexts } from './screens.js';
import { Stage } from './stage.js';
import { Take } from './take.js';

/** @import { Playtest } from './files.js' */

const STORE_MILLISECONDS = 5000;
/** A jump that is pressed just as a take ends must not press the next screen's button. */
const DEAF_MILLISECONDS = 700;

/** Leads one player through the screens. */
class Session {
  #playtest;
  #makeTake;
  #stage;
  #hud;
  #progress;
  #take;
  /** @type {HTMLCanvasElement} */
  #canvas = find('canvas');
  #lastFrame = 0;
  #deafUntil = 0;
  #isDrawn = false;
  #pad = new Pad();

  /** @param {WebAssembly.Module} kernel @param {Files} files @param {Playtest} playtest @param {Stage} stage */
  constructor(kernel, files, playtest, stage) {
    this.#playtest = playtest;
    this.#stage = stage;
    this.#hud = new Hud(playtest, stage);
    const progress = this.#progress = new Progress(playtest);
    if (!progress.load()) find('#keeping').textContent = 'This browser keeps no progress, so do not reload.';
    this.#makeTake = () =>
      new Take(kernel, files, playtest, this.#progress.recording ?? { variant: this.#progress.variant });
    this.#take = this.#makeTake();
    this.#listen();
    this.#show(progress.screen === 'playing' ? 'paused' : progress.screen);
    requestAnimationFrame((time) => this.#frame(time));
  }

  get #isPlaying() { return this.#progress.screen === 'playing'; }

  /** By the `data-do` of their buttons. @type {Record<string, () => unknown>} */
  #actions = {
    begin: () => (this.#playtest.variants.length > 1 ? this.#show('ready') : this.#play()),
    play: () => this.#play(),
    finish: () => this.#finish(),
    again: async () => {
      if (this.#progress.recording) await this.#finish();
      this.#goTo(this.#progress.step);
      this.#play();
    },
    next: () => {
      const { nextStep } = this.#progress;
      if (nextStep >= 0) this.#goTo(nextStep);
      this.#show(nextStep >= 0 ? 'ready' : 'vote');
    },
    vote: () => this.#show('vote'),
    save: () => {
      const href = URL.createObjectURL(new Blob([this.#progress.results()], { type: 'application/json' }));
      Object.assign(document.createElement('a'), { href, download: this.#progress.fileName }).click();
      this.#show('saved');
    },
    reset: () => {
      this.#progress = new Progress(this.#playtest);
      this.#goTo(0);
      this.#show('welcome');
    },
  };

  #listen() {
    for (const button of findAll('[data-do]')) button.addEventListener('click', this.#actions[button.dataset.do ?? '']);
    /** @type {HTMLFormElement} */
    const form = find('form');
    form.addEventListener('input', () => {
      const { choice = '', comment, player } = Object.fromEntries(new FormData(form));
      Object.assign(this.#progress, { choice, comment, name: player }).store();
    });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#actions.save();
    });
    window.addEventListener('keydown', (event) => {
      if (event.code === 'Escape') this.#pause();
      if (event.code === 'Space' && (event.repeat || performance.now() < this.#deafUntil)
        && event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    for (const type of ['blur', 'pagehide']) window.addEventListener(type, () => this.#pause());
    document.addEventListener('pointerlockchange', () => document.pointerLockElement ?? this.#pause());
    window.addEventListener('resize', () => (this.#isDrawn = false));
    setInterval(() => this.#isPlaying && this.#progress.store(), STORE_MILLISECONDS);

    const groundUnder = (/** @type {MouseEvent} */ event) =>
      this.#take.world.cast(...this.#stage.rayUnder(event))?.point;
    this.#canvas.addEventListener('mousemove', (event) => {
      if (this.#take.variant.usesCursor) this.#take.cursor.copy(groundUnder(event) ?? this.#take.cursor);
    });
    this.#canvas.addEventListener('click', (event) => {
      const { variant, target, controls } = this.#take;
      const onlyCaptures = controls?.locksPointer && !document.pointerLockElement;
      if (variant.usesPoint && !onlyCaptures) target.copy(groundUnder(event) ?? target);
    });
    this.#canvas.addEventListener('webglcontextlost', () => {
      this.#pause();
      throw new Error('The browser has lost the graphics card. Reload the page to carry on.');
    });
  }

  /** @param {string} screen */
  #show(screen) {
    const progress = this.#progress;
    progress.screen = screen;
    progress.store();
    showScreen(this.#playtest, progress, (step) => {
      this.#goTo(step);
      this.#play();
    });
    if (this.#isPlaying) return;
    this.#take.controls?.dispose();
    this.#take.controls = null;
    document.exitPointerLock?.();
    find(`#${screen} [data-do].primary`)?.focus();
  }

  /** @param {number} step */
  #goTo(step) {
    this.#progress.step = step;
    this.#take = this.#makeTake();
    this.#isDrawn = false;
  }

  #play() {
    const take = this.#take;
    const { turnsView, usesCursor } = take.variant;
    take.controls = new Controls(this.#canvas);
    // With a fixed camera, or with agents that follow it, the mouse is of more use as a pointer.
    take.controls.locksPointer = turnsView && !usesCursor;
    // A browser may refuse, and the view then asks for a click.
    if (take.controls.locksPointer) Promise.resolve(this.#canvas.requestPointerLock?.()).catch(() => {});
    this.#progress.recording = take.recording;
    this.#lastFrame = performance.now();
    this.#show('playing');
  }

  #pause() {
    if (this.#isPlaying && !this.#take.over) this.#show('paused');
  }

  /** Packing the tape takes a moment, in which no button can be pressed. */
  async #finish() {
    const progress = this.#progress;
    if (progress.screen === 'finishing') return;
    progress.screen = 'finishing';
    find('main').inert = true;
    progress.add(await this.#take.finish().finally(() => (find('main').inert = false)));
    this.#deafUntil = performance.now() + DEAF_MILLISECONDS;
    this.#show('played');
  }

  #readPad() {
    this.#pad.read();
    if (this.#take.controls) this.#take.controls.pad = this.#pad.index;
    if (this.#isPlaying && this.#pad.startWasPressed) this.#pause();
    else if (!this.#isPlaying && performance.now() > this.#deafUntil) this.#pad.work(this.#progress.screen);
  }

  /** @param {number} time */
  #frame(time) {
    this.#readPad();
    const take = this.#take;
    const moves = this.#isPlaying || time < this.#deafUntil && take.over && take.finished;
    if (moves) take.update(Math.max(time - this.#lastFrame, 0) / 1000);
    this.#lastFrame = time;
    if (moves || !this.#isDrawn) this.#stage.draw(take);
    this.#isDrawn = true;
    if (this.#isPlaying) this.#hud.show(take);
    if (this.#isPlaying && take.over) this.#finish();
    requestAnimationFrame((next) => this.#frame(next));
  }
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} unpacked */
export async function start(unpacked) {
  const files = new Files(unpacked);
  /** @type {Playtest} */
  const playtest = files.json('playtest.json');
  showPlaytest(playtest);
  showTexts({ licences: files.text('licences.txt') });
  const kernel = await WebAssembly.compile(files.bytes('feelbench_kernel.wasm'));
  return new Session(kernel, files, playtest, await Stage.load(find('canvas'), files, playtest));
}
