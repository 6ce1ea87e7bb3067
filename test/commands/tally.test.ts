import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { extname, join } from 'node:path';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { makePage } from '../../src/commands/deck-page.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { tallyPage } from '../../src/engine/score/page.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { respond, serve } from '../../src/node/server.ts';
import { inBrowser, phone } from '../support/browser.ts';
import { BIN, shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

async function statusOf(address, path, options = {}) {
  const [response] = await once(request(address, { path, ...options }).end(), 'response');
  response.resume();
  return response.statusCode;
}

/** What a camera would read off a dark terminal. */
function scanned(output) {
  const rows = output.split('\n').filter((line) => /^[█▀▄ ]{20,}$/.test(line));
  const [width, height] = [rows[0].length * 4, rows.length * 8];
  const isLit = (x, y) => (y % 8 < 4 ? '█▀' : '█▄').includes(rows[y >> 3][x >> 2]);
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) =>
    index % 4 === 3 || isLit((index >> 2) % width, Math.floor(index / 4 / width)) ? 255 : 0,
  );
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('--serve gives that one page on loopback, with a QR code of its address', async () => {
  const folder = scratch({ 'cards/cat.yaml': CAT });
  const child = spawn(process.execPath, [BIN, 'tally', '--serve', '--port', '0'], {
    cwd: folder,
    env: { ...process.env, NO_COLOR: '1' },
  });
  onTestFinished(() => void child.kill());
  let output = '';
  while (!output.includes('Ctrl+C')) output += await once(child.stdout, 'data');
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(output);
  expect(scanned(output)).toBe(address);

  expect(await (await fetch(address)).text()).toContain('content="shapedeck"');
  expect(await statusOf(address, '/cards/cat.yaml')).toBe(404);
  expect(await statusOf(address, '/', { method: 'POST' })).toBe(405);
  expect(await statusOf(address, '/', { headers: { host: 'elsewhere.example' } })).toBe(403);
  expect(await statusOf(address, '/', { headers: { host: `localhost:${port}` } })).toBe(200);
  expect(readdirSync(folder)).toEqual(['cards']);

  const second = shapedeck(['tally', '--serve', '--port', port], folder);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('choose another --port')]);
});

test.each([[['--host', '127.0.0.1']], [['--serve', '--port', '70000']]])('tally %j is wrong usage', (args) => {
  expect(shapedeck(['tally', ...args]).status).toBe(2);
});

test('the page follows the language and the ink of deck.yaml, unless a flag says otherwise', async () => {
  const sourceWith = (print) => [locateDeck(scratch({ 'cards/cat.yaml': CAT, 'deck.yaml': `print: {${print}}` }))];
  const page = async (print, flags) => (await makePage(tallyPage, sourceWith(print), { lang: ENGLISH, ...flags })).html;
  expect(await page('lang: cs')).toContain('<html lang="cs"');
  expect(await page('lang: cs', { langChosen: true })).toContain('<html lang="en"');
  const drawings = async (print) => /"drawings":"([^"]+)"/.exec(await page(print))[1];
  const mono = await drawings('ink: mono');
  expect([mono === (await drawings('patterns: true')), mono === (await drawings('ink: full'))]).toEqual([true, false]);
});

test("--site replaces its own files, and never a stranger's index.html", () => {
  const folder = scratch({ 'cards/cat.yaml': CAT, 'mine/index.html': 'mine' });
  for (const _ of [1, 2]) expect(shapedeck(['tally', '--site', 'site'], folder).status).toBe(0);
  expect(shapedeck(['tally', '--site', 'mine'], folder).status).toBe(1);
  expect(readdirSync(join(folder, 'mine'))).toEqual(['index.html']);
});

inBrowser('the site', () => {
  test('installs from a folder of a static host, offers its updates, and opens with the host gone', async () => {
    const folder = scratch();
    expect(shapedeck(['tally', 'shapes', '--site', 'family/score'], folder).status).toBe(0);
    const types = {
      '.html': 'text/html',
      '.js': 'text/javascript',
      '.png': 'image/png',
      '.webmanifest': 'application/manifest+json',
    };
    const host = await serve({ port: 0 }, (path, response) => {
      const file = join(folder, path.replace(/\/$/, '/index.html'));
      return existsSync(file)
        ? respond(response, 200, types[extname(file)], readFileSync(file))
        : respond(response, 404);
    });
    const page = await (await phone()).newPage();
    await page.goto(`${host.addresses[0]}family/score/`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const words = await page.locator('body').innerText();
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser profile is private, which is the one thing that keeps it from installing.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);

    expect(words).not.toContain('newer version');
    expect(shapedeck(['tally', 'shapes', '--patterns', '--site', 'family/score'], folder).status).toBe(0);
    const data = () => page.locator('#data').textContent();
    const old = await data();
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).tap()]);
    expect(await data()).not.toBe(old);

    await host.close();
    await page.goto(`${host.addresses[0]}family/score/index.html`);
    expect(await page.locator('body').innerText()).toBe(words);
    expect(words).toContain('Perception');
  });
});
