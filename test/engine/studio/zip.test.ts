import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Failure } from '../../../src/engine/core/problem.ts';
import { copyOf } from '../../../src/engine/deck/copy.ts';
import { contentsOf } from '../../../src/engine/studio/contents.ts';
import { deckInZip, zipOf } from '../../../src/engine/studio/zip.ts';
import { GAMES } from '../../../src/games/index.ts';

const opened = (bytes) => deckInZip({ name: 'sent.zip', bytes }, GAMES);
const zip = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('title: x')])));

test.each(GAMES.map((game) => [game.id, game]))('%s goes out and comes back byte for byte', (_, game) => {
  const files = contentsOf(copyOf(game.builtIn()));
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
  for (let length = 0; length <= whole.length - 8; length++)
    expect(() => opened(whole.subarray(0, length))).toThrow('damaged');
});

test('a zip that lists a card which cannot be found in it is refused', () => {
  const damaged = Buffer.from(zip(['deck.yaml', 'cards/a.yaml', 'cards/b.yaml']));
  damaged[damaged.lastIndexOf('PK\x03\x04')] = 0;
  expect(() => opened(damaged)).toThrow('damaged');
});

test('a zip with any bytes changed is opened or refused, with no hang and no crash', () => {
  const whole = zip(['deck.yaml', 'cards/a.yaml']);
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(changes, (bytes) => {
      const damaged = whole.slice();
      for (const [at, byte] of bytes) damaged[at] = byte;
      try {
        expect(opened(damaged).files.size).toBeGreaterThan(0);
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(Failure);
      }
    }),
    { numRuns: 1000 },
  );
});

/** A zip whose names are these bytes, with no word on their encoding. */
function unmarked(...paths: Buffer[]) {
  const stand = paths.map((path, index) => `${index}`.padEnd(path.length, 'x'));
  const text = Buffer.from(zip(stand)).toString('latin1');
  const named = stand.reduce((all, name, index) => all.replaceAll(name, paths[index].toString('latin1')), text);
  return Buffer.from(named, 'latin1');
}

test('names come through as macOS writes them, and are refused where their letters cannot be known', () => {
  const fromMac = opened(unmarked(Buffer.from('Zvířata/cards/žába.yaml'.normalize('NFD'))));
  expect([fromMac.name, [...fromMac.files.keys()]]).toEqual(['Zvířata', ['cards/žába.yaml']]);
  const fromWindows = (path) => opened(unmarked(Buffer.from(path, 'latin1')));
  expect(() => fromWindows('cards/b\x84r.yaml')).toThrow('which letters');
  expect(fromWindows('B\x84ren/cards/a.yaml').name).toBe('sent');
  expect([...opened(zip(['cards/bär.yaml'])).files.keys()]).toEqual(['cards/bär.yaml']);
});

test.each([
  ['twice nested', ['a/b/deck.yaml', 'a/b/cards/cat.yaml', 'a/b/out/b/manifest.json']],
  ['beside a photograph', ['b/deck.yaml', 'b/cards/cat.yaml', 'photo.jpg', 'b/Icon\r']],
  ['itself called cards', ['cards/deck.yaml', 'cards/cards/cat.yaml']],
])('a folder that is %s gives its deck', (_, paths) => {
  expect([...opened(zip(paths)).files.keys()]).toEqual(['deck.yaml', 'cards/cat.yaml']);
});

test('a zip that is empty, locked, or holds a zip or two decks says so', () => {
  expect(() => opened(zip([]))).toThrow('no deck');
  expect(() => opened(zip(['pets.ZIP']))).toThrow('holds another');
  expect(() => opened(zip(['a/deck.yaml', 'b/deck.yaml']))).toThrow('2 decks');
  const locked = Buffer.from(zip(['deck.yaml']));
  locked[locked.indexOf('PK\x01\x02') + 8] |= 1;
  expect(() => opened(locked)).toThrow('password');
});
