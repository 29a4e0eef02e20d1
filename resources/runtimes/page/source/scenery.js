import { Group, MathUtils, Vector3 } from 'three';
import { Batch } from './gl.js';
import { loadModel } from './models.js';

/** @import { Object3D } from 'three' */
/** @import { Files } from './files.js' */
/**
 * scenery.json, from core/playtest/page_scenery.cpp. Vertices and floors are measured from `origin`.
 * @typedef {object} SceneryList
 * @property {number[]} origin
 * @property {number[]} sun
 * @property {{horizon: number[], zenith: number[], grid: number[], player: number[], agents: number[][]}} colors
 * @property {{top: number[], half: number[], yaw: number}[]} floors
 * @property {{index: number, moves: boolean, position: number[], rotation: number[], model?: number}[]} solids
 * @property {{text: string, at: number[], solid: number}[]} labels
 * @property {number[][]} goals
 */

const SURFACE = { position: 3, normal: 3, color: 3, metres: 2, edges: 4 };
const SURFACE_FLOATS = 15;
const UP = new Vector3(0, 1, 0);

/** The level, as triangles to draw. */
export class Scenery {
  /** Holds the solids that the kernel moves and those that are models, with `origin` at zero. */
  root = new Group();
  /** @type {Object3D[]} */
  models = [];
  /** @type {{object: Object3D, vertices: Float32Array}[]} */
  #moving = [];

  /** @param {WebGL2RenderingContext} gl @param {Files} files */
  static async load(gl, files) {
    /** @type {SceneryList} */
    const list = files.json('scenery.json');
    const hasModels = list.solids.some(({ model }) => model !== undefined);
    return new Scenery(gl, files, list, hasModels ? (await loadModel(files.bytes('scenery/models.glb'))).scene : null);
  }

  /**
   * @param {WebGL2RenderingContext} gl @param {Files} files @param {SceneryList} list
   * @param {Object3D | null} models
   */
  constructor(gl, files, list, models) {
    this.list = list;
    this.origin = new Vector3().fromArray(list.origin);
    this.root.position.sub(this.origin);
    this.surfaces = [new Batch(gl, SURFACE, files.floats('scenery/surfaces')), new Batch(gl, SURFACE)];
    this.shadows = [new Batch(gl, { position: 3 }, files.floats('scenery/shadows')), new Batch(gl, { position: 3 })];
    this.glass = new Batch(gl, { position: 3, color: 4, ripple: 3 }, files.floats('scenery/glass'));
    /** @type {Map<number, Object3D>} */
    const objects = new Map();
    for (const { index, moves, position, rotation, model } of list.solids) {
      const object = models?.getObjectByName(`solid_${model}`) ?? new Group();
      object.name = `${moves ? 'moving' : 'still'}_${index}`;
      object.position.fromArray(position);
      object.quaternion.fromArray(rotation);
      this.root.add(object);
      objects.set(index, object);
      if (model === undefined) this.#moving.push({ object, vertices: files.floats(`scenery/${index}`) });
      else this.models.push(object);
    }
    this.labels = list.labels.map(({ text, at, solid }) => {
      const carrier = objects.get(solid)?.position ?? new Vector3();
      const offset = new Vector3().fromArray(at).sub(carrier);
      return { text, place: () => offset.clone().add(carrier) };
    });
  }

  /** Call it once the solids that move are in their places. */
  update() {
    if (this.#moving.length === 0) return;
    this.root.updateMatrixWorld(true);
    const surfaces = new Float32Array(this.#moving.reduce((sum, { vertices }) => sum + vertices.length, 0));
    /** @type {number[]} */
    const shadows = [];
    const sun = new Vector3().fromArray(this.list.sun);
    const [point, normal] = [new Vector3(), new Vector3()];
    let end = 0;
    for (const { object, vertices } of this.#moving) {
      surfaces.set(vertices, end);
      for (const last = end + vertices.length; end < last; end += SURFACE_FLOATS) {
        point.fromArray(surfaces, end).applyMatrix4(object.matrixWorld).toArray(surfaces, end);
        normal.fromArray(surfaces, end + 3).applyQuaternion(object.quaternion).toArray(surfaces, end + 3);
      }
    }
    for (const floor of this.list.floors) {
      const top = new Vector3().fromArray(floor.top);
      for (let start = 0; start < end; start += 3 * SURFACE_FLOATS) {
        const corners = [0, 1, 2].map((at) => new Vector3().fromArray(surfaces, start + at * SURFACE_FLOATS).sub(top));
        if (corners.every(({ y }) => y < 0.01)) continue;
        for (const corner of corners) {
          corner.addScaledVector(sun, -Math.max(corner.y, 0) / sun.y).applyAxisAngle(UP, -floor.yaw);
          const [halfX, , halfZ] = floor.half;
          corner.set(MathUtils.clamp(corner.x, -halfX, halfX), 0, MathUtils.clamp(corner.z, -halfZ, halfZ));
          shadows.push(...corner.applyAxisAngle(UP, floor.yaw).add(top).toArray());
        }
      }
    }
    this.surfaces[1].set(surfaces);
    this.shadows[1].set(new Float32Array(shadows));
  }
}
