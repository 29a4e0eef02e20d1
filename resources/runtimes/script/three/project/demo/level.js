import {
  BoxGeometry, BufferGeometry, CylinderGeometry, DoubleSide, Float32BufferAttribute, FrontSide, Group, MathUtils, Mesh,
} from 'three';
import { Vec, World } from '../feelbench/index.js';
import { gridMaterial } from './grid-material.js';

/**
 * @typedef {object} SolidData
 * @property {number[]} center
 * @property {number[]} rotation
 * @property {boolean} ground
 * @property {string} color
 * @property {{offset: number[], period: number, spin: number}} [motion]
 * @property {{center: number[], size: number[]}[]} [boxes]
 * @property {{radius: number, height: number}} [cylinder]
 * @property {{convex: boolean, vertices: number[], indices: number[]}} [triangles]
 * @property {{of: number, scale: number}} [copy] Stands for the triangles of another solid.
 */

/**
 * What scene.json holds.
 * @typedef {{origin: number[], spawn: {position: number[], yaw: number}, kill_height: number, agent_spawns: number[][],
 *   obstacles: {center: number[], radius: number, bottom?: number, top?: number}[], solids: SolidData[],
 *   props: {center: number[], rotation: number[], size: number[]}[]}} SceneData
 */

const SOLID_COLOR = '#a9b0ba';
const PROP_COLOR = '#c99a5b';

/** Copies share one geometry. @type {WeakMap<object, BufferGeometry>} */
const geometries = new WeakMap();

/** @param {SolidData} solid */
function meshesOf({ boxes = [], cylinder, triangles, copy, color }) {
  const material = gridMaterial(color || SOLID_COLOR, triangles?.convex === false ? DoubleSide : FrontSide);
  if (cylinder) {
    const { radius, height } = cylinder;
    return [new Mesh(new CylinderGeometry(radius, radius, height, 64), material)];
  }
  if (triangles) {
    const geometry = geometries.get(triangles) ?? new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(triangles.vertices, 3)).setIndex(triangles.indices);
    geometries.set(triangles, geometry);
    const mesh = new Mesh(geometry, material);
    mesh.scale.setScalar(copy?.scale ?? 1);
    return [mesh];
  }
  return boxes.map(({ center, size }) => {
    const mesh = new Mesh(new BoxGeometry(...size), material);
    mesh.position.fromArray(center);
    return mesh;
  });
}

/** @param {Group} group @param {SolidData} solid @param {number} time */
function placeSolid(group, { center, rotation, motion = { offset: [0, 0, 0], period: 1, spin: 0 } }, time) {
  const out = (1 - Math.cos(2 * Math.PI * time / motion.period)) / 2;
  const [x, y, z] = [rotation[0], rotation[1] + motion.spin * time, rotation[2]].map(MathUtils.degToRad);
  group.position.copy(Vec.fromArray(center).plusScaled(Vec.fromArray(motion.offset), out));
  group.rotation.set(x, y, z, 'YXZ');
}

/** The exported level, as meshes to draw and a World to collide with. */
export class Level {
  root = new Group();
  world = new World();
  /** @type {{group: Group, solid: SolidData}[]} */
  #moving = [];

  /** @param {SceneData} data */
  constructor(data) {
    /** Feelbench's coordinates of this scene's (0, 0, 0). */
    this.origin = Vec.fromArray(data.origin);
    this.world.spawn = { position: Vec.fromArray(data.spawn.position), yaw: data.spawn.yaw };
    this.world.killHeight = data.kill_height;
    this.world.agentSpawns = data.agent_spawns.map(Vec.fromArray);
    this.world.obstacles = data.obstacles.map((disc) => ({ ...disc, center: Vec.fromArray(disc.center) }));
    for (const solid of data.solids) {
      this.#add(solid.copy ? { ...solid, triangles: data.solids[solid.copy.of].triangles } : solid);
    }
    for (const { center, rotation, size } of data.props) {
      this.#add({ center, rotation, ground: true, color: PROP_COLOR, boxes: [{ center: [0, 0, 0], size }] }, true);
    }
  }

  /** Puts the moving solids where they are at `time`. @param {number} time */
  moveTo(time) {
    for (const { group, solid } of this.#moving) placeSolid(group, solid, time);
  }

  /** @param {SolidData} solid */
  #add(solid, prop = false) {
    const group = new Group();
    for (const mesh of meshesOf(solid)) {
      mesh.castShadow = true;
      mesh.receiveShadow = true;
      group.add(mesh);
    }
    placeSolid(group, solid, 0);
    this.root.add(group);
    this.world.add(group, { ground: solid.ground, prop });
    if (solid.motion) this.#moving.push({ group, solid });
  }
}
