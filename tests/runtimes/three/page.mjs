// Plays the page of the export in the current folder by keys, and edits its preset meanwhile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { chromium } from 'playwright-core';

const PATIENCE = 120_000;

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

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
if (!executablePath) throw new Error('chromium is not on the PATH');
const browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
const server = spawn(process.execPath, ['serve.mjs', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [greeting] = await once(server.stdout, 'data');
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  page.setDefaultTimeout(PATIENCE);
  const fault = new Promise((_, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
  });
  await Promise.race([play(page, String(greeting).match(/http\S+/)[0]), fault]);
} finally {
  server.kill();
  await browser.close();
}
