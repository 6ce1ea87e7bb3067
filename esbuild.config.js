// Compiles the command and the library into dist/. Packages stay outside the bundle: pdfkit breaks when bundled.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import Handlebars from 'handlebars';
import subsetFont from 'subset-font';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { shapedeck: 'cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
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
