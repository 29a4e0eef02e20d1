// The little of WebGL 2 that it takes to run the window's shaders.

/** @import { Files } from './files.js' */
/** @typedef {Record<string, number | Float32Array | number[]>} Uniforms */
/** @typedef {Record<string, number>} Layout How many floats each attribute has, in order. */

/** The window gives these attributes by name. Here each has one place in every program. */
const PLACES = [
  'position corner', 'normal', 'color', 'uv metres', 'edges bones', 'weights ripple', 'part creases', 'feet',
  'build',
].flatMap((names, place) => names.split(' ').map((name) => /** @type {const} */ ([name, place])));

/** @param {string} name */
export const placeOf = (name) => PLACES.find(([known]) => known === name)?.[1] ?? -1;

/** One pair of files of resources/shaders. */
export class Program {
  #gl;
  #program;
  /** @type {{name: string, set: (value: any) => void}[]} */
  #uniforms = [];

  /** @param {WebGL2RenderingContext} gl @param {Files} files @param {string} name @param {number} joints the most */
  constructor(gl, files, name, joints) {
    this.#gl = gl;
    const program = this.#program = gl.createProgram();
    /** @type {[string, string, number][]} */
    const stages = [['VERTEX', 'vert', gl.VERTEX_SHADER], ['FRAGMENT', 'frag', gl.FRAGMENT_SHADER]];
    let log = '';
    for (const [stage, extension, type] of stages) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      // The window cuts a model into pieces of few joints. A block holds them all.
      const source = files.text(`shaders/${name}.${extension}`)
        .replace(/uniform mat4 joints\[\d+\];/, `layout(std140) uniform Joints { mat4 joints[${joints}]; };`);
      gl.shaderSource(shader,
        `#version 300 es\nprecision highp float;\n#define ${stage}\n${files.text('shaders/common.glsl')}${source}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      log += gl.getShaderInfoLog(shader);
    }
    for (const [attribute, place] of PLACES) gl.bindAttribLocation(program, place, attribute);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(`The graphics card cannot draw it (${name}: ${log}${gl.getProgramInfoLog(program)}).`);
    }
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const { name: uniform, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
      const at = gl.getUniformLocation(program, uniform);
      /** @type {Record<number, (value: any) => void>} */
      const setters = {
        [gl.FLOAT]: (value) => gl.uniform1f(at, value),
        [gl.FLOAT_VEC2]: (value) => gl.uniform2fv(at, value),
        [gl.FLOAT_VEC3]: (value) => gl.uniform3fv(at, value),
        [gl.FLOAT_VEC4]: (value) => gl.uniform4fv(at, value),
        [gl.FLOAT_MAT4]: (value) => gl.uniformMatrix4fv(at, false, value),
      };
      this.#uniforms.push({ name: uniform, set: setters[type] });
    }
  }

  /** Those that are left out keep their values. @param {Uniforms} values */
  use(values) {
    this.#gl.useProgram(this.#program);
    for (const { name, set } of this.#uniforms) if (name in values) set(values[name]);
  }
}

/** Triangles, drawn once or for each of a list of instances. */
export class Batch {
  #gl;
  #array;
  #vertices;
  #instances;
  #count = 0;

  /**
   * @param {WebGL2RenderingContext} gl @param {Layout} layout @param {Float32Array} [vertices]
   * @param {Layout} [instance]
   */
  constructor(gl, layout, vertices = new Float32Array(), instance) {
    this.#gl = gl;
    gl.bindVertexArray(this.#array = gl.createVertexArray());
    this.#vertices = this.#addBuffer(layout, 0);
    this.#instances = instance && this.#addBuffer(instance, 1);
    this.set(vertices);
  }

  /** @param {Float32Array} vertices */
  set(vertices) {
    this.#count = this.#fill(this.#vertices, vertices);
    return this;
  }

  /** @param {number[]} [instances] */
  draw(instances = []) {
    const gl = this.#gl;
    const copies = this.#instances ? this.#fill(this.#instances, new Float32Array(instances)) : 1;
    gl.bindVertexArray(this.#array);
    if (this.#count * copies > 0) gl.drawArraysInstanced(gl.TRIANGLES, 0, this.#count, copies);
  }

  /** @param {Layout} layout @param {number} divisor */
  #addBuffer(layout, divisor) {
    const gl = this.#gl;
    const buffer = gl.createBuffer();
    const floats = Object.values(layout).reduce((sum, size) => sum + size);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    let offset = 0;
    for (const [name, size] of Object.entries(layout)) {
      gl.enableVertexAttribArray(placeOf(name));
      gl.vertexAttribPointer(placeOf(name), size, gl.FLOAT, false, 4 * floats, 4 * offset);
      gl.vertexAttribDivisor(placeOf(name), divisor);
      offset += size;
    }
    return { buffer, floats };
  }

  /** @param {{buffer: WebGLBuffer, floats: number}} target @param {Float32Array} data */
  #fill({ buffer, floats }, data) {
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, buffer);
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, data, this.#gl.DYNAMIC_DRAW);
    return data.length / floats;
  }
}
