// Plays the page of the export in the current folder by keys and mouse, and saves what it recorded there.
import { withExportedPage } from './browser.mjs';

await withExportedPage(async (page, shows) => {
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
}, { width: 400, height: 300 });
