import { BoxGeometry, CapsuleGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import { Vec, capsuleHeight } from '../feelbench/index.js';
import { View } from './view.js';

/** @import { Game } from '../feelbench/index.js' */

/** Draws a game: the level, a capsule for the player, and the agents. */
export class Stage {
  #player = new Group();
  #skin = new MeshLambertMaterial({ color: '#3d7fd9', transparent: true });
  #visor = new MeshLambertMaterial({ color: '#f4f7fb', transparent: true });
  #view;
  #level;

  /** @param {HTMLCanvasElement} canvas @param {import('./level.js').Level} level @param {Game} game */
  constructor(canvas, level, game) {
    this.#level = level;
    this.#buildPlayer(game.preset.body);
    this.#view = new View(canvas);
    this.#view.scene.add(level.root, this.#player);
  }

  /** @param {Game} game */
  draw(game) {
    this.#level.moveTo(game.shownTime);
    game.aim(this.#view.camera);
    game.pose(this.#player, game.player);
    const { body } = game.preset;
    this.#player.scale.y = capsuleHeight(body, game.player.crouched) / capsuleHeight(body, false);
    this.#skin.opacity = game.camera.view.opacity;
    this.#visor.opacity = game.camera.view.opacity;
    this.#view.placeCones(game.crowd.agents, game, ({ group }) => group);
    this.#view.draw(this.#player.position);
  }

  /** The place on the level under the mouse, or mid-screen while that is captured. @param {MouseEvent} event */
  groundUnder(event) {
    const [hit] = this.#view.rayUnder(event).intersectObject(this.#level.root);
    return hit ? Vec.from(hit.point).flat() : null;
  }

  /** @param {Game['preset']['body']} body */
  #buildPlayer(body) {
    const { radius } = body;
    const height = capsuleHeight(body, false);
    const trunk = new Mesh(new CapsuleGeometry(radius, height - 2 * radius, 8, 24), this.#skin);
    trunk.position.y = height / 2;
    trunk.castShadow = true;
    const visor = new Mesh(new BoxGeometry(1.4 * radius, 0.4 * radius, radius), this.#visor);
    visor.position.set(0, height - radius, -0.6 * radius);
    this.#player.add(trunk, visor);
  }
}
