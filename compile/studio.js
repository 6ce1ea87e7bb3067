// Compiles the studio: one script that is both the page and its worker, and a zip of all that the engine reads.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { forBrowser, hashOf, writePage } from './pages.js';

const below = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(path).isFile())
    .sort();

/** Compiles the studio, and returns the paths of its script's source files. dist/languages must already exist. */
export async function compileStudio(games, scorePage) {
  const folders = games.map(({ id }) => `./src/games/${id}/screens/studio`).filter(existsSync);
  const screens = folders.map((folder) => `${folder}/index.tsx`).filter(existsSync);
  const entry = `
    import * as scorePage from './dist/tally.cjs';
    if (typeof document === 'undefined') import('./src/ui/studio/worker/main.ts').then(({ main }) => main(scorePage));
    else Promise.all([import('./src/ui/studio/main.tsx'), ${screens.map((path) => `import('${path}')`)}])
      .then(([{ main }, ...games]) => main(games.map(({ screens }) => screens), scorePage));`;
  const sheets = ['./templates/studio/page.css', ...folders.flatMap(below).filter((path) => path.endsWith('.css'))];
  const [code, style] = await Promise.all([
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
  ]);
  // `<!--` is escaped, because after it a browser may miss the end of the script element.
  const script = code.text.replaceAll('<!--', '\\x3c!--');

  const paths = [
    ...below('data').filter((path) => !path.startsWith('data/languages/')),
    ...below('dist/languages'),
    'dist/english.json',
  ];
  const zip = zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(path)])), {
    mtime: new Date(2026, 0, 1),
  });
  await writePage('studio', {
    script,
    style: style.text,
    carried: Buffer.from(zip).toString('base64'),
    hashes: [hashOf(script), scorePage.hashes.script],
  });
  return code.inputs;
}
