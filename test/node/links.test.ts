import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { remix } from '../../src/commands/remix.ts';
import { loadDeck } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { serveStudio } from '../../src/node/studio/server.ts';
import { CAT, scratch } from '../support/files.ts';

const SECRET = 'password: swordfish\n';
const ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';
const BESIDE = {
  'beside/secret.yaml': SECRET,
  'beside/dog.yaml': CAT,
  'beside/icon.svg': ICON,
  'beside/plan.svg': ICON.replace('</svg>', '<text x="1" y="5">swordfish</text></svg>'),
  'beside/phrases.yaml': readFileSync(assetPath('data/emotions/phrases.yaml')),
};

/** A deck with `files`, and with `links` to what lies beside it. */
function linkedDeck(files, links) {
  const inDeck = Object.entries(files).map(([name, text]) => [`deck/${name}`, text]);
  const home = scratch({ ...BESIDE, ...Object.fromEntries(inDeck) });
  for (const [name, target] of Object.entries(links)) symlinkSync(join(home, target), join(home, 'deck', name));
  return locateDeck(join(home, 'deck'));
}

async function served(source, serving = {}) {
  const server = await serveStudio(source, { port: 0, ...serving });
  onTestFinished(() => server.close());
  const { files, faults } = await (await fetch(`${server.addresses[0]}files`)).json();
  for (const [, content] of files) expect(atob(content)).not.toContain('swordfish');
  return { names: files.flatMap(([name, content]) => (content ? name : [])).sort(), faults };
}

describe.skipIf(process.platform === 'win32')('a link that leads out of a deck', () => {
  const files = {
    'deck.yaml': 'categories: {mammals: {icon: icons/paw.svg}, birds: {icon: icons/key.png}}',
    'cards/mammals/cat.yaml': CAT,
    'icons/own.svg': ICON,
  };
  const links = {
    'cards/dog.yaml': 'beside/dog.yaml',
    'cards/key.yaml': 'beside/secret.yaml',
    'cards/mammals/plan.svg': 'beside/plan.svg',
    'icons/key.png': 'beside/secret.yaml',
    'icons/paw.svg': 'beside/icon.svg',
    'icons/unused.svg': 'beside/plan.svg',
    languages: 'beside/languages-that-are-gone',
    'notes.yaml': 'beside/secret.yaml',
    photos: 'beside',
  };
  const leadingOut = Object.keys(links).filter((name) => name !== 'languages');
  const withInside = { ...links, 'cards/twin.yaml': 'deck/cards/mammals/cat.yaml' };

  test('is named in a warning, unlike one that stays inside', async () => {
    const { problems } = await loadDeck(linkedDeck(files, withInside));
    const named = problems.filter(({ code }) => code === 'outside-link').map(({ file }) => file);
    expect(named.sort()).toEqual(leadingOut);
  });

  test.each([{}, { preview: true }])('is served only if the deck prints it: %j', async (serving) => {
    const { names, faults } = await served(linkedDeck(files, withInside), serving);
    expect(names).toEqual([...Object.keys(files), 'cards/dog.yaml', 'cards/twin.yaml', 'icons/paw.svg'].sort());
    expect(faults.map(({ severity, message }) => `${severity} ${message.split(':')[0]}`).sort()).toEqual(
      leadingOut.map((name) => `warning ${name}`),
    );
  });

  test('to a folder gives only the cards in it', async () => {
    const { names } = await served(linkedDeck({ 'deck.yaml': 'title: Mine' }, { cards: 'beside' }));
    expect(names).toEqual(['cards/dog.yaml', 'deck.yaml']);
  });

  test('is not served in place of the settings, or of the emotions', async () => {
    const settings = await served(linkedDeck({ 'cards/cat.yaml': CAT }, { 'deck.yaml': 'beside/secret.yaml' }));
    expect(settings.names).toEqual(['cards/cat.yaml']);
    const both = { 'emotions.yaml': 'beside/secret.yaml', 'phrases.yaml': 'beside/phrases.yaml' };
    const emotions = await served(linkedDeck({ 'deck.yaml': 'game: emotions' }, both));
    expect(emotions.names).toEqual(['deck.yaml', 'phrases.yaml']);
  });

  test('is not copied into a remix, unless it is a card', async () => {
    const source = linkedDeck(
      { 'cards/cat.yaml': `# yaml-language-server: $schema=../card.schema.json\n${CAT}` },
      { 'card.schema.json': 'beside/secret.yaml', 'cards/dog.yaml': 'beside/dog.yaml' },
    );
    const out = join(scratch(), 'new');
    await remix(source, 1, out);
    expect(['card.schema.json', 'cards/dog.yaml'].map((name) => existsSync(join(out, name)))).toEqual([false, true]);
  });
});
