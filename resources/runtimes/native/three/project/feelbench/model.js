import { AnimationClip, AnimationMixer, Group, Mesh } from 'three';

/** @typedef {{name: string, seconds: number, loops: boolean, speed: number, cycle: number, height: number}} Role */

/** The exported character, animated as in Feelbench. Add it to the scene itself, and not to something that moves. */
export class CharacterModel extends Group {
  #mixer;
  #roles;

  /**
   * @param {{scene: import('three').Object3D, animations: AnimationClip[]}} gltf character.glb, loaded
   * @param {{roles: Role[]}} json character.json
   */
  constructor({ scene, animations }, json) {
    super();
    this.add(scene);
    // A skinned mesh's bounds are those of its rest pose.
    scene.traverse((part) => Object.assign(part, { frustumCulled: false, castShadow: true }));
    this.#mixer = new AnimationMixer(scene);
    this.#roles = json.roles.flatMap((role) => {
      const clip = AnimationClip.findByName(animations, role.name);
      return clip ? [{ ...role, action: this.#mixer.clipAction(clip).play() }] : [];
    });
    for (const { action } of this.#roles) action.paused = true;
  }

  /** Call it on each frame. @param {import('./character.js').Character} character */
  update(character, opacity = 1) {
    const { clips, squash } = character.animation();
    const played = (/** @type {Role} */ { name, speed }) => clips[name].seconds + clips[name].metres / speed;
    // Gaits with a cycle share one phase, so that the feet agree while they blend.
    const phase = this.#roles.reduce((sum, role) => sum + (role.cycle > 0 ? played(role) / role.cycle : 0), 0);
    let tall = 1 - squash;
    for (const role of this.#roles) {
      const time = role.cycle > 0 ? phase * role.cycle : played(role);
      role.action.time = role.loops ? time % role.seconds : Math.min(time, role.seconds);
      role.action.weight = clips[role.name].weight;
      tall *= 1 - role.action.weight * (1 - role.height);
    }
    this.#mixer.update(0);
    character.pose(this);
    const wide = 1 / Math.sqrt(1 - squash);
    this.scale.set(wide, tall, wide);
    this.#fade(opacity);
  }

  /** @param {number} opacity */
  #fade(opacity) {
    this.visible = opacity > 0;
    this.traverse((part) => {
      if (!(part instanceof Mesh) || part.material.opacity === opacity) return;
      const transparent = opacity < 1;
      Object.assign(part.material, { needsUpdate: transparent !== part.material.transparent, opacity, transparent });
    });
  }
}
