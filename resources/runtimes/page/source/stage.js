import { Group, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { CharacterModel } from '../../native/three/project/feelbench/index.js';
import { agentsToDraw } from './agents.js';
import { Batch, Program } from './gl.js';
import { ModelPainter, jointCount, loadModel } from './models.js';
import { Scenery } from './scenery.js';

/** @import { Files, Playtest } from './files.js' */
/** @import { Take } from './take.js' */

const SHADERS = ['surface', 'still_model', 'model', 'placeholder', 'sky', 'blob', 'shadow', 'volume'];
const QUAD = new Float32Array([-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1]);
/** A dense screen is drawn with fewer, so that a laptop keeps its frame rate. */
const MOST_PIXELS = 2560 * 1440;

/** Draws a take as the window's view does, with the same shaders and in the same order. */
export class Stage {
  camera = new PerspectiveCamera(60, 1, 0.08, 6000);
  #gl;
  #canvas;
  #characters;
  #mannequin;
  #programs;
  #painter;
  #batches;
  /** The characters' parent, with the scenery's origin at zero. */
  #cast = new Group();
  /** @type {Take | null} */
  #take = null;

  /** @param {HTMLCanvasElement} canvas @param {Files} files @param {Playtest} playtest */
  static async load(canvas, files, playtest) {
    const gl = canvas.getContext('webgl2', { alpha: false, stencil: true, powerPreference: 'high-performance' });
    if (!gl) throw new Error('This browser has WebGL 2 turned off, or cannot use the graphics card.');
    /** @type {Map<string, CharacterModel>} */
    const characters = new Map();
    for (const { character } of [...playtest.variants, ...playtest.mannequin ? [playtest.mannequin] : []]) {
      if (!character || characters.has(character)) continue;
      const gltf = await loadModel(files.bytes(`${character}.glb`));
      characters.set(character, new CharacterModel(gltf, files.json(`${character}.json`)));
    }
    return new Stage(gl, files, await Scenery.load(gl, files), characters, playtest.mannequin);
  }

  /**
   * @param {WebGL2RenderingContext} gl @param {Files} files @param {Scenery} scenery
   * @param {Map<string, CharacterModel>} characters @param {Playtest['mannequin']} mannequin
   */
  constructor(gl, files, scenery, characters, mannequin) {
    this.#gl = gl;
    this.#canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.scenery = scenery;
    this.#characters = characters;
    this.#mannequin = mannequin;
    for (const model of characters.values()) this.#cast.add(model);
    this.#cast.position.sub(scenery.origin);
    this.#cast.updateMatrixWorld();
    scenery.root.updateMatrixWorld();
    const joints = jointCount(this.#cast);
    this.#programs = Object.fromEntries(SHADERS.map((name) => [name, new Program(gl, files, name, joints)]));
    this.#painter = new ModelPainter(gl, joints);
    const instance = { feet: 4, build: 2, color: 4 };
    const shape = { position: 3, normal: 3, part: 2 };
    this.#batches = {
      sky: new Batch(gl, { corner: 2 }, QUAD),
      blobs: new Batch(gl, { corner: 2 }, QUAD, instance),
      cones: new Batch(gl, shape, files.floats('scenery/cone'), instance),
      capsules: new Batch(gl, shape, files.floats('scenery/capsule'), instance),
    };
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.stencilFunc(gl.EQUAL, 0, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
  }

  /** @param {Take} take */
  draw(take) {
    const [gl, programs, batches, { scenery }] = [this.#gl, this.#programs, this.#batches, this];
    if (this.#take !== take) take.level.show(scenery.root);
    this.#take = take;
    take.level.update();
    scenery.update();
    this.#resize();
    take.camera.aim(this.camera);
    const uniforms = this.#uniforms(take);
    for (const program of Object.values(programs)) program.use(uniforms);
    const agents = agentsToDraw(take, scenery);

    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    gl.disable(gl.BLEND);
    gl.enable(gl.CULL_FACE);
    this.#drawBatches('surface', scenery.surfaces);
    this.#drawBatches('placeholder', [batches.cones], agents.cones);
    this.#drawBatches('placeholder', [batches.capsules], agents.capsules);
    gl.disable(gl.CULL_FACE);
    for (const model of scenery.models) this.#painter.draw(programs.still_model, model);
    for (const mannequin of agents.mannequins) this.#drawMannequin(mannequin);

    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.#drawBatches('sky', [batches.sky]);
    this.#drawBatches('blob', [batches.blobs], agents.shadows);
    gl.enable(gl.STENCIL_TEST);
    this.#drawBatches('shadow', scenery.shadows);
    gl.disable(gl.STENCIL_TEST);
    this.#drawHero(take);
    this.#drawBatches('volume', [scenery.glass]);
  }

  /** Where a point is in the view, from -1 to 1; or null if it is outside. @param {Vector3} point */
  project(point) {
    const seen = point.clone().project(this.camera);
    return Math.max(Math.abs(seen.x), Math.abs(seen.y), Math.abs(seen.z)) < 1 ? seen : null;
  }

  /** A captured mouse points at the middle. @param {MouseEvent} event @returns {[Vector3, Vector3]} */
  rayUnder({ offsetX, offsetY }) {
    const { clientWidth, clientHeight } = this.#canvas;
    const eye = this.camera.position.clone();
    const [x, y] = document.pointerLockElement ? [0.5, 0.5] : [offsetX / clientWidth, offsetY / clientHeight];
    const near = new Vector3(2 * x - 1, 1 - 2 * y, 0).unproject(this.camera);
    return [eye, near.sub(eye).setLength(1000).add(eye)];
  }

  /** @param {string} shader @param {Batch[]} batches @param {number[]} [instances] */
  #drawBatches(shader, batches, instances) {
    this.#programs[shader].use({});
    for (const batch of batches) batch.draw(instances);
  }

  /** @param {ReturnType<typeof agentsToDraw>['mannequins'][number]} mannequin */
  #drawMannequin({ character, tint, height }) {
    const model = this.#characters.get(this.#mannequin?.character ?? '');
    if (!model || !this.#mannequin) return;
    model.update(character);
    model.scale.multiplyScalar(height / this.#mannequin.height);
    this.#programs.model.use({ tint, look: [0, 1] });
    this.#painter.draw(this.#programs.model, model);
  }

  /** @param {Take} take */
  #drawHero({ variant, hero, camera }) {
    const gl = this.#gl;
    const { opacity } = camera.view;
    const model = this.#characters.get(variant.character);
    if (opacity <= 0) return;
    model?.update(hero);
    const body = new Group();
    hero.pose(body);
    const { origin, list } = this.scenery;
    const { radius, height } = hero.capsule;
    const feet = body.position.sub(origin).toArray();
    const capsule = [...feet, hero.yaw, radius, height - 2 * radius, ...list.colors.player, opacity];
    this.#programs.model.use({ tint: [0, 0, 0, 0], look: [0, opacity] });
    gl.depthMask(true);
    // Its depth goes first, so that only the outside of a faded body shows.
    for (const colors of opacity < 1 ? [false, true] : [true]) {
      gl.colorMask(colors, colors, colors, colors);
      if (model) this.#painter.draw(this.#programs.model, model);
      else this.#drawBatches('placeholder', [this.#batches.capsules], capsule);
    }
    gl.depthMask(false);
  }

  #resize() {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    const [width, height] = [clientWidth, clientHeight].map((length) => Math.max(Math.round(length * scale), 1));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#gl.viewport(0, 0, width, height);
    this.camera.aspect = width / height;
  }

  /** Those of common.glsl. @param {Take} take @returns {import('./gl.js').Uniforms} */
  #uniforms({ hero, world, camera: rig, variant }) {
    const { camera, scenery: { origin, list: { sun, colors } } } = this;
    camera.updateMatrixWorld(true);
    const view = new Matrix4().setPosition(origin).premultiply(camera.matrixWorldInverse);
    const half = Math.tan(camera.fov * Math.PI / 360);
    const body = new Group();
    hero.pose(body);
    const feet = body.position;
    const { radius, height } = hero.capsule;
    const ground = world.cast(feet.clone().setY(feet.y + 0.3), feet.clone().setY(feet.y - 100))?.point;
    const nearness = ground ? 1 / (1 + Math.max(feet.y - ground.y, 0) / 2) : 0;
    const [x, y, z] = feet.clone().sub(origin).toArray();
    return {
      view_projection: view.premultiply(camera.projectionMatrix).elements,
      screen_to_direction: new Matrix4().makeRotationFromQuaternion(camera.quaternion)
        .scale(new Vector3(half * camera.aspect, half, -1)).elements,
      eye: camera.position.clone().sub(origin).toArray(),
      sun, horizon_color: colors.horizon, zenith_color: colors.zenith, grid_color: colors.grid,
      phase: world.time % (2 * Math.PI),
      fog_distance: 170 + 4 * rig.view.distance,
      blob: [x, (ground ?? feet).y - origin.y, z, radius * (1.1 + 0.4 * nearness)],
      blob_fade: [y, 0.35 + 0.15 * nearness],
      hide_within: variant.firstPerson ? 2 * radius : 0,
      see_through: [x, y + 0.6 * height, z, variant.fadesOccluders ? 0.9 * height : 0],
    };
  }
}
