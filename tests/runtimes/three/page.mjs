// Plays the page of the export in the current folder by keys, and edits its preset meanwhile.
import { readFileSync, writeFileSync } from 'node:fs';
import { withExportedPage } from './browser.mjs';

await withExportedPage(async (page, shows) => {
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
});
