import { join } from 'node:path';
import { expect, test } from 'vitest';
import { languageCodes } from '../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { SCORE } from '../../../src/engine/score/words.ts';
import { LEVEL_NAMES, MODE_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { EMOTIONS_PAGE } from '../../../src/games/emotions/screens/score/words.ts';
import { BUILT_IN_NAMES } from '../../../src/games/shapes/rules/names.ts';
import { ENTRY_NAMES, SHAPES_PAGE } from '../../../src/games/shapes/screens/score/words.ts';
import { PREFERENCES } from '../../../src/ui/score/state/storage.ts';
import { MENDING, SAVING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { Host } from './host.ts';

// Every screen, with seven players. With SCREENSHOTS set to a folder, each is saved there.

const USUAL = ['Katka', 'Christopher', 'Christina', 'Александра', 'Jo', 'Wolfeschlegelsteinhausenberger', 'Řehoř'];
/** As long as the page allows, and some as wide as can be. */
const LONGEST = [...'WMAЖBCD'].map((letter) => letter.repeat(30));
const { SCREENSHOTS } = process.env;

/** Runs in the page. The language changes as if it was chosen in another tab, so the screen stays as it is. */
async function turnTo({ key, lang }) {
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), lang }));
  dispatchEvent(new StorageEvent('storage', { key }));
  await new Promise((resume) => setTimeout(resume));
  return document.documentElement.lang;
}

/** Tapping takes most of the time, so a tour is made once, in English, and each screen is then turned into `others`. */
async function inspector(tour: string, others: string[]) {
  const host = await Host.arrives({ on: await phone({ viewport: { width: 320, height: 640 } }) });
  const { page } = host;
  async function see(screen: string) {
    for (const lang of [...others, 'en']) {
      expect(await page.evaluate(turnTo, { key: PREFERENCES, lang })).toBe(lang);
      await host.checksLayout(`${screen}, ${lang}`);
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${tour}-${lang}-${screen}.png`) });
    }
    // What axe judges is the same with any names and language, and only its colours change in the dark.
    if (tour === 'usual') {
      await host.runsAxe(screen);
      await page.emulateMedia({ colorScheme: 'dark' });
      await host.runsAxe(`${screen}, dark`, ['color-contrast']);
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${tour}-dark-${screen}.png`) });
      await page.emulateMedia({ colorScheme: 'light' });
    }
    expect(host.faults).toEqual([]);
  }
  const tile = (index: number) => host.tapAt('.tiles > :enabled', index);
  const scrollDown = () => page.evaluate('scrollTo(0, 1e4)');
  return { host, see, tile, scrollDown };
}

const TOURS = [
  ['usual', USUAL, languageCodes().filter((code) => code !== 'en')],
  ['longest', LONGEST, []],
];

inBrowser.each(TOURS)('at 320 px, with the %s names', (tour, PLAYERS, others) => {
  const [KATKA, PETRA, MONIKA] = PLAYERS;

  test('the screens of Shapes fit and are accessible', async () => {
    const { host, see, tile, scrollDown } = await inspector(tour, others);
    await see('setup');
    await host.seats('perception', PLAYERS);
    await scrollDown();
    await see('setup-players');
    await host.tap(SETUP.start);
    await see('cards');
    await host.page.getByRole('searchbox').fill('kočka');
    await tile(0);
    await host.tap(...(['blue-triangle', 'pink-square', 'circle-square'] as const).map(BUILT_IN_NAMES.name));
    await see('choices');
    await host.tap(
      ...(['blue-square', 'pink-circle', 'pink-yellow'] as const).map(BUILT_IN_NAMES.name),
      SHAPES_PAGE.noPick,
    );
    await see('result');
    await host.tap(TALLY.playRound({ n: 2 }));
    await tile(0);
    await see('choices-gone');
    await host.tap(BUILT_IN_NAMES.name('blue-circle'));
    for (const _ of PLAYERS.slice(1)) await tile(0);
    await host.tap(TALLY.playRound({ n: 3 }));
    await host.choose(ENTRY_NAMES.winners);
    await host.tap(`${KATKA}: ${ENGLISH.say(SHAPES_PAGE.first)}`, `${PETRA}: ${ENGLISH.say(SHAPES_PAGE.second)}`);
    await see('places');
    await host.tap(TALLY.done);
    await scrollDown();
    await see('standings');

    await host.corrects(SCORE.round({ n: 1 }));
    await host.tapAt('.seat', -1);
    await host.tap(BUILT_IN_NAMES.name('blue-circle'));
    await see('correction');
    await host.tap(TALLY.undo);
    await see('undone');
    await host.tap(TALLY.redo);
    await host.tap(TALLY.keep);
    await see('impossible');
    await host.tap(TALLY.rounds);
    await see('rounds');
    await host.tap(`${ENGLISH.say(TALLY.remove)}: ${ENGLISH.say(SCORE.round({ n: 2 }))}`);
    await see('question');
    await host.confirm(TALLY.cancel);
    await host.tap(TALLY.backToGame, MENDING.mend({ n: 2 }), TALLY.menu, TALLY.newGame);

    await host.starts('category', PLAYERS);
    await host.confirm(SAVING.replace);
    await tile(5);
    await tile(2);
    await see('categories');
    await host.tap(TALLY.cancel, TALLY.playRound({ n: 1 }));
    await host.choose(ENTRY_NAMES.winners);
    await see('winner');
    await host.tap(MONIKA);
    await see('pips');

    await host.tap(TALLY.menu, TALLY.newGame);
    await host.starts('perception', PLAYERS, ENTRY_NAMES.final);
    await host.confirm(SAVING.replace);
    await host.tapAt('.stepper > :last-child', 0);
    await see('piles');
    await host.tap(TALLY.done);
    await see('end');
    await host.tap(TALLY.menu);
    await see('menu');
    await host.page.evaluate(() => localStorage.setItem('shapedeck.game.torn', '{"vers'));
    await host.page.reload();
    await see('unreadable');
    expect((await host.page.getByRole('alert').boundingBox()).y).toBeGreaterThan(0);
  });

  test('the screens of Emotions fit and are accessible', async () => {
    const { host, see, tile, scrollDown } = await inspector(tour, others);
    await host.seats('emotions', PLAYERS);
    await see('emotions-setup');
    await host.choose(LEVEL_NAMES.enthusiast);
    await scrollDown();
    await see('emotions-paths');
    await host.tap(SETUP.start, PETRA, KATKA);
    await see('opening');
    await host.tap(PETRA, KATKA, ...PLAYERS.slice(4).map(() => EMOTIONS_PAGE.noVote));
    await see('tie');
    await tile(0);
    await see('board');
    await host.tap(TALLY.playRound({ n: 1 }), MONIKA, KATKA);
    await see('row');
    for (const _ of PLAYERS.slice(3)) await tile(0);
    await tile(1);
    await see('tokens');
    await host.tap(TALLY.cancel, TALLY.playRound({ n: 1 }));
    await host.choose(EMOTIONS_PAGE.miniGameName);
    await see('mini-game');
    await host.choose(MODE_NAMES.kaleidoscope);
    await host.tap(PETRA);
    await see('kaleidoscope');

    await host.tap(TALLY.menu);
    await host.imports({
      game: 'emotions',
      players: PLAYERS,
      paths: { [PETRA]: 'red', [PLAYERS[4]]: 'red' },
      start: {
        lead: KATKA,
        positions: Object.fromEntries(PLAYERS.map((player, seat) => [player, [12, 10, 14, 19, 19, 14, null][seat]])),
        letters: { [PLAYERS[5]]: 'K' },
      },
      rounds: [{ slip: PLAYERS[5] }, { votes: { [PETRA]: KATKA } }],
    });
    await host.confirm(SAVING.replace);
    await see('board-late');
    await host.page.locator('.standings').evaluate((list) => list.scrollIntoView());
    await see('figures');
    await host.corrects(SCORE.round({ n: 1 }));
    await see('slip');
    await host.tap(TALLY.cancel, TALLY.toRounds);
    await scrollDown();
    await see('emotions-rounds');
    await host.tap(`${ENGLISH.say(MENDING.insert)}: ${ENGLISH.say(SCORE.round({ n: 2 }))}`);
    await see('insert');
    await host.tap(TALLY.cancel);
    await host.corrects(SCORE.round({ n: 2 }));
    await see('votes-again');
    await host.tap(EMOTIONS_PAGE.swap, PETRA);
    await see('swap');
    await host.tap(TALLY.cancel);
    await host.tap(TALLY.keep, TALLY.playRound({ n: 3 }));
    await host.choose(MODE_NAMES.kaleidoscope);
    await scrollDown();
    await see('mid-round-slip');
    await host.tap(PLAYERS[3], TALLY.done, EMOTIONS_PAGE.miniGameName, EMOTIONS_PAGE.miniGameName);
    await see('emotions-end');
  });
});
