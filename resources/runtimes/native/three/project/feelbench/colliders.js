import { Box3, InstancedMesh, Matrix4, Mesh, Quaternion, Vector3 } from 'three';
import { Struct, point } from './kernel.js';

/**
 * @typedef {object} ColliderOptions
 * @property {'mesh' | 'box' | 'hull'} [shape] Each mesh's triangles (the default), its box, or the hull of its points.
 * @property {boolean} [movable] It is read on every tick, and carries what stands on it. Its scale must stay the same.
 * @property {boolean} [ground] Whether a jump's ground ray counts it.
 */

const MOVABLE = 1;
const NOT_GROUND = 2;

/** Where a mesh, or one instance of it, is. @param {Mesh} mesh @param {number} instance */
function matrixOf(mesh, instance) {
  const matrix = new Matrix4();
  mesh.updateWorldMatrix(true, false);
  if (mesh instanceof InstancedMesh) mesh.getMatrixAt(instance, matrix);
  return matrix.premultiply(mesh.matrixWorld);
}

/** @param {Matrix4} matrix @param {Vector3} center of the shape, in its unscaled frame */
function poseOf(matrix, center) {
  const pose = { position: new Vector3(), rotation: new Quaternion() };
  matrix.decompose(pose.position, pose.rotation, new Vector3());
  pose.position.add(center.clone().applyQuaternion(pose.rotation.normalize()));
  return pose;
}

/** The kernel's copy of a mesh. */
class Collider {
  #kernel;
  #instance;
  #center = new Vector3();

  /**
   * @param {import('./kernel.js').Kernel} kernel @param {Mesh} mesh @param {number} instance
   * @param {ColliderOptions} options
   */
  constructor(kernel, mesh, instance, { shape: kind = 'mesh', movable = false, ground = true }) {
    this.#kernel = kernel;
    this.#instance = instance;
    this.mesh = mesh;
    this.movable = movable;
    const matrix = matrixOf(mesh, instance);
    const { position, rotation } = poseOf(matrix, this.#center);
    const shape = this.#makeShape(kind, new Matrix4().compose(position, rotation, new Vector3(1, 1, 1)).invert()
      .multiply(matrix));
    const flags = (movable ? MOVABLE : 0) | (ground ? 0 : NOT_GROUND);
    this.id = kernel.make('collider_create', new Struct('collider', { shape, flags, ...poseOf(matrix, this.#center) }));
    kernel.call('remove', shape);
  }

  /** @param {'collider_move' | 'collider_teleport'} call */
  follow(call) {
    this.#kernel.call(call, this.id, new Struct('pose', poseOf(matrixOf(this.mesh, this.#instance), this.#center)));
  }

  /** @param {string} kind @param {Matrix4} stretch the scale and shear, which a pose cannot hold */
  #makeShape(kind, stretch) {
    const { index, attributes: { position } } = this.mesh.geometry;
    const points = new Float32Array(3 * position.count);
    const corner = new Vector3();
    for (let at = 0; at < position.count; at++) {
      corner.fromBufferAttribute(position, at).applyMatrix4(stretch).toArray(points, 3 * at);
    }
    if (kind === 'hull') return this.#kernel.make('shape_hull', points, position.count);
    if (kind === 'box') {
      const box = new Box3().setFromArray(points);
      box.getCenter(this.#center);
      return this.#kernel.make('shape_box', point(box.getSize(corner).max(new Vector3(0.001, 0.001, 0.001))));
    }
    if (kind !== 'mesh') throw new TypeError(`there is no shape '${kind}'; choose mesh, box or hull`);
    const indices = index ? Uint32Array.from(index.array) : Uint32Array.from({ length: position.count }, (_, at) => at);
    if (stretch.determinant() < 0) indices.reverse();
    return this.#kernel.make('shape_mesh', points, position.count, indices, Math.floor(indices.length / 3));
  }
}

/** The meshes that are solid in a world. */
export class Colliders {
  #kernel;
  /** @type {Map<import('three').Object3D, Collider[]>} */
  #byRoot = new Map();
  /** @type {Map<number, Collider>} */
  #byId = new Map();
  /** @type {Set<Collider>} */
  #movable = new Set();

  /** @param {import('./kernel.js').Kernel} kernel */
  constructor(kernel) {
    this.#kernel = kernel;
  }

  /** @param {import('three').Object3D} root @param {ColliderOptions} options */
  add(root, options) {
    const unknown = Object.keys(options).find((key) => !['shape', 'movable', 'ground'].includes(key));
    if (unknown) throw new TypeError(`there is no option '${unknown}'; choose shape, movable or ground`);
    /** @type {Collider[]} */
    const made = [];
    try {
      root.traverse((mesh) => {
        if (!(mesh instanceof Mesh)) return;
        for (let instance = 0; instance < (mesh instanceof InstancedMesh ? mesh.count : 1); instance++) {
          made.push(new Collider(this.#kernel, mesh, instance, options));
        }
      });
    } catch (error) {
      for (const collider of made) this.#kernel.call('remove', collider.id);
      throw error;
    }
    this.remove(root);
    this.#byRoot.set(root, made);
    for (const collider of made) {
      this.#byId.set(collider.id, collider);
      if (collider.movable) this.#movable.add(collider);
    }
  }

  /** @param {import('three').Object3D} root */
  remove(root) {
    for (const collider of this.#byRoot.get(root) ?? []) {
      this.#kernel.call('remove', collider.id);
      this.#byId.delete(collider.id);
      this.#movable.delete(collider);
    }
    this.#byRoot.delete(root);
  }

  /** @param {import('three').Object3D} root */
  teleport(root) {
    for (const collider of this.#byRoot.get(root) ?? []) collider.follow('collider_teleport');
  }

  follow() {
    for (const collider of this.#movable) collider.follow('collider_move');
  }

  /** @param {number} id */
  meshOf(id) {
    return this.#byId.get(id)?.mesh ?? null;
  }
}
