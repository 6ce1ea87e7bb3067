import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Failure } from '../../../src/engine/core/problem.ts';
import { copyOf } from '../../../src/engine/deck/copy.ts';
import { contentsOf } from '../../../src/engine/studio/contents.ts';
import { deckInZip, zipOf } from '../../../src/engine/studio/zip.ts';
import { GAMES } from '../../../src/games/index.ts';

const opened = (bytes) => deckInZip({ name: 'sent.zip', bytes }, GAMES);
const zip = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8('title: x')])));

test.each(GAMES.map((game) => [game.id, game]))('%s goes out and comes back byte for byte', async (_, game) => {
  const files = contentsOf(copyOf(game.builtIn()));
  expect(await opened(zipOf(files))).toEqual({ name: 'sent', files });
});

test("a folder as people pack it gives only the deck's own files", async () => {
  const junk = [
    '__MACOSX/pets/._deck.yaml',
    'pets/.git/a.json',
    'pets/out/pets/manifest.json',
    'pets/cards/~$a.xlsx',
    'pets/notes.docx',
  ];
  const { name, files } = await opened(
    zip(['pets/deck.yaml', 'pets\\cards\\žába.yaml', 'pets/cards/a.csv.bak', ...junk]),
  );
  expect([name, [...files.keys()]]).toEqual(['pets', ['deck.yaml', 'cards/žába.yaml', 'cards/a.csv.bak']]);
});

test('a zip of only cards/out is not taken for a build', async () => {
  expect([...(await opened(zip(['cards/out/a.yaml']))).files.keys()]).toEqual(['cards/out/a.yaml']);
});

test.each(['../a.yaml', '/a.yaml', 'cards/../../a.yaml', 'C:\\a.yaml', 'cards\\..\\..\\a.yaml'])(
  '%s is refused',
  async (path) => {
    await expect(opened(zip(['deck.yaml', path]))).rejects.toThrow('outside the deck');
  },
);

test('a zip with no deck, or past a limit, is refused', async () => {
  await expect(opened(zip(['a/notes.txt']))).rejects.toThrow('no deck');
  await expect(opened(zipSync({ 'cards/a.csv': new Uint8Array(9 * 2 ** 20) }, { level: 1 }))).rejects.toThrow('8 MiB');
});

test('a zip that is cut short is refused, and never read in part', async () => {
  const whole = zip(['deck.yaml', 'cards/a.yaml']);
  for (let length = 0; length <= whole.length - 8; length++)
    await expect(opened(whole.subarray(0, length))).rejects.toThrow('damaged');
});

test('a zip that lists a card which cannot be found in it is refused', async () => {
  const damaged = Buffer.from(zip(['deck.yaml', 'cards/a.yaml', 'cards/b.yaml']));
  damaged[damaged.lastIndexOf('PK\x03\x04')] = 0;
  await expect(opened(damaged)).rejects.toThrow('damaged');
});

test.each([0, 6])('a zip of level %i with a changed byte gives the same deck, or is refused', async (level) => {
  const files = contentsOf(
    new Map([
      ['deck.yaml', 'title: Pets'],
      ['cards/a.yaml', 'size: 12'],
    ]),
  );
  const whole = zipSync(Object.fromEntries(files), { level });
  for (const at of whole.keys()) {
    const result = await opened(whole.with(at, whole[at] ^ 1)).catch((thrown) => thrown);
    if (!(result instanceof Failure)) expect(result.files, `byte ${at}`).toEqual(files);
  }
});

test('a file that unpacks to more than its stated size is refused', async () => {
  const bomb = Buffer.from(zipSync({ 'deck.yaml': new Uint8Array(2 ** 22) }));
  bomb.writeUInt32LE(10, 22);
  bomb.writeUInt32LE(10, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(opened(bomb)).rejects.toThrow('damaged');
});

/** A zip whose names are these bytes, with no word on their encoding. */
function unmarked(...paths: Buffer[]) {
  const stand = paths.map((path, index) => `${index}`.padEnd(path.length, 'x'));
  const text = Buffer.from(zip(stand)).toString('latin1');
  const named = stand.reduce((all, name, index) => all.replaceAll(name, paths[index].toString('latin1')), text);
  return Buffer.from(named, 'latin1');
}

test('names come through as macOS writes them, and are refused where their letters cannot be known', async () => {
  const fromMac = await opened(unmarked(Buffer.from('Zvířata/cards/žába.yaml'.normalize('NFD'))));
  expect([fromMac.name, [...fromMac.files.keys()]]).toEqual(['Zvířata', ['cards/žába.yaml']]);
  const fromWindows = (path) => opened(unmarked(Buffer.from(path, 'latin1')));
  await expect(fromWindows('cards/b\x84r.yaml')).rejects.toThrow('which letters');
  expect((await fromWindows('B\x84ren/cards/a.yaml')).name).toBe('sent');
  expect([...(await opened(zip(['cards/bär.yaml']))).files.keys()]).toEqual(['cards/bär.yaml']);
});

test.each([
  ['twice nested', ['a/b/deck.yaml', 'a/b/cards/cat.yaml', 'a/b/out/b/manifest.json']],
  ['beside a photograph', ['b/deck.yaml', 'b/cards/cat.yaml', 'photo.jpg', 'b/Icon\r']],
  ['itself called cards', ['cards/deck.yaml', 'cards/cards/cat.yaml']],
])('a folder that is %s gives its deck', async (_, paths) => {
  expect([...(await opened(zip(paths))).files.keys()]).toEqual(['deck.yaml', 'cards/cat.yaml']);
});

test('a zip that is empty, locked, or holds a zip or two decks says so', async () => {
  await expect(opened(zip([]))).rejects.toThrow('no deck');
  await expect(opened(zip(['pets.ZIP']))).rejects.toThrow('holds another');
  await expect(opened(zip(['a/deck.yaml', 'b/deck.yaml']))).rejects.toThrow('2 decks');
  const locked = Buffer.from(zip(['deck.yaml']));
  locked[locked.indexOf('PK\x01\x02') + 8] |= 1;
  await expect(opened(locked)).rejects.toThrow('password');
});
