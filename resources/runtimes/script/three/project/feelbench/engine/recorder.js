import { ZERO } from '../core/maths.js';

/** @import { Vec } from '../core/maths.js' */

/** @param {Vec} v */
const cells = ({ x, y, z }) => [x, y, z];

/** Records a game from its start, as the tape and the traces that Feelbench's `compare` and `fit` read. */
export class Recorder {
  #tape = ['time,move_x,move_y,look_x,look_y,zoom,jump,run,dash,crouch,target_x,target_z,cursor_x,cursor_z'];
  #trace = ['time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance'];
  #agents = ['time,agent,x,y,z,vx,vy,vz,yaw'];
  #lastInput = '';
  #time = 0;
  #game;
  #origin;

  /** @param {import('./game.js').Game} game before its first tick @param {Vec} origin added to every position */
  constructor(game, origin = ZERO) {
    this.#game = game;
    this.#origin = origin;
    this.#addState();
  }

  /** Call it after each tick, with that tick's input. @param {import('../core/input.js').Input} input */
  add({ moveX, moveY, lookX, lookY, zoom, jump, run, dash, crouch, target, cursor }) {
    const places = [target, cursor].map((place) => place.plus(this.#origin)).flatMap(({ x, z }) => [x, z]);
    const row = [moveX, moveY, lookX, lookY, zoom, jump, run, dash, crouch, ...places].map(Number).join();
    if (row !== this.#lastInput) this.#tape.push(`${this.#time},${row}`);
    this.#lastInput = row;
    this.#time = this.#game.tick / this.#game.preset.tick_rate;
    this.#addState();
  }

  tapeText() {
    return `${this.#tape.join('\n')}\n${this.#time},${this.#lastInput}\n`;
  }

  traceText() {
    return `${this.#trace.join('\n')}\n`;
  }

  agentsText() {
    return `${this.#agents.join('\n')}\n`;
  }

  #addState() {
    const { player, camera: { view }, crowd } = this.#game;
    const place = (/** @type {Vec} */ at) => cells(at.plus(this.#origin));
    this.#trace.push([
      this.#time, ...place(player.position), ...cells(player.velocity), player.velocity.flat().length(), player.yaw,
      player.ground ? 1 : 0, player.mode, ...place(view.eye), view.yaw, view.pitch, view.distance,
    ].join());
    for (const [number, agent] of crowd.agents.entries()) {
      this.#agents.push([this.#time, number, ...place(agent.position), ...cells(agent.velocity), agent.yaw].join());
    }
  }
}
