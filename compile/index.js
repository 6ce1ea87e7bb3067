// Compiles everything into dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { tsImport } from 'tsx/esm/api';
import { compileCommand, compileLibrary, makeCodeCache } from './command.js';
import { compileEnglish } from './english.js';
import { compileScorePage } from './pages.js';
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
  return compileStudio(GAMES, await compileScorePage(GAMES));
}

const [inCommand, inStudio] = await Promise.all([compileCommand(), compilePages(), compileLibrary()]);
makeCodeCache();

// Collect the licences of all bundled packages. Handlebars is added because the compiled templates include its runtime.
const inputs = [...inCommand, ...inStudio].flatMap(
  (input) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
);
const licences = [...new Set([...inputs, 'node_modules/handlebars'])].sort().map((folder) => {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : `${license} licence, ${author?.name ?? author}\n`}`;
});
writeFileSync('dist/LICENSES.txt', licences.join(`\n${'-'.repeat(80)}\n`));
