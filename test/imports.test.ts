import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { assetPath } from '../src/node/package-path.ts';

const NODE = 'Node';
const ENGINE = ['src/engine/'];
const GAME = [...ENGINE, 'src/games/common/', 'src/games/GAME/'];

/** What each folder may import, besides itself and packages. The first row that fits a file holds. */
const ALLOWED = {
  'src/engine/': [],
  'src/games/common/': ENGINE,
  'src/games/GAME/screens/': [...GAME, 'src/ui/'],
  'src/games/GAME/': GAME,
  'src/games/': [...ENGINE, 'src/games/'],
  'src/ui/': [...ENGINE, 'src/games/common/', 'src/games/index.ts'],
  'src/node/': [...ENGINE, 'src/games/common/', 'src/games/index.ts', NODE],
  'src/': [...ENGINE, 'src/games/', 'src/node/', 'src/commands/', NODE],
  'cli/': [...ENGINE, 'src/games/', 'src/node/', 'src/commands/', NODE],
};

/** Within a game, a room imports only itself and the rooms before it. The game's index.ts comes last. */
const ROOMS = [['rules'], ['picture', 'face'], ['deck'], ['edit'], ['print'], ['report'], ['index.ts'], ['screens']];

function roomOf(path) {
  const name = /^src\/games\/(?!common\/)[^/]+\/([^/]+)/.exec(path)?.[1];
  return name && ROOMS.findIndex((names) => names.includes(name));
}

function isAllowed(file, target) {
  const game = /^src\/games\/([^/]+)\//.exec(file)?.[1];
  const within = (path, folder) => path.startsWith(folder.replace('GAME', game));
  const [folder, others] = Object.entries(ALLOWED).find(([each]) => within(file, each));
  const isScreen = (path) => /^src\/games\/[^/]+\/screens\//.test(path);
  // Screens need a browser, so only other screens reach them.
  if (isScreen(target) && !isScreen(file)) return false;
  if (roomOf(file) === -1 || roomOf(target) > roomOf(file)) return false;
  return [...(folder === 'src/' ? [] : [folder]), ...others].some((each) => within(target, each));
}

test('every import goes the way that the table allows', () => {
  const files = ['src', 'cli']
    .flatMap((top) =>
      readdirSync(assetPath(top), { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`),
    )
    .filter((file) => /\.tsx?$/.test(file));
  const imports = files.flatMap((file) =>
    ts.preProcessFile(readFileSync(assetPath(file), 'utf8')).importedFiles.flatMap(({ fileName }) => {
      if (isBuiltin(fileName)) return [[file, NODE]];
      return fileName.startsWith('.') ? [[file, posix.join(posix.dirname(file), fileName)]] : [];
    }),
  );
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(([file, target]) => !isAllowed(file, target)).map((pair) => pair.join(' → '))).toEqual([]);
});

test.each([
  ['src/engine/core/list.ts', NODE],
  ['src/engine/core/list.ts', 'src/games/index.ts'],
  ['src/games/shapes/print/job.ts', 'src/games/emotions/print/job.ts'],
  ['src/games/shapes/print/job.ts', 'src/games/shapes/screens/score/table.tsx'],
  ['src/games/shapes/rules/answers.ts', 'src/games/shapes/picture/picture.ts'],
  ['src/games/shapes/deck/deck.ts', 'src/games/shapes/print/kit.ts'],
  ['src/games/shapes/loose.ts', 'src/games/shapes/rules/answers.ts'],
  ['src/games/common/form.ts', 'src/games/shapes/print/job.ts'],
  ['src/node/load.ts', 'src/games/shapes/index.ts'],
  ['src/ui/assets.ts', 'src/node/load.ts'],
])('%s may not import %s', (file, target) => {
  expect(isAllowed(file, target)).toBe(false);
});
