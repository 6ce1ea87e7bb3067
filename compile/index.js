// Compiles everything into dist/.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { compileCommand, compileLibrary, makeCodeCache } from './command.js';
import { compilePages } from './pages.js';

rmSync('dist', { recursive: true, force: true });

// JSON is read many times as fast as YAML.
mkdirSync('dist/languages', { recursive: true });
for (const file of readdirSync('data/languages')) {
  const catalogue = load(readFileSync(`data/languages/${file}`, 'utf8'));
  writeFileSync(`dist/languages/${file.replace('.yaml', '.json')}`, JSON.stringify(catalogue));
}

const [bundled] = await Promise.all([compileCommand(), compileLibrary(), compilePages()]);
makeCodeCache();

// Bundled code keeps its licence. These packages are in the score page.
const inputs = bundled.flatMap((input) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
const licences = [...new Set([...inputs, 'node_modules/fflate', 'node_modules/handlebars', 'node_modules/preact'])]
  .sort()
  .map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : `${license} licence, ${author?.name ?? author}\n`}`;
  });
writeFileSync('dist/LICENSES.txt', licences.join(`\n${'-'.repeat(80)}\n`));
