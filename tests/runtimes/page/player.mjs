// Takes the blind test in play.html, in the current folder, as a player would, and saves player.results.json.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { withPage } from './browser.mjs';

const HOSTILE = '<img src=x> & "Zoë"';

/** Runs in the page. The next compression lasts until `endCompression` is called, as on a slow computer. */
function holdNextCompression() {
  const Real = globalThis.CompressionStream;
  const ended = new Promise((end) => (globalThis.endCompression = end));
  globalThis.CompressionStream = function (format) {
    globalThis.CompressionStream = Real;
    const { readable, writable } = new Real(format);
    return { writable, readable: readable.pipeThrough(new globalThis.TransformStream({ flush: () => ended })) };
  };
}

const html = readFileSync('play.html', 'utf8');
for (const [, name, packed] of html.matchAll(/data-file="(.+?)">(.*?)</g)) {
  assert.doesNotMatch(inflateSync(Buffer.from(packed, 'base64')).toString(), /Secret/, `${name} names a preset`);
}

await withPage(async (page) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const shows = (text) => page.getByRole('heading', { name: text, exact: true }).waitFor();
  const frames = (count) => page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(globalThis.requestAnimationFrame);
  }, count);

  await page.goto(pathToFileURL('play.html').href);
  await shows(HOSTILE);
  await page.getByText('1 loose prop').waitFor();
  await press('Start');

  // The first version: look about, jump, and walk backward off the level, with a reload on the way.
  await shows('Version A');
  await page.keyboard.press('Enter');
  await page.mouse.move(200, 150);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(210, 156, { steps: 3 });
  await page.mouse.up({ button: 'right' });
  await page.mouse.wheel(0, 100);
  await page.keyboard.press('Space');
  await frames(3);
  await page.reload();
  await press('Carry on');
  await page.keyboard.down('KeyS');
  await page.getByText(/^\d falls?$/).waitFor();
  await page.keyboard.up('KeyS');
  await page.keyboard.press('Escape');
  await page.evaluate(holdNextCompression);
  await press('I have played enough');
  await page.getByText('Start again').click({ force: true });
  assert.ok(await page.isVisible('#paused'), 'a take began while the last was being packed');
  await page.evaluate(() => globalThis.endCompression());
  await shows('That was Version A');
  assert.equal(await page.textContent('[data-text=jumps]'), '1');
  await press('Go on to version B');

  // The second: run to the goal, by a gamepad and then by a key too.
  await press('Play');
  await page.evaluate(() => {
    const pad = { index: 1, mapping: 'standard', axes: [0.0123, -0.387, 0.111, 0], buttons: [] };
    navigator.getGamepads = () => [null, pad];
  });
  await frames(3);
  await page.keyboard.down('KeyW');
  await shows('You reached the goal');
  await page.keyboard.up('KeyW');
  await press('Choose');

  await page.getByLabel('Version B').check();
  await page.getByLabel('What did you notice?').fill('</script>\n=1+1');
  await page.getByLabel('Your name').fill(HOSTILE);
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save my results')]);
  await download.saveAs('player.results.json');
  await shows('Thank you');
  assert.match(download.suggestedFilename(), /^img-src-x-Zoë-\w+\.results\.json$/);
  assert.deepEqual(requests.filter((address) => !/^(blob:|data:|file:.*\/play\.html$)/.test(address)), []);

  writeFileSync('cut.html', html.slice(0, html.indexOf('data-file="level.bin">') + 50));
  await page.goto(pathToFileURL('cut.html').href);
  await page.getByRole('alert').getByText('damaged').waitFor();
  await page.addInitScript(() => (globalThis.HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(pathToFileURL('play.html').href);
  await page.getByRole('alert').getByText('WebGL 2').waitFor();
}, { width: 420, height: 300 });
