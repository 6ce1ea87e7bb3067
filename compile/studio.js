// Compiles the studio: a small script for the first paint, a large one that is both the page and its worker, and a zip of
// all that the engine reads.

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { below, forBrowser, hashOf, PAGE_INPUTS, writePage, writeTemplate } from './pages.js';

/** Runs the engine to draw what Home shows of the built-in decks, and gives the files. */
async function compileCovers(folders) {
  const blurbs = folders.map((folder) => `${folder}/blurbs.ts`).filter(existsSync);
  const contents = `
    import './src/node/assets.ts';
    import { drawCovers } from './src/ui/studio/draw-covers.ts';
    ${blurbs.map((path, index) => `import { blurbs as game${index} } from '${path}';`).join('')}
    export const covers = await drawCovers({ ${blurbs.map((_, index) => `...game${index}`)} });`;
  // The script must be a file inside the package, to find its dependencies and data.
  const outfile = 'dist/draw-covers.js';
  await build({
    stdin: { contents, resolveDir: '.' },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  const { covers } = await import(`../${outfile}`);
  rmSync(outfile);
  return covers;
}

/** Compiles the studio. dist/languages must already exist. */
export async function compileStudio(games, scorePage, playPage) {
  const folders = games.map(({ id }) => `./src/games/${id}/screens/studio`).filter(existsSync);
  const screens = folders.map((folder) => `${folder}/index.tsx`).filter(existsSync);
  // The studio has its own template, to write itself out again with a shared deck.
  await writeTemplate('studio-template', 'studio');
  const entry = `
    import { template } from './dist/studio-template.cjs';
    import * as scorePage from './dist/tally.cjs';
    if (typeof document === 'undefined') import('./src/ui/studio/worker/main.ts').then(({ main }) => main(scorePage));
    else Promise.all([import('./src/ui/studio/main.tsx'), ${screens.map((path) => `import('${path}')`)}])
      .then(([{ main }, ...games]) => main(games.map(({ screens }) => screens), scorePage, template));`;
  const sheets = ['./templates/studio/page.css', ...folders.flatMap(below).filter((path) => path.endsWith('.css'))];
  const [first, code, style, covers] = await Promise.all([
    forBrowser({ contents: `import { paintAndStart } from './src/ui/studio/first-paint.tsx'; paintAndStart();` }),
    forBrowser(
      { contents: entry },
      {
        alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
        // Only `init` compiles templates.
        external: ['handlebars'],
        // pdfkit builds the URLs of its standard fonts from this value, but never loads them in the studio.
        define: { 'import.meta.url': '"file:///"' },
      },
    ),
    forBrowser({ contents: sheets.map((path) => `@import "${path}";`).join(''), loader: 'css' }),
    compileCovers(folders),
  ]);
  rmSync('dist/studio-template.cjs');
  // `<!--` is escaped, because after it a browser may miss the end of the script element.
  const firstScript = first.text.replaceAll('<!--', '\\x3c!--');

  const paths = [
    ...below('data').filter((path) => !path.startsWith('data/languages/')),
    ...below('dist/languages'),
    'dist/english.json',
  ];
  const files = [
    ...paths.map((path) => [path, readFileSync(path)]),
    ...[...covers].map(([path, text]) => [path, Buffer.from(text)]),
    ['dist/play.json', Buffer.from(JSON.stringify(playPage))],
  ];
  const zip = zipSync(Object.fromEntries(files), {
    mtime: new Date(2026, 0, 1),
  });
  const parts = {
    firstScript,
    packedScript: deflateRawSync(code.text).toString('base64'),
    style: style.text,
    carried: Buffer.from(zip).toString('base64'),
    hashes: [hashOf(firstScript), hashOf(code.text), scorePage.hashes.script, playPage.hashes.script],
  };
  // The studio also carries every other page.
  await writePage('studio', parts, [...PAGE_INPUTS, ...first.inputs, ...code.inputs, ...style.inputs, ...paths]);
}
