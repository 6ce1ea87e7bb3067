import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { assets } from '../../../src/engine/assets.ts';
import { allFiles } from '../../../src/engine/files.ts';
import { filesOnDisk } from '../../../src/node/disk/disk.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { pdfObjects } from '../../support/pdf-objects.ts';

const packed = (files, folder = '') =>
  allFiles(files, folder).map((path) => [path, Buffer.from(files.read(path)).toString('base64')]);

/** The score page's drawings and languages are compressed, and the two have different compressors. */
const inflated = (bytes) =>
  String(bytes).replace(/(?<="(drawings|[a-z]{2})":")e[A-Za-z0-9+/=]{100,}/g, (base64) =>
    String(inflateSync(Buffer.from(base64, 'base64'))),
  );

inBrowser('the engine in a browser', () => {
  const site = scratch({ 'index.html': '<!doctype html>' });
  let script = '';
  beforeAll(async () => {
    const { outputFiles } = await build({
      entryPoints: [assetPath('test/engine/browser/page.ts')],
      bundle: true,
      format: 'esm',
      write: false,
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
      logLevel: 'error',
    });
    script = outputFiles[0].text;
  });

  test.each([
    ['data/shapes', 'en'],
    ['data/emotions', 'cs'],
    // It has a table, a workbook and a drawing.
    ['test/fixtures/v1/shapes-deck', 'ru'],
  ])('builds %s in %s as the command does', async (path, lang) => {
    const home = scratch();
    cpSync(assetPath(path), join(home, 'deck'), { recursive: true });
    expect(shapedeck(['build', 'deck', '--lang', lang, '--one-file', '--out', 'out'], home).status).toBe(0);

    const page = await (await phone()).newPage();
    await page.goto(pathToFileURL(join(site, 'index.html')).href);
    await page.addScriptTag({ content: script, type: 'module' });
    await page.waitForFunction('globalThis.buildInMemory');
    const { files } = assets();
    const written = await page.evaluate((request) => buildInMemory(request), {
      assets: [...packed(files, 'data'), ...packed(files, 'dist/languages')],
      name: 'deck',
      files: packed(filesOnDisk(join(home, 'deck'))),
      flags: { lang, oneFile: true },
    });

    const out = join(home, 'out/deck');
    expect(written.map(([name]) => name).sort()).toEqual(allFiles(filesOnDisk(out)).sort());
    for (const [name, base64] of written) {
      const read = name.endsWith('.pdf') ? pdfObjects : inflated;
      expect(read(Buffer.from(base64, 'base64')), name).toEqual(read(readFileSync(join(out, name))));
    }
  });
});
