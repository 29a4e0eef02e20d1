import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { chromium } from 'playwright-core';

const PATIENCE = 120_000;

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
