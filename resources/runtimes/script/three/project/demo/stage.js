import {
  BoxGeometry, CapsuleGeometry, Color, ConeGeometry, DirectionalLight, Fog, Group, HemisphereLight, InstancedMesh, Mesh,
  MeshLambertMaterial, Object3D, PerspectiveCamera, Raycaster, Scene, Vector2, Vector3, WebGLRenderer,
} from 'three';
import { Vec, capsuleHeight } from '../feelbench/index.js';

/** @import { Game } from '../feelbench/index.js' */

const SKY = '#b9d3ea';
const SUN_OFFSET = new Vector3(8, 30, 12);
const SHADOW_SPAN = 24;
/** @type {Record<string, string>} */
const AGENT_COLORS = {
  orange: '#e69f00', sky: '#56b4e9', green: '#009e73', yellow: '#f0e442',
  blue: '#0072b2', red: '#d55e00', pink: '#cc79a7',
};

/** Draws a game: the level, a capsule for the player and a cone for each agent. */
export class Stage {
  #scene = new Scene();
  #camera = new PerspectiveCamera(60, 1, 0.05, 600);
  #sun = new DirectionalLight('#fff6e5', 1.9);
  #player = new Group();
  #skin = new MeshLambertMaterial({ color: '#3d7fd9', transparent: true });
  #visor = new MeshLambertMaterial({ color: '#f4f7fb', transparent: true });
  #marker = new Object3D();
  #renderer;
  #level;
  #cones;

  /** @param {HTMLCanvasElement} canvas @param {import('./level.js').Level} level @param {Game} game */
  constructor(canvas, level, game) {
    this.#level = level;
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#scene.background = new Color(SKY);
    this.#scene.fog = new Fog(SKY, 40, 220);
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.normalBias = 0.03;
    const shaded = { left: -SHADOW_SPAN, right: SHADOW_SPAN, top: SHADOW_SPAN, bottom: -SHADOW_SPAN };
    Object.assign(this.#sun.shadow.camera, shaded);
    this.#buildPlayer(game.preset.body);

    const cone = new ConeGeometry(1, 3, 16).rotateX(-Math.PI / 2).translate(0, 1.5, 0);
    this.#cones = new InstancedMesh(cone, new MeshLambertMaterial(), game.crowd.agents.length);
    this.#cones.castShadow = true;
    this.#cones.frustumCulled = false;
    for (const [index, { group }] of game.crowd.agents.entries()) {
      this.#cones.setColorAt(index, new Color(AGENT_COLORS[group.color]));
    }
    const sky = new HemisphereLight('#ffffff', '#7d8794', 1.5);
    this.#scene.add(level.root, sky, this.#sun, this.#sun.target, this.#player, this.#cones);
  }

  /** @param {Game} game */
  draw(game) {
    this.#fitCanvas();
    this.#level.moveTo(game.shownTime);
    game.aim(this.#camera);
    game.pose(this.#player, game.player);
    const { body } = game.preset;
    this.#player.scale.y = capsuleHeight(body, game.player.crouched) / capsuleHeight(body, false);
    this.#skin.opacity = game.camera.view.opacity;
    this.#visor.opacity = game.camera.view.opacity;
    for (const [index, agent] of game.crowd.agents.entries()) {
      game.pose(this.#marker, agent);
      this.#marker.scale.setScalar(agent.group.radius);
      this.#marker.updateMatrix();
      this.#cones.setMatrixAt(index, this.#marker.matrix);
    }
    this.#cones.instanceMatrix.needsUpdate = true;
    this.#sun.target.position.copy(this.#player.position).round();
    this.#sun.position.addVectors(this.#sun.target.position, SUN_OFFSET);
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** The place on the level under the mouse, or mid-screen while that is captured. @param {MouseEvent} event */
  groundUnder({ offsetX, offsetY }) {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const onScreen = new Vector2(2 * offsetX / clientWidth - 1, 1 - 2 * offsetY / clientHeight);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(document.pointerLockElement ? new Vector2() : onScreen, this.#camera);
    const [hit] = raycaster.intersectObject(this.#level.root);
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

  #fitCanvas() {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const size = new Vector2(clientWidth, clientHeight);
    if (this.#renderer.getSize(new Vector2()).equals(size)) return;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(window.devicePixelRatio, 2));
    this.#camera.aspect = clientWidth / clientHeight;
  }
}
