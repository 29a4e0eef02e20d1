import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { chromium } from 'playwright-core';

const PATIENCE = 240_000;

/** Runs `play` on a page of Chromium, and fails on any error that the page reports. */
export async function withPage(play, viewport = { width: 320, height: 240 }) {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  if (!executablePath) throw new Error('chromium is not on the PATH');
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
  try {
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(PATIENCE);
    const fault = new Promise((_, reject) => {
      page.on('pageerror', reject);
      page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
    });
    await Promise.race([play(page), fault]);
  } finally {
    await browser.close();
  }
}

/** As withPage, on the page of the three.js export in the current folder, once it is ready. It prints the title. */
export async function withExportedPage(play, viewport) {
  const server = spawn(process.execPath, ['serve.mjs', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await once(server.stdout, 'data');
    await withPage(async (page) => {
      const shows = (id, pattern) => page.locator(id).filter({ hasText: pattern }).waitFor({ state: 'attached' });
      await page.goto(String(greeting).match(/http\S+/)[0]);
      await shows('#prompt', 'Click to play');
      console.log(`title: ${await page.textContent('#title')}`);
      await play(page, shows);
    }, viewport);
  } finally {
    server.kill();
  }
}
