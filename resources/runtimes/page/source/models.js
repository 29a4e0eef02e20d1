import { Mesh, SkinnedMesh } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { placeOf } from './gl.js';

/** @import { BufferGeometry, MeshStandardMaterial, Object3D, Texture } from 'three' */
/** @import { GLTF } from 'three/addons/loaders/GLTFLoader.js' */
/** @import { Program } from './gl.js' */

/** By the shaders' names. */
const ATTRIBUTES = {
  position: 'position', normal: 'normal', uv: 'uv', color: 'color', bones: 'skinIndex', weights: 'skinWeight',
};
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** @param {Uint8Array<ArrayBuffer>} glb @returns {Promise<GLTF>} */
export function loadModel(glb) {
  // Debian's loader is older than glTF's extension for WebP, but it can use such an image as an ordinary one.
  const json = glb.subarray(20, 20 + new DataView(glb.buffer).getUint32(12, true));
  new TextEncoder().encodeInto(new TextDecoder().decode(json).replace(
    /"extensions":\{"EXT_texture_webp":\{("source":\d+)\}\}/g, (all, source) => source.padEnd(all.length)), json);
  return new Promise((resolve, reject) => new GLTFLoader().parse(glb.buffer, '', resolve, reject));
}

/** @param {Object3D} object */
export function jointCount(object) {
  let most = 1;
  object.traverse((part) => (most = Math.max(most, part instanceof SkinnedMesh ? part.skeleton.bones.length : 0)));
  return most;
}

/** Draws what three.js has loaded and posed. */
export class ModelPainter {
  #gl;
  /** @type {Map<BufferGeometry, WebGLVertexArrayObject>} */
  #arrays = new Map();
  /** @type {Map<Texture | null, WebGLTexture>} */
  #textures = new Map();

  /** @param {WebGL2RenderingContext} gl @param {number} joints the most that a model has */
  constructor(gl, joints) {
    this.#gl = gl;
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, 64 * joints, gl.DYNAMIC_DRAW);
  }

  /** @param {Program} program 'model' or 'still_model' @param {Object3D} object */
  draw(program, object) {
    const gl = this.#gl;
    object.updateMatrixWorld(true);
    gl.vertexAttrib4f(placeOf('color'), 1, 1, 1, 1);
    gl.vertexAttribI4ui(placeOf('bones'), 0, 0, 0, 0);
    gl.vertexAttrib4f(placeOf('weights'), 1, 0, 0, 0);
    object.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const { color, map, alphaTest } = /** @type {MeshStandardMaterial} */ (part.material);
      const skeleton = part instanceof SkinnedMesh ? part.skeleton : null;
      skeleton?.update();
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, skeleton?.boneMatrices ?? new Float32Array(IDENTITY));
      program.use({
        placement: skeleton ? IDENTITY : part.matrixWorld.elements, base_color: [...color.toArray(), alphaTest || -1],
      });
      gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(map) ?? this.#addTexture(map));
      gl.bindVertexArray(this.#arrays.get(part.geometry) ?? this.#addArray(part.geometry));
      gl.drawElements(gl.TRIANGLES, part.geometry.index.count, gl.UNSIGNED_INT, 0);
    });
  }

  /** @param {BufferGeometry} geometry */
  #addArray(geometry) {
    const gl = this.#gl;
    const array = gl.createVertexArray();
    const fill = (/** @type {number} */ target, /** @type {ArrayBufferView | undefined} */ data) => {
      gl.bindBuffer(target, gl.createBuffer());
      gl.bufferData(target, data ?? null, gl.STATIC_DRAW);
    };
    gl.bindVertexArray(array);
    fill(gl.ELEMENT_ARRAY_BUFFER, geometry.index?.array);
    for (const [name, known] of Object.entries(ATTRIBUTES)) {
      const attribute = geometry.attributes[known];
      if (!attribute) continue;
      fill(gl.ARRAY_BUFFER, attribute.array);
      gl.enableVertexAttribArray(placeOf(name));
      if (name === 'bones') gl.vertexAttribIPointer(placeOf(name), 4, gl.UNSIGNED_SHORT, 0, 0);
      else gl.vertexAttribPointer(placeOf(name), attribute.itemSize, gl.FLOAT, false, 0, 0);
    }
    this.#arrays.set(geometry, array);
    return array;
  }

  /** @param {Texture | null} map */
  #addTexture(map) {
    const gl = this.#gl;
    const texture = gl.createTexture();
    const image = /** @type {TexImageSource} */ (map?.image ?? new ImageData(new Uint8ClampedArray(4).fill(255), 1));
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    this.#textures.set(map, texture);
    return texture;
  }
}
