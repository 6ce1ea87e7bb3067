import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { copyOf } from '../../../src/engine/deck/copy.ts';
import { contentsOf } from '../../../src/engine/studio/contents.ts';
import { deckInZip, zipOf } from '../../../src/engine/studio/zip.ts';
import { GAMES } from '../../../src/games/index.ts';

const opened = (bytes) => deckInZip({ name: 'sent.zip', bytes }, GAMES);
const zip = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('title: x')])));

test.each(GAMES.map((game) => [game.id, game]))('%s goes out and comes back byte for byte', (_, game) => {
  const files = contentsOf(copyOf(game));
  expect(opened(zipOf(files))).toEqual({ name: 'sent', files });
});

test("a folder as people pack it gives only the deck's own files", () => {
  const junk = [
    '__MACOSX/pets/._deck.yaml',
    'pets/.git/a.json',
    'pets/out/pets/manifest.json',
    'pets/cards/~$a.xlsx',
    'pets/notes.docx',
  ];
  const { name, files } = opened(zip(['pets/deck.yaml', 'pets\\cards\\žába.yaml', 'pets/cards/a.csv.bak', ...junk]));
  expect([name, [...files.keys()]]).toEqual(['pets', ['deck.yaml', 'cards/žába.yaml', 'cards/a.csv.bak']]);
});

test('a zip of only cards/out is not taken for a build', () => {
  expect([...opened(zip(['cards/out/a.yaml'])).files.keys()]).toEqual(['cards/out/a.yaml']);
});

test.each(['../a.yaml', '/a.yaml', 'cards/../../a.yaml', 'C:\\a.yaml', 'cards\\..\\..\\a.yaml'])(
  '%s is refused',
  (path) => {
    expect(() => opened(zip(['deck.yaml', path]))).toThrow('outside the deck');
  },
);

test('a zip with no deck, or past a limit, is refused', () => {
  expect(() => opened(zip(['a/notes.txt']))).toThrow('no deck');
  expect(() => opened(zipSync({ 'cards/a.csv': new Uint8Array(9 * 2 ** 20) }, { level: 1 }))).toThrow('8 MiB');
});

test('a zip that is cut short is refused, and never read in part', () => {
  const whole = zip(['deck.yaml', 'cards/a.yaml']);
  fc.assert(
    fc.property(
      fc.nat(whole.length - 8),
      (length) => void expect(() => opened(whole.subarray(0, length))).toThrow('damaged'),
    ),
  );
});
