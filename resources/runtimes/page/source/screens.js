// Fills in page.html. Every text goes in as text.

import { Vector3 } from 'three';

/** @import { Playtest } from './files.js' */
/** @import { Progress } from './progress.js' */
/** @import { Stage } from './stage.js' */
/** @import { Take } from './take.js' */

/** @param {string} selector @param {ParentNode} within @returns {any} */
export const find = (selector, within = document) => within.querySelector(selector);
/** @param {string} selector */
export const findAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} tag @param {(string | Node)[]} content */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** @param {number} step */
const letterOf = (step) => String.fromCharCode(65 + step);

/** @param {Record<string, string | number>} texts by the `data-text` of their places */
export function showTexts(texts) {
  for (const [name, text] of Object.entries(texts)) {
    for (const place of findAll(`[data-text=${name}]`)) place.textContent = String(text);
  }
}

/** What never changes. @param {Playtest} playtest */
export function showPlaytest({ title, description, task, seconds, hints, leftOut, variants }) {
  document.title = title;
  const length = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : `${seconds} seconds`;
  const blind = variants.length > 1;
  const question = blind ? 'Which one felt best?' : 'How did it feel?';
  showTexts({ title, description, task, length, question, count: variants.length, leftOut: leftOut.join(' ') });
  for (const part of findAll(`[data-only=${blind ? 'single' : 'blind'}]`)) part.hidden = true;
  for (const list of findAll('.hints')) {
    const all = list.closest('#hud') ? [...hints, ['Esc', 'pause']] : hints;
    list.append(...all.map(([key, action]) => element('span', element('kbd', key), action)));
  }
  for (const line of findAll('.pad')) {
    line.textContent = 'On a gamepad, use the sticks. A jumps, B crouches, X dashes, RT runs and Start pauses.';
  }
}

/** @param {Progress} progress @param {(step: number) => void} play */
function showChoices(progress, play) {
  const rows = [...progress.order, 'none'].map((variant, step) => {
    const row = find('#choice').content.cloneNode(true);
    Object.assign(find('input', row), { value: variant, checked: String(variant) === progress.choice });
    find('button', row).addEventListener('click', () => play(step));
    find('button', row).hidden = variant === 'none';
    find('b', row).textContent = variant === 'none' ? 'I felt no difference' : `Version ${letterOf(step)}`;
    const times = progress.takesOf(Number(variant)).filter((take) => take.finished).map((take) => take.seconds);
    if (times.length > 0) find('span', row).textContent = `goal in ${Math.min(...times).toFixed(1)} s`;
    return row;
  });
  find('#choices').replaceChildren(...progress.order.length > 1 ? rows : []);
  find('[name=comment]').value = progress.comment;
  find('[name=player]').value = progress.name;
}

/** @param {Playtest} playtest @param {Progress} progress @param {(step: number) => void} play */
export function showScreen(playtest, progress, play) {
  const { screen, order, step, nextStep } = progress;
  const blind = order.length > 1;
  const version = blind ? `Version ${letterOf(step)}` : playtest.title;
  const next = nextStep >= 0 ? `Go on to version ${letterOf(nextStep)}` : blind ? 'Choose' : 'Say how it felt';
  showTexts({ version, next, file: progress.fileName });
  const last = progress.takes.at(-1);
  if (last) {
    const ending = last.seconds > playtest.seconds - 0.1 ? 'Time is up' : `That was ${blind ? version : 'it'}`;
    const { seconds, jumps, falls, finished } = last;
    showTexts({ outcome: finished ? 'You reached the goal' : ending, time: `${seconds.toFixed(1)} s`, jumps, falls });
  }
  const now = screen === 'vote' ? order.length : step;
  for (const steps of findAll('.steps')) {
    const names = [...order.map((_, at) => `${order.length > 4 ? '' : 'Version '}${letterOf(at)}`), 'Choose'];
    steps.replaceChildren(...names.map((name, at) => Object.assign(element('span', name), {
      className: at === now ? 'now' : progress.takesOf(order[at]).length > 0 ? 'done' : '',
    })));
  }
  if (screen === 'vote') showChoices(progress, play);
  document.body.dataset.screen = screen;
}

/** The words over the view, during play. */
export class Hud {
  #playtest;
  #stage;
  #labels;
  #target = element('span', 'Target');
  #goal = Object.assign(element('span'), { className: 'goal' });

  /** @param {Playtest} playtest @param {Stage} stage */
  constructor(playtest, stage) {
    this.#playtest = playtest;
    this.#stage = stage;
    this.#labels = stage.scenery.labels.map(({ text, place }) => ({ place, chip: element('span', text) }));
    find('#labels').append(this.#target, this.#goal, ...this.#labels.map(({ chip }) => chip));
  }

  /** @param {Take} take */
  show({ seconds, falls, controls, world, variant, target, hero }) {
    const left = Math.ceil(this.#playtest.seconds - seconds);
    const countsDown = this.#playtest.variants.length > 1 || left <= 60;
    const shown = countsDown ? left : Math.floor(seconds);
    Object.assign(find('#clock'), {
      textContent: `${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, '0')}${countsDown ? ' left' : ''}`,
      className: left <= 10 ? 'short' : '',
    });
    find('#falls').textContent = falls > 0 ? counted(falls, 'fall') : '';
    find('#prompt').hidden = !controls?.locksPointer || controls.pad !== null || document.pointerLockElement !== null;

    const eye = this.#stage.camera.position;
    /** @type {DOMRect[]} */
    const taken = [];
    const away = (/** @type {Vector3} */ point) => point.distanceTo(hero.position);
    const goals = this.#stage.scenery.list.goals.map((at) => new Vector3().fromArray(at));
    const [goal = null] = goals.sort((a, b) => away(a) - away(b));
    if (goal) this.#goal.textContent = `Goal, ${Math.round(away(goal))} m`;
    this.#place(this.#goal, goal, taken);
    const places = this.#labels.map(({ chip, place }) => ({ chip, point: place() }));
    for (const { chip, point } of places.sort((a, b) => a.point.distanceTo(eye) - b.point.distanceTo(eye))) {
      const nearness = Math.min((42 - point.distanceTo(eye)) / 6, 1);
      this.#place(chip, nearness > 0 && !world.cast(eye, point.clone().setY(point.y + 0.5)) ? point : null, taken);
      chip.style.opacity = String(nearness);
    }
    this.#place(this.#target, variant.usesPoint ? target : null, []);
  }

  /** @param {HTMLElement} chip @param {Vector3 | null} point @param {DOMRect[]} taken by nearer ones */
  #place(chip, point, taken) {
    const seen = point && this.#stage.project(point);
    chip.hidden = !seen;
    if (!seen) return;
    chip.style.transform = `translate(${(1 + seen.x) * innerWidth / 2}px, ${(1 - seen.y) * innerHeight / 2}px)`;
    const own = chip.getBoundingClientRect();
    chip.hidden = taken.some((it) =>
      it.left < own.right && own.left < it.right && it.top < own.bottom && own.top < it.bottom);
    if (!chip.hidden) taken.push(own);
  }
}
