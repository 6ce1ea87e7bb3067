// Compiles the command and the library into dist/.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import Handlebars from 'handlebars';
import { load } from 'js-yaml';
import subsetFont from 'subset-font';
import { tsImport } from 'tsx/esm/api';

rmSync('dist', { recursive: true, force: true });

// JSON is read many times as fast as YAML.
mkdirSync('dist/languages', { recursive: true });
for (const file of readdirSync('data/languages')) {
  const catalogue = load(readFileSync(`data/languages/${file}`, 'utf8'));
  writeFileSync(`dist/languages/${file.replace('.yaml', '.json')}`, JSON.stringify(catalogue));
}

const forNode = { outdir: 'dist', bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

const asCommonJs = { ...forNode, format: 'cjs', outExtension: { '.js': '.cjs' } };

const bundledFontkit = {
  name: 'bundled-fontkit',
  setup({ onResolve, resolve }) {
    const redirect = (filter, path) =>
      onResolve({ filter }, ({ kind, resolveDir }) => resolve(path, { kind, resolveDir }));
    // pdfkit asks for every font format and script, and is only ever handed a font that is open already.
    redirect(/^fontkit$/, 'fontkit/core');
    // The version for Node reads a file that lies beside it.
    redirect(/^#binary-trie$/, './binaryTrie.browser.js');
  },
};

await build({ ...asCommonJs, entryPoints: { shapedeck: 'cli/start.ts' } });

// Node takes longer to find and load many small modules than most commands take to run. So the command is one function,
// which cli/start.ts calls, and in which a module is evaluated only when it is first imported.
const { metafile } = await build({
  ...asCommonJs,
  entryPoints: { command: 'cli/main.ts' },
  // The first two are native, and Handlebars is large and seldom needed.
  external: ['sharp', '@resvg/resvg-js', 'handlebars'],
  plugins: [bundledFontkit],
  // yargs's own measure of text sets up emoji tables on every start.
  alias: { 'string-width': './src/engine/terminal/width.ts' },
  // A script from the code cache has no `import()`.
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'moduleUrl' },
  banner: {
    js: `(function (require, __filename) { 'use strict'; const moduleUrl = require('node:url').pathToFileURL(__filename).href;`,
  },
  footer: { js: '})' },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
});

await build({
  ...forNode,
  entryPoints: ['src/index.ts'],
  format: 'esm',
  splitting: true,
  chunkNames: 'library/[name]-[hash]',
  packages: 'external',
});

/** The score page's font has these. Any other letter comes from the phone's own. */
const PAGE_LETTERS = /[ -~\u00a0А-яЁёЄєІіЇїҐґÁáÄäČčĎďÉéĚěÍíĽľŇňÓóÔôÖöŘřŠšŤťÚúŮůÜüÝýŽž«»„“”’–−…·]/g;

const smallFonts = {
  name: 'small-fonts',
  setup({ onResolve }) {
    const letters = String.fromCharCode(...Array(0x2300).keys())
      .match(PAGE_LETTERS)
      .join('');
    onResolve({ filter: /\.ttf$/ }, async ({ path, resolveDir }) => {
      const options = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true };
      const font = await subsetFont(readFileSync(join(resolveDir, path)), letters, options);
      return { path: `data:font/woff2;base64,${font.toString('base64')}`, external: true };
    });
  },
};

/** Lets the compiler drop the sections of messages that a page does not use. */
const usedMessages = {
  name: 'used-messages',
  setup({ onLoad }) {
    onLoad({ filter: /words\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('= messages(', '= /* @__PURE__ */ messages('),
      loader: 'ts',
    }));
  },
};

async function forBrowser(entry) {
  const { outputFiles } = await build({
    ...(typeof entry === 'string' ? { entryPoints: [entry] } : { stdin: entry }),
    bundle: true,
    minify: true,
    write: false,
    target: ['chrome110', 'safari16', 'firefox115'],
    plugins: [smallFonts, usedMessages],
    charset: 'utf8',
    logLevel: 'warning',
  });
  return outputFiles[0].text.trim();
}

writeFileSync('dist/preview.js', await forBrowser('src/ui/preview/main.ts'));

const { GAMES } = await tsImport('./src/games/index.ts', import.meta.url);
const screens = GAMES.map(({ id }) => `./src/games/${id}/screens/index.tsx`).filter(existsSync);
const scorePage = {
  contents: `
    import { main } from './src/ui/score/main.tsx';
    ${screens.map((path, index) => `import { screens as game${index} } from '${path}';`).join('')}
    main([${screens.map((_, index) => `game${index}`)}]);`,
  resolveDir: '.',
};

// The score page's script, style and template, ready made, so that a build has only to fill in its deck.
const [script, style] = await Promise.all([scorePage, 'templates/tally/page.css'].map(forBrowser));
const hashOf = (text) => createHash('sha256').update(text).digest('base64');
// What is left of each call of `messages` is its section's name before an object.
const sections = script.match(/(?<=\(")[a-z-]+(?=",\{)/g);
await build({
  stdin: {
    contents: `
      import Handlebars from 'handlebars/runtime.js';
      export const template = Handlebars.template(${Handlebars.precompile(readFileSync('templates/tally/page.hbs', 'utf8'))});
      export const script = ${JSON.stringify(script)};
      export const hashes = ${JSON.stringify({ script: hashOf(script), style: hashOf(style) })};
      export const sections = ${JSON.stringify(sections)};
      export const style = ${JSON.stringify(style)};`,
    resolveDir: '.',
  },
  outfile: 'dist/tally.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  logLevel: 'warning',
});

// Bundled code keeps its licence. These two packages are in the score page.
const inputs = Object.keys(metafile.inputs).flatMap(
  (input) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
);
const licences = [...new Set([...inputs, 'node_modules/handlebars', 'node_modules/preact'])].sort().map((folder) => {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : `${license} licence, ${author?.name ?? author}\n`}`;
});
writeFileSync('dist/LICENSES.txt', licences.join(`\n${'-'.repeat(80)}\n`));

// The code cache holds what a build of some cards has had to compile. If that build fails, the cache is only the smaller.
const out = mkdtempSync(join(tmpdir(), 'shapedeck-'));
const saveAtExit = `process.on('exit', require('./dist/shapedeck.cjs').saveCodeCache)`;
const warmUp = ['build', 'shapes', '--parts', 'picture-cards', '--out', out];
spawnSync(process.execPath, ['--eval', saveAtExit, 'shapedeck', ...warmUp], { stdio: ['ignore', 'ignore', 'inherit'] });
rmSync(out, { recursive: true });
