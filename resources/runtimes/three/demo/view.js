import {
  Color, ConeGeometry, DirectionalLight, Fog, HemisphereLight, InstancedMesh, MeshLambertMaterial, Object3D,
  PerspectiveCamera, Raycaster, Scene, Vector2, Vector3, WebGLRenderer,
} from 'three';

const SKY = '#b9d3ea';
const SUN_OFFSET = new Vector3(-18, 23, 7);
const SHADOW_SPAN = 24;
/** @type {Record<string, string>} */
const AGENT_COLORS = {
  orange: '#e69f00', sky: '#56b4e9', green: '#009e73', yellow: '#f0e442',
  blue: '#0072b2', red: '#d55e00', pink: '#cc79a7',
};

/** A sunlit scene that fills a canvas, with a cone for each agent. */
export class View {
  scene = new Scene();
  camera = new PerspectiveCamera(60, 1, 0.05, 600);
  #sun = new DirectionalLight('#fff6e5', 1.9);
  #cone = new ConeGeometry(1, 3, 16).rotateX(-Math.PI / 2).translate(0, 1.5, 0);
  #cones = new InstancedMesh(this.#cone, new MeshLambertMaterial(), 0);
  #marker = new Object3D();
  #color = new Color();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.scene.background = new Color(SKY);
    this.scene.fog = new Fog(SKY, 40, 220);
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.normalBias = 0.05;
    const shaded = { left: -SHADOW_SPAN, right: SHADOW_SPAN, top: SHADOW_SPAN, bottom: -SHADOW_SPAN };
    Object.assign(this.#sun.shadow.camera, shaded);
    this.scene.add(new HemisphereLight('#ffffff', '#7d8794', 1.5), this.#sun, this.#sun.target);
  }

  /** @param {Vector3} focus the middle of what has shadows */
  draw(focus) {
    this.#fitCanvas();
    this.#sun.target.position.copy(focus).round();
    this.#sun.position.addVectors(this.#sun.target.position, SUN_OFFSET);
    this.renderer.render(this.scene, this.camera);
  }

  /** At the mouse, or mid-screen while that is captured. @param {MouseEvent} event */
  rayUnder({ offsetX, offsetY }) {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const onScreen = new Vector2(2 * offsetX / clientWidth - 1, 1 - 2 * offsetY / clientHeight);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(document.pointerLockElement ? new Vector2() : onScreen, this.camera);
    return raycaster;
  }

  /**
   * @template Agent
   * @param {Agent[]} agents
   * @param {{pose(object: Object3D, agent: NoInfer<Agent>): void}} poser
   * @param {(agent: Agent) => {color?: string, radius?: number} | undefined} groupOf
   */
  placeCones(agents, poser, groupOf) {
    if (this.#cones.count !== agents.length) {
      this.#cones.removeFromParent().dispose();
      this.#cones = new InstancedMesh(this.#cone, this.#cones.material, agents.length);
      this.scene.add(Object.assign(this.#cones, { castShadow: true, frustumCulled: false }));
    }
    for (const [index, agent] of agents.entries()) {
      const { color = 'orange', radius = 0.3 } = groupOf(agent) ?? {};
      poser.pose(this.#marker, agent);
      this.#marker.scale.setScalar(radius);
      this.#marker.updateMatrix();
      this.#cones.setMatrixAt(index, this.#marker.matrix);
      this.#cones.setColorAt(index, this.#color.set(AGENT_COLORS[color]));
    }
    this.#cones.instanceMatrix.needsUpdate = true;
    if (this.#cones.instanceColor) this.#cones.instanceColor.needsUpdate = true;
  }

  #fitCanvas() {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    if (this.renderer.getSize(new Vector2()).equals(new Vector2(clientWidth, clientHeight))) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(window.devicePixelRatio, 2));
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
  }
}
