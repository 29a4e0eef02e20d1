import { DoubleSide, Mesh } from 'three';
import { gridMaterial } from './grid-material.js';
import { View } from './view.js';

/** @import { Object3D } from 'three' */

/** Gives plain colours a grid, so that speeds and heights can be read. @param {Object3D} part */
function dress(part) {
  if (!(part instanceof Mesh) || part.material.transparent) return;
  Object.assign(part, { castShadow: true, receiveShadow: true });
  const { map, vertexColors, color } = part.material;
  if (!map && !vertexColors) part.material = gridMaterial(`#${color.getHexString()}`, DoubleSide);
}

/** Draws the level, the character and the agents. */
export class Stage {
  /** The preset's. @type {{color?: string, radius?: number}[]} */
  groups = [];
  #model;

  /** @param {HTMLCanvasElement} canvas @param {Object3D} scenery @param {Object3D} model */
  constructor(canvas, scenery, model) {
    this.#model = model;
    scenery.traverse(dress);
    this.view = new View(canvas);
    this.view.scene.add(scenery, model);
  }

  /** @param {import('../feelbench/index.js').Crowd} crowd */
  draw(crowd) {
    this.view.placeCones(crowd.agents, crowd, ({ group }) => this.groups[group]);
    this.view.draw(this.#model.position);
  }
}
