import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ENGLISH, Language } from '../../../src/engine/language/language.ts';
import { replayLog } from '../../../src/index.ts';
import { SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { CAT, scratch } from '../../support/files.ts';
import { SEA_SETTINGS, seaDeck } from '../../support/sea.ts';
import { Host, pageFor } from './host.ts';

const DUTCH = `
language: {name: Nederlands}
names: {Animals: Dieren}
colour-names: {red: rood, green: groen}
combination-names: {red-triangle: rode driehoek}
`;

inBrowser('the score page of a deck with its own colours, icon and language', () => {
  test('speaks that language, and saves a log that replays with no deck', async () => {
    const deck = seaDeck({
      'deck.yaml': SEA_SETTINGS.replace('Tiere}', '{en: Animals, cs: Tiere}, icon: a.png}'),
      'a.png': await sharp({ create: { width: 200, height: 200, channels: 3, background: 'teal' } })
        .png()
        .toBuffer(),
      'languages/nl.yaml': DUTCH,
    });
    const host = await Host.arrives({ url: await pageFor([deck], { lang: new Language('nl', {}) }) });
    await host.starts('perception', ['Ann', 'Bob']);
    await host.tap('Name wal');
    expect(await host.text()).not.toMatch(/blue|pink|yellow/);
    await host.tap('rode driehoek', 'rood en groen');
    expect(await host.text()).toContain('rood 4 + groen 2 = 6');
    const { log } = await host.saved();
    expect(log.rounds[0].picks).toEqual({ Ann: 'red-triangle', Bob: 'green-red' });
    expect(await replayLog(log)).toMatchObject({ players: { Ann: { pictures: 1 } } });

    const other = await Host.arrives({ url: host.page.url() });
    await other.starts('category', ['Ann', 'Bob']);
    await other.tap('Name wal');
    expect(await other.page.locator('.choices button').allInnerTexts()).toEqual(['Dieren', 'Schiffe']);
    expect(await other.page.locator('.drawings image').count()).toBe(1);
    expect([...host.faults, ...other.faults]).toEqual([]);
  });

  test.each([0, 1])(
    'keeps the words of a deck beside another that words them differently (place %i)',
    async (place) => {
      const files = (title, circle) => ({
        'deck.yaml': `title: ${title}`,
        'cards/cat.yaml': CAT,
        'languages/en.yaml': `combination-names: {blue-circle: blue ${circle}}`,
      });
      const decks = [scratch(files('Other', 'ring'))].toSpliced(place, 0, scratch(files('Ours', 'disc')));
      const host = await Host.arrives({ url: await pageFor(decks) });
      await host.choose('Ours');
      await host.starts('perception', ['Ann', 'Bob']);
      await host.tap('Cat');
      expect(await host.text()).toContain('blue disc');
      expect(await host.text()).not.toContain('blue ring');
    },
  );

  test('breaks no long name of a deck, a card or a category at 320 px', async () => {
    const long = 'Donaudampfschifffahrtsgesellschaftskapitänsmütze';
    const files = {
      [`${long}/deck.yaml`]: `title: ${long}\ncategories:\n  caps:\n    name: ${long}\n`,
      [`${long}/cards/cat.yaml`]: CAT.replace(/^name:.*$/m, `name: ${long}`).replace(
        /^category:.*$/m,
        'category: caps',
      ),
    };
    const url = await pageFor([join(scratch(files), long), 'shapes']);
    const host = await Host.arrives({ url, on: await phone({ viewport: { width: 320, height: 640 } }) });
    await host.checksLayout('decks');
    await host.starts('category', ['Ann', 'Bob']);
    for (const button of [long, long, 'No card', TALLY.toRounds, TALLY.menu, TALLY.newGame, SETUP.start]) {
      await host.tap(button);
      await host.checksLayout(`after ${ENGLISH.say(button)}`);
    }

    await host.tap(TALLY.menu);
    await host.checksLayout('saved games');
  });
});
