// A game with meshes of its own, on the export of the preset "plain" in the current folder.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BoxGeometry, Mesh } from 'three';
import { Game, World, readPreset } from './feelbench/index.js';

const preset = readPreset(JSON.parse(readFileSync('preset.json', 'utf8')));

function start() {
  const floor = new Mesh(new BoxGeometry(40, 1, 40));
  floor.position.y = -0.5;
  const world = new World();
  world.add(floor);
  return { floor, games: [new Game(preset, world), new Game(preset, world)] };
}

test('every game on a world rides its platforms, in any order, and stops with them', () => {
  const { floor, games } = start();
  for (let tick = 0; tick < 40; tick++) {
    if (tick < 20) floor.position.x += 0.1;
    if (tick % 3 === 0) games.reverse();
    for (const game of games) game.step({});
  }
  for (const { player } of games) assert.ok(Math.abs(player.position.x - 2) < 1e-6, `${player.position.x} is not 2`);
});

test('writing to the velocity of one player changes no other', () => {
  const { games: [first, second] } = start();
  first.player.velocity.x = 9;
  assert.equal(second.player.velocity.x, 0);
  second.step({});
  assert.equal(second.player.position.x, 0);
});

test('a partial input is filled in, and a wrong one is refused', () => {
  const { games: [game] } = start();
  game.step({ moveY: 1, lookX: undefined });
  assert.equal(game.player.velocity.z, -preset.move.walk_speed);
  assert.ok(Number.isFinite(game.camera.view.eye.x));
  assert.throws(() => game.step({ zoom: NaN }), /zoom/);
  assert.equal(game.tick, 1);
});
