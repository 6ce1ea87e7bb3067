import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { ENTRY_NAMES } from '../../../src/games/shapes/screens/score/words.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { SAVING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { Host, pageFor } from './host.ts';

const PLAYERS = ['Ann', 'Bob', 'Cyd'];
const fixture = (name: string) => readFileSync(assetPath('test/fixtures/v1', name), 'utf8');
const points = async (host: Host) => Object.fromEntries(await host.standings());

async function withStored(entries: Record<string, string>, url?: string) {
  const host = await Host.arrives({ url });
  await host.page.evaluate((all) => Object.assign(localStorage, all) && null, entries);
  await host.page.reload();
  return host;
}

async function afterTheCat(options?: Parameters<typeof Host.arrives>[0]) {
  const host = await Host.arrives(options);
  await host.starts('perception', PLAYERS);
  await host.playsCat();
  return host;
}

inBrowser('saved games', () => {
  test('a version 1 save of Shapes opens in the middle of its round', async () => {
    const host = await withStored({ 'shapedeck.game.1': fixture('browser-save-shapes.json') });
    expect(await host.heading()).toBe('Round 3 Petra: which card?');
    await host.tap(TALLY.cancel);
    expect(await points(host)).toEqual({ Katka: 2, Petra: 3, Monika: 1 });
  });

  test('a version 1 save of Emotions opens with its figures', async () => {
    const host = await withStored({ 'shapedeck.game.1': fixture('browser-save-emotions.json') });
    expect(await host.heading()).toBe('Round 3 B: which token?');
    expect(await host.page.locator('.hero use').getAttribute('href')).toMatch(/robot$/);
    await host.tap(TALLY.cancel);
    expect(await points(host)).toEqual({ A: 1, B: 1, C: null });
  });

  test('a version 1 save is whole after it has been saved again', async () => {
    const { draft, log, heroes, deck } = JSON.parse(fixture('browser-save-emotions.json'));
    const host = await withStored({ 'shapedeck.game.1': fixture('browser-save-emotions.json') });
    expect(await host.button(TALLY.undo).isDisabled()).toBe(true);
    await host.tap(TALLY.cancel, TALLY.undo);
    expect(await host.saved()).toEqual({ version: 2, saved: expect.any(String), deck, log, heroes, drafts: [draft] });
  });

  test('a version 2 save opens with its drafts and its history', async () => {
    const stored = Object.entries(readJson(assetPath('test/fixtures/v2/browser-storage.json')));
    const host = await withStored(Object.fromEntries(stored.map(([key, value]) => [key, JSON.stringify(value)])));
    expect(await host.heading()).toBe('Round 1 A scores 1');
    await host.tap(TALLY.undo);
    expect(await host.heading()).toBe('Round 1 Tap a player to change');
    await host.tap(TALLY.redo);
    await host.choose('Votes');
    await host.tap(TALLY.keep);
    expect(await host.heading()).toBe('Round 3 B: which token?');
    await host.tap(TALLY.cancel);
    expect(await points(host)).toEqual({ A: 1, B: 1, C: null });
  });

  test('a game opens and can be corrected after its cards have left the deck', async () => {
    const save = { ...JSON.parse(fixture('browser-save-shapes.json')), deck: 'deck' };
    const host = await withStored({ 'shapedeck.game.1': JSON.stringify(save) }, await pageFor([deckOf(2)]));
    expect(await host.heading()).toBe('Round 3 Which picture is it?');
    await host.corrects({ en: 'Round 1' });
    await host.tap('Katka: blue triangle', 'pink square', TALLY.keep, TALLY.cancel);
    expect(await points(host)).toEqual({ Katka: 0, Petra: 4, Monika: 2 });
    expect(host.faults).toEqual([]);
  });

  test('a game of category keeps its categories and their icons when those of the deck change', async () => {
    const deck = (category: string, fill: string) =>
      join(
        scratch({
          'deck/deck.yaml': `categories:\n  ${category}:\n    name: All ${category}\n    icon: icon.svg\n`,
          'deck/icon.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="${fill}"/></svg>`,
          'deck/cards/cat.yaml': CAT.replace(/^category:.*$/m, `category: ${category}`),
          'deck/cards/dog.yaml': CAT.replace(/^name:.*$/m, 'name: Dog'),
        }),
        'deck',
      );
    const host = await Host.arrives({ url: await pageFor([deck('pets', '#c01020')]) });
    await host.starts('category', PLAYERS);
    await host.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('icons')));
    await host.page.goto(await pageFor([deck('hunters', 'blue')]));
    await host.tap('Cat');
    expect(await host.text()).not.toContain('hunters');
    const icon = sharp(await host.button('All pets').locator('.art').screenshot());
    const middle = await icon
      .resize(9, 9)
      .extract({ left: 4, top: 4, width: 1, height: 1 })
      .removeAlpha()
      .raw()
      .toBuffer();
    expect([...middle]).toEqual([0xc0, 0x10, 0x20].map((channel) => expect.closeTo(channel, -1)));
    await host.tap('All pets', 'No card', 'No card');
    expect(await host.heading()).toBe('Round 1 The picture goes to Ann');

    await host.page.evaluate(() => localStorage.removeItem(history.state.game.replace('game', 'icons')));
    await host.page.reload();
    expect(await host.page.locator('.results .art').allTextContents()).toEqual(['A']);
    expect(host.faults).toEqual([]);
  });

  test('a new game asks the browser to keep the storage', async () => {
    const host = await Host.arrives();
    await host.page.evaluate('void (navigator.storage.persist = async () => (window.asked = true))');
    await host.starts('missing', PLAYERS);
    expect(await host.page.evaluate('window.asked')).toBe(true);
  });

  test('a new game asks first, remembers the names, and keeps the old one', async () => {
    const host = await afterTheCat();
    await host.page.reload();
    await host.tap(TALLY.menu, TALLY.newGame, SETUP.start);
    await host.confirm(TALLY.cancel);
    await host.tap(TALLY.cancel);
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
    await host.tap(TALLY.menu, TALLY.newGame, SETUP.start);
    await host.confirm(SAVING.replace);
    await host.tap(TALLY.cancel);
    expect(await points(host)).toEqual({ Ann: 0, Bob: 0, Cyd: 0 });
    await host.tap(TALLY.menu, SAVING.open);
    await host.confirm(SAVING.replace);
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
  });

  test('two tabs share one game, until one starts its own', async () => {
    const on = await phone();
    const first = await afterTheCat({ on });
    const second = await Host.arrives({ on });
    await second.tap(TALLY.playRound({ n: 2 }), 'Sunflower');
    await first.page.getByText('Ann: which card?').waitFor();
    await second.tap(TALLY.menu, TALLY.newGame);
    await second.starts('missing', ['Dan', 'Eve'], ENTRY_NAMES.winners);
    await second.confirm(SAVING.replace);
    await second.tap('Eve');
    await first.page.reload();
    await first.tap(TALLY.cancel);
    await second.page.reload();
    expect([await points(first), await points(second)]).toEqual([
      { Ann: 2, Bob: 1, Cyd: 0 },
      { Dan: 0, Eve: 1 },
    ]);
    await second.tap(TALLY.menu);
    await second.choose('Deutsch');
    await first.page.locator('html[lang=de]').waitFor();
  });

  test('a tab that missed a change does not write over it', async () => {
    const host = await afterTheCat();
    const elsewhere = fixture('browser-save-shapes.json');
    await host.page.evaluate((text) => localStorage.setItem(history.state.game, text), elsewhere);
    await host.tap(TALLY.playRound({ n: 2 }), TALLY.cancel);
    await host.page.reload();
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
    expect(await host.page.evaluate(() => Object.values(localStorage))).toContain(elsewhere);
  });

  test("another deck's page leaves the game alone", async () => {
    const host = await afterTheCat();
    const home = host.page.url();
    await host.page.goto(await pageFor([deckOf(3)]));
    await host.starts('unique', ['Dan', 'Eve'], ENTRY_NAMES.winners);
    await host.tap('Eve');
    await host.page.goto(home);
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
  });
});

inBrowser('storage that fails', () => {
  test('blocked: the game goes on, and says so', async () => {
    const on = await phone();
    await on.addInitScript(
      'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })',
    );
    const host = await afterTheCat({ on });
    expect(await host.text()).toContain(ENGLISH.say(SAVING.blocked));
    await host.runsAxe('blocked');
    expect(readJson(await host.downloads(SAVING.export)).rounds).toHaveLength(1);
    await host.tap(TALLY.menu, TALLY.newGame, SETUP.start);
    expect(await host.page.getByRole('dialog').innerText()).toContain(ENGLISH.say(SAVING.replaceLost));
    expect(host.faults).toEqual([]);
  });

  test('full: the game goes on, and is saved once there is room', async () => {
    const host = await Host.arrives();
    await host.starts('perception', PLAYERS);
    await host.page.evaluate(() => {
      for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {}
      }
    });
    await host.playsCat();
    expect(await host.text()).toContain(ENGLISH.say(SAVING.full));
    await host.page.evaluate(() => localStorage.removeItem('filler'));
    await host.tap(TALLY.playRound({ n: 2 }), TALLY.cancel);
    expect(await host.text()).not.toContain(ENGLISH.say(SAVING.full));
    await host.page.reload();
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
  });

  test.each([
    ['cut short', fixture('browser-save-shapes.json').slice(0, 200), SAVING.unreadable],
    ['from a later version', fixture('browser-save-shapes.json').replace('"version": 1', '"version": 3'), SAVING.later],
  ])('a save that is %s is kept, and offered as a file', async (_, text, why) => {
    const host = await withStored({ 'shapedeck.game.1': text, 'shapedeck.preferences': '{"players":7,"lang":[]}' });
    expect(await host.text()).toContain(ENGLISH.say(why));
    expect(readFileSync(await host.downloads(SAVING.asFile), 'utf8')).toBe(text);
    await host.starts('perception', PLAYERS);
    await host.playsCat();
    expect(await host.page.evaluate(() => localStorage.getItem('shapedeck.game.1'))).toBe(text);
  });
});

inBrowser('import', () => {
  const log = { game: 'perception', players: PLAYERS, rounds: [{ card: 'cat', picks: { Bob: 'modrý kruh' } }] };

  test.each([
    ['a log written by hand', JSON.stringify(log)],
    ['one with a byte order mark', `\ufeff${JSON.stringify(log)}`],
    ['one in UTF-16', Buffer.from(`\ufeff${JSON.stringify(log)}`, 'utf16le')],
  ])('opens %s', async (_, content) => {
    const host = await Host.arrives();
    await host.imports(content);
    await host.button(TALLY.playRound({ n: 2 })).waitFor();
    expect(await points(host)).toEqual({ Ann: 0, Bob: 2, Cyd: 0 });
  });

  test('says why it refuses a file, and keeps the game', async () => {
    const host = await afterTheCat({ url: await pageFor(['shapes']) });
    await host.tap(TALLY.menu);
    for (const [content, why] of [
      ['{"game":', ENGLISH.say(SAVING.notJson)],
      ['null', 'this is not a game log'],
      [Buffer.from(JSON.stringify(log), 'latin1'), ENGLISH.say(SAVING.notUtf8)],
      [{ ...log, rounds: [{ card: 'cta', picks: {} }] }, 'round 1: the deck has no card "cta"'],
      [{ ...log, rounds: [], final: { Zed: { pictures: 1 } } }, '"Zed" is not playing'],
      [fixture('emotions-log.json'), ENGLISH.say(SAVING.otherPage)],
    ]) {
      await host.imports(content);
      await host.page.getByRole('alert').getByText(why).waitFor();
    }
    await host.tap(TALLY.backToGame);
    expect(await points(host)).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });
  });

  test("a game of another deck says that its cards may differ, and one of the page's deck does not", async () => {
    const save = fixture('browser-save-shapes.json');
    expect(await (await withStored({ 'shapedeck.game.1': save })).text()).not.toContain('begun with');
    const host = await withStored({ 'shapedeck.game.1': save.replace('"shapes"', '"shapes-junior"') });
    await host.tap(SAVING.open);
    expect(await host.text()).toContain('This game was begun with the deck “shapes-junior”');
  });
});
