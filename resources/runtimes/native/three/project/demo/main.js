import { Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Camera, Character, CharacterModel, Controls, Level, Preset, World } from '../feelbench/index.js';
import { showPreset, showText } from './hud.js';
import { load } from './load.js';
import { Stage } from './stage.js';

const RELOAD_MILLISECONDS = 500;

const loadGltf = (/** @type {string} */ name) =>
  load(name, async (file) => new GLTFLoader().parseAsync(await file.arrayBuffer(), ''));

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
  const world = await World.create();
  let text = await load('preset.json', (file) => file.text());
  const preset = new Preset(world, text);
  const level = await load('level.bin', async (file) =>
    new Level(world, new Uint8Array(await file.arrayBuffer()), preset));
  const crowd = /** @type {import('../feelbench/index.js').Crowd} */ (level.crowd);
  const loadNavigation = () =>
    load('navigation.bin', async (file) => crowd.useNavigation(new Uint8Array(await file.arrayBuffer())));
  await loadNavigation();
  const hero = new Character(world, preset, level.spawn.position, level.spawn.yaw);
  const camera = new Camera(world, hero);
  const controls = new Controls(canvas);
  hero.controls = controls;
  hero.respawn = level.spawn;
  crowd.player = hero;
  crowd.target.copy(level.spawn.position);
  crowd.cursor.copy(level.spawn.position);

  const { scene: scenery } = await loadGltf('level.glb');
  const roles = await load('character.json', (file) => file.json());
  const model = new CharacterModel(await loadGltf('character.glb'), roles);
  const stage = new Stage(canvas, scenery, model);
  level.show(scenery);

  const takeSettings = () => {
    const settings = JSON.parse(text);
    // With a fixed camera, or with agents that follow it, the mouse is of more use as a pointer.
    controls.locksPointer = settings.camera?.rig !== 'fixed' && !/"target":\s*"cursor"/.test(text);
    stage.groups = settings.agents ?? [];
    showPreset(settings);
  };
  takeSettings();
  const groundUnder = (/** @type {MouseEvent} */ event) => {
    const { ray } = stage.view.rayUnder(event);
    return world.cast(ray.origin, ray.at(stage.view.camera.far, new Vector3()))?.point;
  };
  canvas.addEventListener('mousemove', (event) => crowd.cursor.copy(groundUnder(event) ?? crowd.cursor));
  canvas.addEventListener('click', (event) => crowd.target.copy(groundUnder(event) ?? crowd.target));

  // Live Link: a new export of the preset acts at once, and one with a fault leaves the old one.
  let fault = '';
  const reload = async () => {
    const latest = await load('preset.json', (file) => file.text());
    if (latest !== text) {
      const old = hero.preset;
      hero.preset = new Preset(world, latest);
      crowd.usePreset(hero.preset);
      await loadNavigation();
      old.dispose();
      text = latest;
      takeSettings();
    }
    fault = '';
  };
  setInterval(() => reload().catch((error) => (fault = error.message)), RELOAD_MILLISECONDS);

  let last = performance.now();
  stage.view.renderer.setAnimationLoop(() => {
    const now = performance.now();
    world.update((now - last) / 1000);
    last = now;
    level.update();
    model.update(hero, camera.view.opacity);
    camera.aim(stage.view.camera);
    stage.draw(crowd);
    showText('state', `${hero.state}, ${hero.velocity.setY(0).length().toFixed(1)} m/s`);
    const click = document.pointerLockElement ? '' : 'Click to play, Esc to release';
    showText('prompt', fault || (controls.locksPointer ? click : ''));
  });
}

start().catch((error) => showText('prompt', error.message));
