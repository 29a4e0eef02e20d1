// Plays the page of the export in the current folder by keys and mouse, and saves what it recorded there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { chromium } from 'playwright-core';

const PATIENCE = 240_000;

async function play(page, address) {
  const shows = (id, pattern) => page.locator(id).filter({ hasText: pattern }).waitFor({ state: 'attached' });
  await page.goto(address);
  await shows('#prompt', 'Click to play');
  console.log(`title: ${await page.textContent('#title')}`);
  console.log(`hint: ${await page.locator('#hints li').first().textContent()}`);
  await page.mouse.click(200, 150);
  await shows('#prompt', /^$/);
  await page.keyboard.press('KeyR');
  await page.keyboard.down('KeyW');
  await shows('#state', /^walk/);
  await page.mouse.move(300, 150);
  await page.keyboard.down('Shift');
  await shows('#state', /^run/);
  await page.keyboard.down('Space');
  await shows('#state', /^(jump|fall)/);
  for (const key of ['Space', 'Shift', 'KeyW']) await page.keyboard.up(key);
  await shows('#state', /^idle/);
  await page.keyboard.press('KeyR');
  await shows('#prompt', 'Click to play');
  for (const name of ['tape.csv', 'trace.csv', 'agents.csv']) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(name).press('Enter')]);
    await download.saveAs(name);
  }
}

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
if (!executablePath) throw new Error('chromium is not on the PATH');
const browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
const server = spawn(process.execPath, ['serve.mjs', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [greeting] = await once(server.stdout, 'data');
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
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
