// Compiles the pages' scripts and styles.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import Handlebars from 'handlebars';
import subsetFont from 'subset-font';
import { sectionsIn } from './english.js';
import { noticesFor } from './licences.js';

/** The characters that are kept in the pages' embedded font. Any other is drawn in one of the device's fonts. */
const PAGE_LETTERS =
  /[ -~\u00a0А-яЁёЄєІіЇїҐґÁáÄäČčĎďÉéĚěÍíĽľŇňÓóÔôÖöŘřŠšŤťÚúŮůÜüÝýŽžÀàÂâÆæÇçÈèÊêËëÎîÏïÑñŒœÙùÛûŸÿß¡¿ªº\u202f«»„“”‚‘’–−…·]/g;

/** The reduced fonts, cached by path because all the pages use the same ones. */
const subsets = new Map();

const smallFonts = {
  name: 'small-fonts',
  setup({ onResolve, onLoad }) {
    const letters = String.fromCharCode(...Array(0x2300).keys())
      .match(PAGE_LETTERS)
      .join('');
    // The data URL takes its type from the path's extension.
    onResolve({ filter: /\.ttf$/ }, ({ path, resolveDir }) => ({ path: `${join(resolveDir, path)}.woff2` }));
    onLoad({ filter: /\.ttf\.woff2$/ }, async ({ path }) => {
      const options = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true };
      const file = path.slice(0, -'.woff2'.length);
      if (!subsets.has(file)) subsets.set(file, subsetFont(readFileSync(file), letters, options));
      return { contents: await subsets.get(file), loader: 'dataurl' };
    });
  },
};

/** zip.js does not tell bundlers that its writer can be left out, and we only read with it. */
const unusedZipWriter = {
  name: 'unused-zip-writer',
  setup({ onResolve }) {
    onResolve({ filter: /\/zip-(core-)?writer\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Bundles a script or a style sheet. Gives its text, and the files that went into it. */
export async function forBrowser(entry, options) {
  const { outputFiles, metafile } = await build({
    stdin: { ...entry, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ['chrome110', 'safari16', 'firefox115'],
    plugins: [smallFonts, unusedZipWriter],
    charset: 'utf8',
    logLevel: 'warning',
    ...options,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  // A font's bytes are counted as those of the style sheet that names it.
  const fonts = Object.keys(metafile.inputs).filter((path) => path.endsWith('.woff2'));
  return { text: outputFiles[0].text.trim(), inputs: [...used, ...fonts] };
}

/** The paths of all the files in a folder, at any depth. */
export const below = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(path).isFile())
    .sort();

export const hashOf = (text) => createHash('sha256').update(text).digest('base64');

/** All the files that went into the pages that have been written so far. */
export const PAGE_INPUTS = [];

/**
 * Writes dist/NAME.cjs, which exports a page's parts and its compiled template. A command only has to fill in the data.
 * `inputs` are the files of the page's scripts and styles. The page ends in a comment with their licence notices.
 * `templates` is the folder of its page.hbs.
 */
export async function writePage(name, parts, inputs, templates = name) {
  const comment = `<!--\nThis page includes the following works.\n\n${noticesFor(inputs).replace(/--(?=!?>)/g, '- -')}-->\n`;
  PAGE_INPUTS.push(...inputs, ...(await writeTemplate(name, templates, parts, comment)));
}

/** Writes dist/NAME.cjs, which exports `parts` and a template that ends in `comment`. Gives the files that went into it. */
export async function writeTemplate(name, templates, parts = {}, comment = '') {
  const ending = readFileSync('templates/common/ending.hbs', 'utf8');
  const shell = readFileSync(`templates/${templates}/page.hbs`, 'utf8').replace('</body>', `${ending}</body>`);
  const exports = Object.entries(parts).map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`);
  const { metafile } = await build({
    stdin: {
      contents: `
      import Handlebars from 'handlebars/runtime.js';
      const fill = Handlebars.template(${Handlebars.precompile(shell)});
      export const template = (values) => fill(values) + ${JSON.stringify(comment)};
      ${exports.join('')}`,
      resolveDir: '.',
    },
    outfile: `dist/${name}.cjs`,
    bundle: true,
    minify: true,
    metafile: true,
    platform: 'node',
    logLevel: 'warning',
  });
  return Object.keys(metafile.inputs);
}

/** Writes a copy of each file in dist/languages that has only these sections, for the score page. */
function writeScoreLanguages(sections) {
  mkdirSync('dist/score-languages');
  for (const file of readdirSync('dist/languages')) {
    const all = Object.entries(JSON.parse(readFileSync(`dist/languages/${file}`, 'utf8')));
    const used = all.filter(([section]) => sections.includes(section));
    writeFileSync(`dist/score-languages/${file}`, JSON.stringify(Object.fromEntries(used)));
  }
}

/**
 * Compiles the page whose code is in src/ui/ROOM, with each game's screens/ROOM. `name` is that of its folder in
 * templates, and of its file in dist. Both such pages have the score page's shell.
 */
async function compileDeckPage(games, room, name) {
  const folders = games.map(({ id }) => `./src/games/${id}/screens/${room}`).filter(existsSync);
  const entry = `
    import { main } from './src/ui/${room}/main.tsx';
    ${folders.map((folder, index) => `import { screens as game${index} } from '${folder}/index.tsx';`).join('')}
    main([${folders.map((_, index) => `game${index}`)}]);`;
  const sheets = [`./templates/${name}/page.css`, ...folders.flatMap(below).filter((path) => path.endsWith('.css'))];
  const [{ text: script, inputs }, { text: style, inputs: styleInputs }] = await Promise.all([
    forBrowser({ contents: entry }),
    forBrowser({ contents: sheets.map((path) => `@import "${path}";`).join(''), loader: 'css' }),
  ]);
  const parts = {
    script,
    style,
    hashes: { script: hashOf(script), style: hashOf(style) },
    sections: (await sectionsIn(inputs)).map(({ section }) => section),
  };
  await writePage(name, parts, [...inputs, ...styleInputs], 'tally');
  return parts;
}

export async function compileScorePage(games) {
  const parts = await compileDeckPage(games, 'score', 'tally');
  writeScoreLanguages([...parts.sections, 'names']);
  return parts;
}

export function compilePlayPage(games) {
  return compileDeckPage(games, 'play', 'play');
}
