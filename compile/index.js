// Compiles everything into dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { tsImport } from 'tsx/esm/api';
import { compileCommand, compileLibrary, makeCodeCache } from './command.js';
import { compileEnglish } from './english.js';
import { noticesFor } from './licences.js';
import { compilePlayPage, compileScorePage, PAGE_INPUTS } from './pages.js';
import { compileStudio } from './studio.js';

rmSync('dist', { recursive: true, force: true });

// The translations are converted to JSON, which is many times faster to read than YAML.
mkdirSync('dist/languages', { recursive: true });
for (const file of readdirSync('data/languages')) {
  const catalogue = load(readFileSync(`data/languages/${file}`, 'utf8'));
  writeFileSync(`dist/languages/${file.replace('.yaml', '.json')}`, JSON.stringify(catalogue));
}

await compileEnglish();

async function compilePages() {
  const { GAMES } = await tsImport('../src/games/index.ts', import.meta.url);
  return compileStudio(GAMES, ...(await Promise.all([compileScorePage(GAMES), compilePlayPage(GAMES)])));
}

const [inCommand] = await Promise.all([compileCommand(), compilePages(), compileLibrary()]);
makeCodeCache();

writeFileSync('dist/LICENSES.txt', noticesFor([...inCommand, ...PAGE_INPUTS]));
