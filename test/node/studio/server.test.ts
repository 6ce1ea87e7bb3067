import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { preview } from '../../../src/commands/studio.ts';
import { emotions } from '../../../src/games/emotions/index.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { serveStudio } from '../../../src/node/studio/server.ts';
import { isIgnored, pathOfRawEvent } from '../../../src/node/studio/watch.ts';
import { BIN, shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';

const base64 = (text) => Buffer.from(text).toString('base64');

/** A served deck with a file beside it, and requests as its own page makes them. */
async function studio(serving = {}, named = 'deck') {
  const home = scratch({
    'deck/cards/cat.yaml': CAT,
    'deck/cards/dog.yaml': CAT,
    'deck/notes.txt': 'private',
    'beside/a.yaml': 'outside',
  });
  const server = await serveStudio(locateDeck(join(home, named)), { port: 0, ...serving });
  onTestFinished(() => server.close());
  const [address] = server.addresses;
  const status = async (path, options = {}, body = undefined) => {
    const [response] = await once(request(address, { path, ...options }).end(body), 'response');
    response.resume();
    return response.statusCode;
  };
  const state = await (await fetch(`${address}files`)).json();
  const own = { origin: new URL(address).origin, 'x-shapedeck-token': state.token };
  const post = (edits, headers = own) => status('/files', { method: 'POST', headers }, JSON.stringify(edits));
  return { home, address, state, own, status, post, read: (path) => readFileSync(join(home, path), 'utf8') };
}

test.each(['preview', 'studio'])('%s prints its address as JSON, refuses a busy port, and ends well', async (name) => {
  const folder = scratch({ 'cards/cat.yaml': CAT });
  const child = spawn(process.execPath, [BIN, name, '--port', '0', '--json', '--lang', 'cs'], { cwd: folder });
  onTestFinished(() => void child.kill());
  const printed = JSON.parse(String(await once(child.stdout, 'data')));
  const address = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(printed).toEqual({ ok: true, deck: expect.stringContaining('shapedeck-test'), address, problems: [] });
  expect(await (await fetch(printed.address)).text()).toContain('<html lang="cs">');

  const second = shapedeck([name, '--port', new URL(printed.address).port], folder);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('choose another --port')]);
  expect(shapedeck([name, 'no-such-deck']).status).toBe(2);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(process.platform === 'win32' ? null : 0);
});

test("it gives out only the deck's files, and of those only what has changed", async () => {
  const { home, address, state, own, status } = await studio();
  const [cat, dog] = [
    ['cards/cat.yaml', base64(CAT)],
    ['cards/dog.yaml', base64(CAT)],
  ];
  expect(state.files).toEqual([cat, dog, ['notes.txt', '']]);
  for (const path of ['/cards/cat.yaml', '/../beside/a.yaml']) expect(await status(path), path).toBe(404);
  writeFileSync(join(home, 'deck/cards/dog.yaml'), 'new');
  const { files } = await (await fetch(`${address}files?since=${state.version}`, { headers: own })).json();
  expect(files).toEqual([
    [cat[0], null],
    [dog[0], base64('new')],
    ['notes.txt', null],
  ]);
  expect((await studio({}, 'deck/cards/cat.yaml')).state.files).toEqual([
    ['cat.yaml', cat[1]],
    ['dog.yaml', ''],
  ]);
});

test('it answers only its own page', async () => {
  const { own, status, post, read } = await studio();
  const edits = [{ path: 'cards/cat.yaml', was: base64(CAT), now: base64('new') }];
  for (const foreign of [{ host: 'elsewhere.example' }, { origin: 'http://elsewhere.example' }, { origin: 'null' }]) {
    for (const path of ['/', '/updates', '/files']) expect(await status(path, { headers: foreign })).toBe(403);
    expect(await post(edits, { ...own, ...foreign })).toBe(403);
  }
  expect(await post(edits, { origin: own.origin })).toBe(403);
  expect(await post(edits, { 'x-shapedeck-token': own['x-shapedeck-token'] })).toBe(403);
  expect(await post('no list')).toBe(400);
  expect(read('deck/cards/cat.yaml')).toBe(CAT);
  expect([await post(edits), read('deck/cards/cat.yaml')]).toEqual([200, 'new']);
});

test('it writes only deck files inside the deck, and through no link that leads out', async () => {
  const { home, post, read } = await studio();
  symlinkSync(join(home, 'beside'), join(home, 'deck/cards/linked'), 'junction');
  const outside = ['../beside/b.yaml', join(home, 'beside/b.yaml'), 'cards/linked/b.yaml', 'cards/linked/new/b.yaml'];
  for (const path of [...outside, 'run.sh', '.git/a.json', 'package.json', 'out/a.yaml', ''])
    expect(await post([{ path, now: base64('new') }]), path).toBe(422);
  expect(await post([{ path: 'cards/linked/a.yaml', was: base64('outside') }])).toBe(422);
  if (process.platform !== 'win32') {
    symlinkSync(join(home, 'beside/a.yaml'), join(home, 'deck/cards/link.yaml'));
    symlinkSync(join(home, 'beside/none.yaml'), join(home, 'deck/cards/dangling.yaml'));
    expect(await post([{ path: 'cards/link.yaml', was: base64('outside'), now: base64('new') }])).toBe(422);
    expect(await post([{ path: 'cards/dangling.yaml', now: base64('new') }])).toBe(422);
  }
  expect([readdirSync(join(home, 'beside')), read('beside/a.yaml')]).toEqual([['a.yaml'], 'outside']);
  expect(readdirSync(join(home, 'deck')).sort()).toEqual(['cards', 'notes.txt']);
});

test('if one file of a step has changed on disk, none is written, and of two saves at once only one is', async () => {
  const { home, post, read } = await studio();
  const to = (text, was = CAT) => ({ path: 'cards/cat.yaml', was: base64(was), now: base64(text) });
  expect(await post([{ path: 'cards/new/a.yaml', now: base64('a') }, to('mine', 'older')])).toBe(409);
  expect(await post([{ path: 'cards/cat.yaml', now: base64('mine') }])).toBe(409);
  expect([readdirSync(join(home, 'deck/cards')), read('deck/cards/cat.yaml')]).toEqual([['cat.yaml', 'dog.yaml'], CAT]);
  expect((await Promise.all([post([to('one')]), post([to('two')])])).sort()).toEqual([200, 409]);
});

test('a preview takes no change', async () => {
  const { post } = await studio({ preview: true });
  expect(await post([{ path: 'cards/a.yaml', now: base64('a') }])).toBe(405);
});

test('a game with no gallery has no preview', async () => {
  const { gallery } = emotions;
  onTestFinished(() => void Object.assign(emotions, { gallery }));
  emotions.gallery = undefined;
  await expect(preview(locateDeck('emotions'), 0, {})).rejects.toThrow('the game emotions has no preview');
});

test('builds, packages and the files of editors are not watched, whichever folder tells of them', () => {
  const root = scratch({ 'photos/a.txt': '', 'cat.yaml': '' });
  const deck = { root, path: root, outputs: [join(root, 'out')] };
  const ignored = (file, path = root) => isIgnored({ ...deck, path }, join(root, file));
  for (const file of ['out', 'out/deck/a.pdf', 'node_modules', '.git', 'cards/.cat.yaml.swp', 'cards/~$cards.xlsx'])
    expect(ignored(file), file).toBe(true);
  for (const file of ['', 'deck.yaml', 'cards/out/cat.yaml', 'outdoors.yaml']) expect(ignored(file), file).toBe(false);
  expect(['', 'cat.yaml', 'photos'].map((file) => ignored(file, join(root, 'cat.yaml')))).toEqual([false, false, true]);

  const raw = (name, watchedPath = root) => isIgnored(deck, pathOfRawEvent(name, { watchedPath }));
  expect([raw('out'), raw(join('out', 'deck', 'a.pdf')), raw(join('.git', 'index'))]).toEqual([true, true, true]);
  expect([raw('cat.yaml'), raw(null), raw('cat.yaml', join(root, 'cat.yaml'))]).toEqual([false, false, false]);
});
