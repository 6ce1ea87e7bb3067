// Compiles the command and the library into dist/.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import Handlebars from 'handlebars';
import subsetFont from 'subset-font';

rmSync('dist', { recursive: true, force: true });

/**
 * Node takes longer to find and load these packages' many small files than most commands take to run, so they are
 * bundled. The others stay outside: pdfkit breaks when bundled, and sharp and resvg are native.
 */
const BUNDLED = [
  'clipper2-ts',
  'color-name',
  'css-select',
  'css-tree',
  'css-what',
  'culori',
  'fastest-levenshtein',
  'js-yaml',
  'picocolors',
  'saxes',
  'svgpath',
  'valibot',
  'yargs',
];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const { metafile } = await build({
  entryPoints: { shapedeck: 'cli/main.ts', index: 'src/index.ts', 'read-ahead': 'src/app/read-ahead-thread.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  metafile: true,
  charset: 'utf8',
  logLevel: 'warning',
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
      const options = { targetFormat: 'woff', noLayoutClosure: true, noHinting: true };
      const font = await subsetFont(readFileSync(join(resolveDir, path)), letters, options);
      return { path: `data:font/woff;base64,${font.toString('base64')}`, external: true };
    });
  },
};

async function forBrowser(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ['chrome110', 'safari16', 'firefox115'],
    plugins: [smallFonts],
    charset: 'utf8',
    logLevel: 'warning',
  });
  return outputFiles[0].text.trim();
}

writeFileSync('dist/preview.js', await forBrowser('src/app/preview/browser.ts'));

// The score page's script, style and template, ready made, so that a build has only to fill in its deck.
const [script, style] = await Promise.all(['src/web/main.tsx', 'templates/tally/page.css'].map(forBrowser));
await build({
  stdin: {
    contents: `
      import Handlebars from 'handlebars/runtime.js';
      export const template = Handlebars.template(${Handlebars.precompile(readFileSync('templates/tally/page.hbs', 'utf8'))});
      export const script = ${JSON.stringify(script)};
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
