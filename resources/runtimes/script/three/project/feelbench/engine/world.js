import { Box3, DoubleSide, Matrix4, Mesh, Ray, Vector3 } from 'three';
import { ExtendedTriangle, MeshBVH } from 'three-mesh-bvh';
import { Vec, wrapDegrees, yawOf } from '../core/maths.js';
import { Nearby } from './nearby.js';

/** @import { Face } from './nearby.js' */

/** @type {WeakMap<import('three').BufferGeometry, MeshBVH>} */
const trees = new WeakMap();
const point = new Vector3();
const localBox = new Box3();

/** @param {Matrix4} matrix */
const yawOfMatrix = ({ elements }) => yawOf(new Vec(-elements[8], 0, -elements[10]));

/** One mesh that bodies collide with. Its triangles block from the front only, unless its material is DoubleSide. */
export class Solid {
  /** Whether it moved in the last tick. */
  moves = false;
  /** Whether it has ever moved. */
  hasMoved = false;
  bounds = new Box3();
  #matrix = new Matrix4();
  #inverse = new Matrix4();
  /** Takes a point from where the mesh stood a tick ago to where it stands now. */
  #travel = new Matrix4();
  /** The triangles met so far, in world space. @type {Map<number, Face>} */
  #faces = new Map();
  #tree;

  /** @param {Mesh} mesh @param {boolean} ground @param {boolean} prop */
  constructor(mesh, ground, prop) {
    this.mesh = mesh;
    this.ground = ground;
    this.prop = prop;
    this.twoSided = [mesh.material].flat().some((material) => material.side === DoubleSide);
    this.round = mesh.geometry.type === 'CylinderGeometry';
    this.#tree = trees.get(mesh.geometry) ?? new MeshBVH(mesh.geometry, { indirect: true });
    trees.set(mesh.geometry, this.#tree);
    mesh.updateWorldMatrix(true, false);
    this.#takePose();
  }

  isOutOfDate() {
    this.mesh.updateWorldMatrix(true, false);
    return !this.mesh.matrixWorld.equals(this.#matrix);
  }

  update() {
    this.moves = this.isOutOfDate();
    if (!this.moves) return;
    this.hasMoved = true;
    this.#travel.multiplyMatrices(this.mesh.matrixWorld, this.#inverse);
    this.#takePose();
  }

  /** How far the last tick carried a point that rides on it. @param {Vec} at */
  carry(at) {
    return Vec.from(point.copy(at).applyMatrix4(this.#travel)).minus(at);
  }

  /** How many degrees the last tick turned it. */
  turn() {
    return wrapDegrees(yawOfMatrix(this.#travel));
  }

  /** @param {Vec} at */
  contains(at) {
    if (this.twoSided || !this.bounds.containsPoint(point.copy(at))) return false;
    const upward = new Ray(point.clone(), new Vector3(0, 1, 0)).applyMatrix4(this.#inverse);
    const normal = this.#tree.raycastFirst(upward, DoubleSide)?.face?.normal;
    return normal !== undefined && normal.dot(upward.direction) > 0;
  }

  /** Adds its triangles that meet `box`, in world space. @param {Box3} box @param {Face[]} faces */
  gather(box, faces) {
    localBox.copy(box).applyMatrix4(this.#inverse);
    this.#tree.shapecast({
      intersectsBounds: (bounds) => bounds.intersectsBox(localBox),
      intersectsTriangle: (triangle, index) => {
        if (!localBox.intersectsTriangle(triangle)) return;
        const face = this.#faces.get(index) ?? this.#faceOf(triangle);
        this.#faces.set(index, face);
        if (!face.normal.isZero()) faces.push(face);
      },
    });
  }

  /** @param {import('three').Triangle} triangle @returns {Face} */
  #faceOf({ a, b, c }) {
    const shape = new ExtendedTriangle(...[a, b, c].map((corner) => corner.clone().applyMatrix4(this.#matrix)));
    const normal = Vec.from(shape.getNormal(point)).times(Math.sign(this.#matrix.determinant()));
    return { shape, normal, solid: this };
  }

  #takePose() {
    this.#faces.clear();
    this.#matrix.copy(this.mesh.matrixWorld);
    this.#inverse.copy(this.#matrix).invert();
    this.#tree.getBoundingBox(this.bounds).applyMatrix4(this.#matrix);
  }
}

/** The level: meshes of your scene, searched with three-mesh-bvh. */
export class World {
  /** @type {import('../core/troop.js').Spawn} */
  spawn = { position: new Vec(0, 0, 0), yaw: 0 };
  /** Where the first agents start. The rest are scattered. @type {Vec[]} */
  agentSpawns = [];
  /** What agents steer round and hide behind. @type {import('../core/vehicle.js').Disc[]} */
  obstacles = [];
  /** What falls below this respawns. */
  killHeight = -50;
  /** @type {Solid[]} */
  #solids = [];
  /** The games that have seen the last update. */
  #readers = new WeakSet();

  /**
   * Makes every mesh in `object` solid. One that you move between ticks carries what stands on it.
   * @param {import('three').Object3D} object
   * @param {{ground?: boolean, prop?: boolean}} [options] A jump's ray finds only ground. A prop stops characters,
   *   and lets the camera and light agents through.
   */
  add(object, { ground = true, prop = false } = {}) {
    object.traverse((child) => {
      if (child instanceof Mesh) this.#solids.push(new Solid(child, ground, prop));
    });
  }

  /** @param {import('three').Object3D} object */
  remove(object) {
    const gone = new Set();
    object.traverse((child) => gone.add(child));
    this.#solids = this.#solids.filter((solid) => !gone.has(solid.mesh));
  }

  /**
   * Reads where the meshes now stand. Each Game calls it once a tick, and all of them see the same moves.
   * @param {object} [game] who asks
   */
  update(game) {
    const sameTick = game && !this.#readers.has(game) && !this.#solids.some((solid) => solid.isOutOfDate());
    if (!sameTick) this.#readers = new WeakSet();
    if (game) this.#readers.add(game);
    if (sameTick) return;
    for (const solid of this.#solids) solid.update();
  }

  /**
   * The triangles within `margin` of the box that two points span.
   * @param {Vec} from @param {Vec} to @param {number} margin @param {(solid: Solid) => boolean} counts
   */
  near(from, to, margin, counts = (solid) => !solid.prop) {
    const box = new Box3().expandByPoint(point.copy(from)).expandByPoint(point.copy(to)).expandByScalar(margin + 1e-3);
    /** @type {Face[]} */
    const faces = [];
    for (const solid of this.#solids) {
      if (solid.bounds.intersectsBox(box) && counts(solid)) solid.gather(box, faces);
    }
    return new Nearby(faces);
  }

  /** The first thing that a sphere meets on its way. With no radius, it is a ray. @param {Vec} from @param {Vec} to */
  cast(from, to, radius = 0) {
    return this.near(from, to, radius).sweep({ base: from, length: 0, radius }, to.minus(from));
  }

  /** Whether a point is within a closed, one-sided mesh, where no triangle need be near. @param {Vec} at */
  contains(at) {
    return this.#solids.some((solid) => !solid.prop && solid.contains(at));
  }

  /** What a sphere is deepest inside. @param {Vec} center @param {number} radius */
  overlap(center, radius) {
    return this.near(center, center, radius).deepest({ base: center, length: 0, radius });
  }
}
