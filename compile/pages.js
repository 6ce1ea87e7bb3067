// Compiles the pages' scripts and styles.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import Handlebars from 'handlebars';
import subsetFont from 'subset-font';
import { tsImport } from 'tsx/esm/api';

/** The score page's font has these. Any other letter comes from the phone's own. */
const PAGE_LETTERS =
  /[ -~\u00a0А-яЁёЄєІіЇїҐґÁáÄäČčĎďÉéĚěÍíĽľŇňÓóÔôÖöŘřŠšŤťÚúŮůÜüÝýŽžÀàÂâÆæÇçÈèÊêËëÎîÏïÑñŒœÙùÛûŸÿß¡¿ªº\u202f«»„“”‚‘’–−…·]/g;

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

export async function compilePages() {
  writeFileSync('dist/preview.js', await forBrowser('src/ui/preview/main.ts'));

  const { GAMES } = await tsImport('../src/games/index.ts', import.meta.url);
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
}
