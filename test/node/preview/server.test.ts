import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { problemReports } from '../../../src/engine/core/problem-report.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { emotions } from '../../../src/games/emotions/index.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { Reader } from '../../../src/node/preview/reader.ts';
import { isIgnored } from '../../../src/node/preview/watch.ts';
import { built, deckOf } from '../../support/build.ts';
import { BIN, shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';
import { pdfText, readPdf } from '../../support/pdf.ts';
import { edit, PATIENT, previewOf, updatesOf } from './support.ts';

async function statusOf(address, path, options = {}) {
  const [response] = await once(request(address, { path, ...options }).end(), 'response');
  response.resume();
  return response.statusCode;
}

test('the command prints its address as JSON, refuses a busy port, and ends well', async () => {
  const folder = scratch({ 'cards/cat.yaml': CAT });
  const child = spawn(process.execPath, [BIN, 'preview', '--port', '0', '--json', '--lang', 'cs'], { cwd: folder });
  onTestFinished(() => void child.kill());
  const { ok, address } = JSON.parse(String(await once(child.stdout, 'data')));
  expect([ok, address]).toEqual([true, expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/)]);
  expect(await (await fetch(address)).text()).toContain('<html lang="cs">');

  const second = shapedeck(['preview', '--port', new URL(address).port], folder);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('choose another --port')]);
  expect(shapedeck(['preview', 'no-such-deck']).status).toBe(2);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(process.platform === 'win32' ? null : 0);
});

test('it serves no file, and nothing under a foreign name', async () => {
  const folder = scratch({ 'deck/cards/cat.yaml': CAT, 'beside.txt': 'not in the deck' });
  const address = await previewOf(join(folder, 'deck'));
  for (const path of ['/cards/cat.yaml', '/../beside.txt', '/art/../../beside.txt', '/pdf/%2e%2e/beside.txt'])
    expect(await statusOf(address, path), path).toBe(404);
  for (const path of ['/', '/updates', '/pdf/picture-cards.pdf'])
    expect(await statusOf(address, path, { headers: { host: 'elsewhere.example' } })).toBe(403);
});

test('a PDF is that of a build of the deck as it is now, and no file is written', async () => {
  const deck = deckOf(2);
  const address = await previewOf(deck, { ink: 'mono' });
  const pdf = async () => new Uint8Array(await (await fetch(`${address}pdf/picture-cards.pdf`)).arrayBuffer());
  writeFileSync(join(deck, 'cards/kitten.yaml'), CAT);
  writeFileSync(join(deck, 'cards/broken.yaml'), 'shapes: [');
  await expect.poll(async () => pdfText(await pdf()), PATIENT).toContain('kitten');
  const { path, pages } = await built(deck, { ink: 'mono', skipInvalid: true });
  expect([await pdfText(await pdf()), (await readPdf(await pdf())).length]).toEqual([
    await pdfText(path),
    pages.length,
  ]);
  expect(readdirSync(deck)).toEqual(['cards']);

  writeFileSync(join(deck, 'deck.yaml'), 'title: [');
  await expect.poll(() => statusOf(address, '/pdf/picture-cards.pdf'), PATIENT).toBe(409);
});

test.each(['shapes', 'emotions'])('every PDF that %s offers opens', async (game) => {
  const address = await previewOf(game);
  const updates = await updatesOf(address);
  await expect.poll(() => updates.length, PATIENT).toBeGreaterThan(0);
  const paths = updates[0].fragments.find(({ id }) => id === 'pdfs').html.match(/pdf\/[\w-]+\.pdf/g);
  expect(paths.length).toBeGreaterThan(5);
  for (const path of paths) expect(await (await fetch(address + path)).text(), path).toMatch(/^%PDF.*%%EOF\s*$/s);
});

test('a save sends only the card that changed', async () => {
  const deck = deckOf(9, { 'cards/kitten.yaml': CAT });
  const updates = await updatesOf(await previewOf(deck));
  edit(deck, 'cards/kitten.yaml', (text) => text.replace('x: 72', 'x: 71'));
  await expect.poll(() => updates.some(({ saved }) => saved === 'card-kitten'), PATIENT).toBe(true);
  expect(updates.slice(1).flatMap(({ fragments }) => fragments.map(({ id }) => id))).toEqual(['card-kitten']);
});

test('a deck that is named by its deck.yaml is followed in its folders too', async () => {
  const deck = scratch({ 'deck.yaml': 'title: Pets', 'cards/kitten.yaml': CAT });
  const updates = await updatesOf(await previewOf(join(deck, 'deck.yaml')));
  // The second update is that of the reading which every new page asks for.
  await expect.poll(() => updates.length, PATIENT).toBe(2);
  edit(deck, 'cards/kitten.yaml', (text) => text.replace('x: 72', 'x: 71'));
  await expect.poll(() => updates.some(({ saved }) => saved === 'card-kitten'), PATIENT).toBe(true);
});

test('a game with no gallery is refused', async () => {
  const { gallery } = emotions;
  onTestFinished(() => void Object.assign(emotions, { gallery }));
  emotions.gallery = undefined;
  await expect(previewOf('emotions')).rejects.toThrow('the game emotions has no preview');
});

test('after any change, what is remembered gives the problems that a fresh check gives', async () => {
  const deck = deckOf(2, { 'cards/kitten.yaml': CAT });
  const reader = new Reader(locateDeck(deck), deck, {});
  const kitten = (change) => () => edit(deck, 'cards/kitten.yaml', change);
  for (const change of [
    kitten((text) => text.replace('x: 72', 'x: 99')),
    kitten((text) => `# a line lower\n${text}`),
    kitten((text) => text.replace('mammals', 'pets')),
    () => writeFileSync(join(deck, 'deck.yaml'), 'categories: {pets: {name: Pets, icon: pets.svg}}'),
    () => writeFileSync(join(deck, 'cards/kitten.json'), CAT),
    () => rmSync(join(deck, 'cards/kitten.yaml')),
  ]) {
    await reader.read();
    change();
    const fresh = (await check(locateDeck(deck))).problems.map(({ root: _, ...problem }) => problem);
    expect(fresh).not.toEqual([]);
    expect(problemReports((await reader.read()).gallery.problems, ENGLISH)).toEqual(problemReports(fresh, ENGLISH));
  }
});

test('builds, packages and the files of editors are not watched', () => {
  const root = scratch({ 'photos/a.txt': '' });
  const ignored = (file, path = root) => isIgnored({ root, path, outputs: [join(root, 'out')] }, join(root, file));
  for (const file of ['out', 'out/deck/a.pdf', 'node_modules', '.git', 'cards/.cat.yaml.swp', 'cards/~$cards.xlsx'])
    expect(ignored(file), file).toBe(true);
  for (const file of ['', 'deck.yaml', 'cards/out/cat.yaml', 'outdoors.yaml']) expect(ignored(file), file).toBe(false);
  expect(['', 'cat.yaml', 'photos'].map((file) => ignored(file, join(root, 'cat.yaml')))).toEqual([false, false, true]);
});
