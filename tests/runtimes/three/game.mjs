// A game with meshes of its own, on the export of the preset "plain" in the current folder.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BoxGeometry, InstancedMesh, Matrix4, Mesh, Object3D, Vector3 } from 'three';
import { Camera, Character, Crowd, Preset, World } from './feelbench/index.js';

const plain = JSON.parse(readFileSync('preset.json', 'utf8'));
const { walk_speed: SPEED } = plain.move;
const near = (got, wanted, slack = 1e-6) => assert.ok(Math.abs(got - wanted) <= slack, `${got} is not ${wanted}`);

async function start(settings = {}) {
  const world = await World.create(readFileSync('feelbench/feelbench_kernel.wasm'));
  const preset = new Preset(world, JSON.stringify({ ...plain, ...settings }));
  const box = (center, size, options) => {
    const mesh = new Mesh(new BoxGeometry());
    mesh.position.set(...center);
    mesh.scale.set(...size);
    world.add(mesh, options);
    return mesh;
  };
  const floor = box([0, -0.5, 0], [90, 1, 90]);
  const hero = new Character(world, preset);
  const play = (seconds) => Array.from({ length: Math.round(seconds * 60) }, () => world.step());
  return { world, preset, box, floor, hero, play };
}

for (const shape of ['mesh', 'box', 'hull']) {
  test(`a scaled ${shape} stops it until it is removed`, async () => {
    const { world, box, floor, hero, play } = await start();
    const wall = box([0, 1, -4], [6, 2, 2], { shape });
    hero.input = { moveY: 1 };
    play(1);
    near(hero.position.z, -3 + plain.body.radius, 0.02);
    assert.throws(() => world.add(floor, { shape: 'boxx' }), /no shape/);
    assert.throws(() => world.add(floor, { moveable: true }), /no option/);
    assert.deepEqual(hero.contacts.map(({ object }) => object), [wall, floor]);
    world.remove(wall);
    play(1);
    near(hero.velocity.z, -SPEED);
  });
}

test('each instance of a mesh is solid', async () => {
  const { world } = await start();
  const posts = new InstancedMesh(new BoxGeometry(), undefined, 2);
  posts.setMatrixAt(1, new Matrix4().makeTranslation(7, 2, 0));
  world.add(posts);
  near(world.cast(new Vector3(7, 9, 0), new Vector3(7, 0, 0)).point.y, 2.5, 1e-3);
});

test('two players ride one platform, smoothly at any frame rate', async () => {
  const { world, preset, box, hero } = await start();
  const lift = box([0, 1, 0], [8, 0.2, 8], { movable: true });
  hero.teleport(new Vector3(-1, 1.1, 0));
  const second = new Character(world, preset, new Vector3(1, 1.1, 0));
  const drawn = new Object3D();
  for (let frame = 1; frame <= 144; frame++) {
    world.update(1 / 144, (time) => lift.position.setZ(-2 * time));
    second.pose(drawn);
    if (frame > 5) near(drawn.position.z, -2 * (frame / 144 - 1 / 60));
  }
  near(hero.position.z, second.position.z);
});

test('a launch, an impulse and a teleport, with their events', async () => {
  const { world, hero, play } = await start();
  const camera = new Camera(world, hero);
  const heard = [];
  hero.addEventListener('statechange', () => heard.push(hero.state));
  hero.addEventListener('landed', () => heard.push('landed'));
  play(0.1);
  hero.launch({ x: 0, y: 10, z: 0 });
  play(0.5);
  near(hero.position.y, 10 * 0.5 - plain.jump.gravity * 0.5 ** 2 / 2, 0.01);
  play(1);
  assert.deepEqual(heard, ['idle', 'jump', 'fall', 'landed', 'land', 'idle']);
  hero.impulse({ x: 6, y: 0, z: 0 });
  play(0.2);
  assert.ok(hero.position.x > 0.3);
  hero.teleport({ x: 20, y: 0, z: 20 }, Math.PI / 2);
  near(camera.view.eye.z, 20);
  assert.ok(camera.view.eye.x > 23);
  camera.targets = [new Object3D().translateX(15).translateZ(20)];
  hero.preset.set('lock_on.enabled', true);
  hero.input = { buttons: { lock: true } };
  play(0.1);
  assert.equal(camera.lockedOn, camera.targets[0]);
  assert.throws(() => camera.shake(-1), /fb_camera_shake/);
});

test('input can be turned off, presets swapped, and modifiers and volumes used', async () => {
  const modifiers = [{ name: 'Mud', when: 'volume:mud', set: { 'move.walk_speed': 1 }, blend_in: 0, blend_out: 0 }];
  const { world, hero, play } = await start({ modifiers });
  const speedAfter = (change) => (change(), play(0.2), hero.velocity.length());
  near(speedAfter(() => (hero.input = { moveY: 1 })), SPEED);
  near(speedAfter(() => hero.holdModifier('Mud')), 1);
  near(speedAfter(() => hero.holdModifier('Mud', false)), SPEED);
  near(speedAfter(() => hero.preset.set('move.walk_speed', 2)), 2);
  const mud = { kind: 'zone', name: 'mud', center: hero.position, size: { x: 9, y: 9, z: 9 } };
  near(speedAfter(() => world.addVolume(mud)), 1);
  near(speedAfter(() => (hero.preset = new Preset(world, JSON.stringify(plain)))), SPEED);
  near(speedAfter(() => (hero.inputEnabled = false)), 0);
});

test('a restored world plays the same again', async () => {
  const { world, preset, hero, play } = await start({ agents: [{ count: 2, target: 'player' }] });
  const crowd = Object.assign(new Crowd(world, preset), { player: hero });
  crowd.add(0, { x: 9, y: 0, z: 0 });
  hero.input = { moveX: 0.7, buttons: { jump: true } };
  play(0.3);
  const saved = world.save();
  const places = () => (play(1), [hero, ...crowd.agents].map(({ position }) => position));
  const first = places();
  world.restore(saved);
  assert.equal(first.length, 4);
  assert.deepEqual(places(), first);
});

test('a wrong input is an error, and changes nothing', async () => {
  const { world, preset, hero } = await start();
  for (const input of [{ moveX: NaN }, { moveY: '1' }, { mvoeX: 1 }, { buttons: { jmup: true } }]) {
    hero.input = input;
    assert.throws(() => world.step(), /moveX|moveY|mvoeX|jmup/);
  }
  assert.throws(() => hero.impulse({ x: 1, y: 2 }), /fb_character_impulse/);
  assert.throws(() => hero.teleport(undefined), /feet/);
  assert.throws(() => hero.restore(new Uint8Array(9)), /fb_restore/);
  assert.throws(() => preset.set('jump.sped', 1), /jump\.speed/);
  assert.throws(() => preset.set('camera.rig', 'orbti'), /orbit/);
  assert.throws(() => world.update(NaN), /NaN/);
  assert.equal(world.time, 0);
  near(hero.position.length(), 0, 0.02);
});
