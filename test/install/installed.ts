// Installs the package as users do, far from this checkout, and uses it: npm run test:install
// It needs the npm registry and git, so .ci/run calls it, and npm test does not.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assetPath } from '../../src/node/package-path.ts';
import { removeScratch, scratch } from '../support/files.ts';
import { EXAMPLE, EXAMPLE_OUTPUT } from './example.ts';

const home = join(scratch(), 'Třída 3 é игры');
const node = (cwd, ...args) =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const npm = (cwd, ...args) =>
  node(cwd, process.env.npm_execpath, '--no-audit', '--no-fund', '--loglevel=error', ...args);

function tryInstalling(name, spec) {
  const project = join(home, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true}');
  // From version 12, npm installs from git only with this setting. The README gives the same line.
  writeFileSync(join(project, '.npmrc'), 'allow-git=root\n');
  npm(project, 'install', spec);
  const shapedeck = (...args) => npm(project, 'exec', '--no', '--', 'shapedeck', ...args);

  shapedeck('build');
  for (const file of [
    'shapes/picture-cards.pdf',
    'shapes/tally.html',
    'emotions/emotion-cards.pdf',
    'emotions/rulebook.pdf',
  ]) {
    assert.ok(existsSync(join(project, 'out', file)), `${name}: ${file} was not written`);
  }
  // These need the templates and the native packages.
  shapedeck('init', 'my deck');
  shapedeck('export', 'png', 'my deck', '--only', 'mouse');
  shapedeck('tally', 'my deck', '--site', 'site');

  writeFileSync(join(project, 'example.mjs'), EXAMPLE);
  assert.equal(node(project, 'example.mjs'), EXAMPLE_OUTPUT);
  writeFileSync(join(project, 'example.mts'), EXAMPLE);
  node(
    project,
    assetPath('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'example.mts',
  );
  console.log(`Installed from ${name}: it builds both games, and its library and types work.`);
}

try {
  mkdirSync(home);
  npm(assetPath(), 'pack', '--pack-destination', home, ...(process.env.SKIP_COMPILE ? ['--ignore-scripts'] : []));
  tryInstalling('a packed file', join(home, readdirSync(home)[0]));
  tryInstalling('a git URL', `git+${pathToFileURL(assetPath())}`);
} finally {
  removeScratch();
}
