// Plays the page of the export in the current folder by keys, and edits its preset meanwhile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { withPage } from './browser.mjs';

async function play(page, address) {
  const shows = (id, pattern) => page.locator(id).filter({ hasText: pattern }).waitFor({ state: 'attached' });
  await page.goto(address);
  await shows('#prompt', 'Click to play');
  console.log(`title: ${await page.textContent('#title')}`);
  await page.keyboard.down('KeyW');
  await shows('#state', 'walk, 5.0 m/s');
  const preset = JSON.parse(readFileSync('preset.json', 'utf8'));
  writeFileSync('preset.json', '{"format": ');
  await shows('#prompt', 'fb_preset_load');
  writeFileSync('preset.json', JSON.stringify({ ...preset, move: { ...preset.move, walk_speed: 1.5 } }));
  await shows('#state', 'walk, 1.5 m/s');
  await page.keyboard.press('Space');
  await shows('#state', /^(jump|fall)/);
  await page.keyboard.up('KeyW');
  await shows('#state', /^idle/);
}

const server = spawn(process.execPath, ['serve.mjs', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [greeting] = await once(server.stdout, 'data');
  await withPage((page) => play(page, String(greeting).match(/http\S+/)[0]));
} finally {
  server.kill();
}
