// Compiles the command and the library.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';

const forNode = { outdir: 'dist', bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

const asCommonJs = { ...forNode, format: 'cjs', outExtension: { '.js': '.cjs' } };

const bundledFontkit = {
  name: 'bundled-fontkit',
  setup({ onResolve, resolve }) {
    const redirect = (filter, path) =>
      onResolve({ filter }, ({ kind, resolveDir }) => resolve(path, { kind, resolveDir }));
    // The version for Node reads a data file from its own folder, which a bundle does not have.
    redirect(/^#binary-trie$/, './binaryTrie.browser.js');
  },
};

/** Bundles the command, and returns the paths of the source files in the bundle. */
export async function compileCommand() {
  await build({ ...asCommonJs, entryPoints: { shapedeck: 'cli/start.ts' } });

  // Node takes longer to find and load many small modules than most commands take to run. So the command is one function,
  // which cli/start.ts calls, and in which a module is evaluated only when it is first imported.
  const { metafile } = await build({
    ...asCommonJs,
    entryPoints: { command: 'cli/main.ts' },
    // The first two are native, and Handlebars is large and seldom needed.
    external: ['sharp', '@resvg/resvg-js', 'handlebars'],
    plugins: [bundledFontkit],
    // The string-width package, which yargs uses, builds emoji tables on every start. Replacing it with ours takes a
    // fifth off the time of `points`.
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
  return Object.keys(metafile.inputs);
}

export async function compileLibrary() {
  await build({
    ...forNode,
    entryPoints: ['src/index.ts'],
    format: 'esm',
    splitting: true,
    chunkNames: 'library/[name]-[hash]',
    packages: 'external',
  });
}

/**
 * Runs a small build, and saves the code that V8 compiled for it. If the build fails, the cache just covers less code.
 */
export function makeCodeCache() {
  const out = mkdtempSync(join(tmpdir(), 'shapedeck-'));
  const saveAtExit = `process.on('exit', require('./dist/shapedeck.cjs').saveCodeCache)`;
  const warmUp = ['build', 'shapes', '--parts', 'picture-cards', '--out', out];
  spawnSync(process.execPath, ['--eval', saveAtExit, 'shapedeck', ...warmUp], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  rmSync(out, { recursive: true });
}
