import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { SCORE } from '../../../src/engine/score/words.ts';
import { EMOTIONS_SCORE } from '../../../src/games/emotions/rules/log/words.ts';
import { LEVEL_NAMES, MODE_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { EMOTIONS_PAGE } from '../../../src/games/emotions/screens/score/words.ts';
import { scoringDeck } from '../../../src/games/shapes/report/score/scoring-deck.ts';
import { COMBINATIONS } from '../../../src/games/shapes/rules/features.ts';
import { pickName } from '../../../src/games/shapes/rules/log/names.ts';
import { BUILT_IN_NAMES } from '../../../src/games/shapes/rules/names.ts';
import { ENTRY_NAMES, SHAPES_PAGE } from '../../../src/games/shapes/screens/score/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { MENDING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser } from '../../support/browser.ts';
import { deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { readJson } from '../../support/files.ts';
import { Host, pageFor } from './host.ts';

const DECK = scoringDeck(await loadDeck(locateDeck('shapes')));
const PLAYERS = ['Ann', 'Bob', 'Cyd'];
const round = (n: number) => SCORE.round({ n });
const next = (n: number) => TALLY.playRound({ n });

/** The page shows a finished game, and `score` replays its exported log to the same end. */
async function agreesWithScore(host: Host) {
  const path = await host.exports();
  const { status, json } = shapedeck(['score', path, '--json']);
  expect([status, json.finished]).toEqual([0, true]);
  const figures = Object.entries(json.players).map(([player, { points, position }]) => [player, points ?? position]);
  expect(await host.standings()).toEqual(new Map(figures));
  expect(await host.page.locator('.won b').allTextContents()).toEqual(json.winners);
  expect(host.faults).toEqual([]);
  return { ...json, log: readJson(path) };
}

inBrowser('a whole game by taps, with a correction and a reload', () => {
  test('perception', async () => {
    const host = await Host.arrives();
    await host.starts('perception', PLAYERS);
    await host.tap('Cat', 'blue triangle', 'blue circle', 'circle and square');
    expect(await host.text()).toContain('Bob: blue 4 + circle 2 = 6, second, keeps the card');
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });

    await host.tap(next(2));
    expect(await host.page.locator('.gone').allTextContents()).toEqual(['Cat played']);
    await host.page.getByRole('searchbox').fill('SUNFL');
    expect(await host.page.locator('.cards > *').count()).toBe(1);
    await host.tap('Sunflower', 'pink square');
    await host.page.reload();
    expect(await host.heading()).toBe('Round 2 Bob: which card?');
    expect(await host.button('blue circle out of play').isDisabled()).toBe(true);
    expect(await host.button('pink square Ann').isDisabled()).toBe(true);
    await host.tap('yellow triangle', SHAPES_PAGE.noPick);

    await host.corrects(round(1));
    await host.tap('Bob: blue circle', 'pink circle', 'Cyd: circle and square', 'blue circle', TALLY.keep);
    for (let n = 3; await host.button(next(n)).isVisible(); n++) {
      await host.tap(next(n));
      for (const index of [0, n, 0, 1]) await host.tapAt('.tiles > :enabled', index % 7);
    }
    const { choicesLeft, rounds } = await agreesWithScore(host);
    expect(choicesLeft).toBe(6);
    expect(rounds[0]).toContain('Cyd: blue 4 + circle 2 = 6, second, keeps the card');
  });

  test.each(['missing', 'unique', 'category'] as const)('%s', async (game) => {
    const host = await Host.arrives();
    const table = game === 'category' ? DECK.categories.map(({ id }) => id) : COMBINATIONS;
    const named = (pick: string) => ENGLISH.say(pickName(pick, DECK, {}));
    await host.starts(game, PLAYERS);
    // Ann wins the first round, which a correction gives to Cyd. Bob wins the rest.
    for (const [index, { name, answers }] of DECK.cards.filter((_, at) => at % 9 === 0).entries()) {
      const right = named(answers[game]);
      const [wrong, worse, worst] = table.map(named).filter((pick) => pick !== right);
      if (index > 0) await host.tap(next(index + 1));
      await host.tap(name, ...(index === 0 ? [right, wrong, worse] : [wrong, right, worse]));
      if (index === 0) {
        expect(await host.heading()).toBe('Round 1 The picture goes to Ann');
        await host.corrects(round(1));
        await host.tap(`Ann: ${right}`, worst, `Cyd: ${worse}`, right, TALLY.keep);
      }
      if (index === 2) await host.page.reload();
    }
    await agreesWithScore(host);
    expect(Object.fromEntries(await host.standings())).toEqual({ Bob: 5, Cyd: 1, Ann: 0 });
  });

  test('a deck of three cards asks nobody to collect five', async () => {
    const host = await Host.arrives({ url: await pageFor([deckOf(3)]) });
    await host.starts('missing', PLAYERS);
    await expect.poll(() => host.page.locator('body').textContent()).toContain(ENGLISH.say(SHAPES_PAGE.most));
  });

  test('emotions', async () => {
    const host = await Host.arrives();
    await host.seats('emotions', PLAYERS);
    await host.choose(LEVEL_NAMES.enthusiast);
    await host.page.getByRole('group', { name: 'Bob' }).getByRole('radio', { name: 'Red' }).tap();
    await host.tap(SETUP.start, 'Bob', 'Ann', 'Ann');
    expect(await host.heading()).toBe('Round 1 Ann leads');
    expect(await host.text()).toContain(ENGLISH.say(EMOTIONS_PAGE.phrase));

    await host.tap(next(1), 'Cyd', 'Ann');
    expect(await host.button('3 Bob').isDisabled()).toBe(true);
    await host.tap('2 Ann');
    await host.page.reload();
    await host.tap('3 Bob');
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 1, Bob: 0, Cyd: null });
    expect(await host.text()).toContain(ENGLISH.say(EMOTIONS_PAGE.babble));
    await host.tap(EMOTIONS_PAGE.miniGameName);
    await host.corrects(round(1));
    await host.tap('Cyd: Bob', 'Ann', TALLY.keep);
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 2, Bob: 1, Cyd: 0 });

    // From here everyone is always right, in a kaleidoscope where the house shows one.
    for (let n = 3; await host.button(next(n)).isVisible(); n++) {
      const lead = PLAYERS[(n - 1) % 3];
      const voters = PLAYERS.filter((player) => player !== lead);
      const kaleidoscope = (await host.page.locator('.manner').innerText()).includes(
        ENGLISH.say(MODE_NAMES.kaleidoscope),
      );
      await host.tap(
        next(n),
        ...(kaleidoscope ? [...voters, TALLY.done] : [lead, voters[0], `1 ${lead}`, `1 ${lead}`]),
      );
    }
    const { log } = await agreesWithScore(host);
    expect(log.paths).toEqual({ Ann: 'green', Bob: 'red', Cyd: 'green' });
  });
});

inBrowser('the quick ways', () => {
  test('final piles give the published 12, 13 and 8', async () => {
    const host = await Host.arrives();
    await host.starts('perception', PLAYERS, ENTRY_NAMES.final);
    const piles = { Ann: [5, 2], Bob: [4, 5], Cyd: [3, 2] };
    for (const [player, [pictures, choices]] of Object.entries(piles)) {
      await host.tap(...Array(pictures).fill(`${player}, pictures: one more`));
      await host.tap(...Array(choices).fill(`${player}, choice cards: one more`));
    }
    await host.tap(TALLY.done);
    expect(await host.page.locator('main .notice').count()).toBe(0);
    await agreesWithScore(host);
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 12, Bob: 13, Cyd: 8 });
  });

  test('of two players the other is second, unless both are first', async () => {
    const host = await Host.arrives();
    await host.starts('perception', ['Ann', 'Bob'], ENTRY_NAMES.winners);
    await host.tap('Ann: 1st', TALLY.done, next(2), 'Ann: 1st', 'Bob: 1st', TALLY.done);
    expect(readJson(await host.exports()).rounds).toEqual([
      { winners: ['Ann'], second: 'Bob' },
      { winners: ['Ann', 'Bob'] },
    ]);
  });
});

inBrowser('mistakes', () => {
  test('a round that a correction makes impossible is kept, marked and mended', async () => {
    const host = await Host.arrives();
    await host.starts('perception', PLAYERS);
    await host.playsCat();
    await host.tap(next(2), 'Sunflower', 'blue square', 'pink circle', 'yellow circle', next(3));
    await host.choose(ENTRY_NAMES.winners);
    await host.tap('Cyd: 1st', TALLY.done);
    const before = readJson(await host.exports()).rounds;
    await host.corrects(round(1));
    await host.tap('Bob: blue circle', BUILT_IN_NAMES.name('blue-square'), TALLY.keep);
    await host.page.reload();
    expect(await host.page.getByRole('alert').innerText()).toContain('Round 2: blue square has left play.');
    expect(readJson(await host.exports()).rounds.slice(1)).toEqual(before.slice(1));

    await host.tap(MENDING.mend({ n: 2 }));
    expect(await host.heading()).toBe('Round 2 Ann: which card?');
    await host.tap('blue circle', TALLY.keep);
    expect(await host.heading()).toBe('Round 3 The picture goes to Cyd');
  });

  test('a new first lead makes a later vote impossible, and mending asks the old lead', async () => {
    const host = await Host.arrives();
    await host.starts('emotions', PLAYERS);
    await host.tap('Bob', 'Cyd', 'Ann');
    expect(await host.text()).toContain('Ann, Bob and Cyd are tied, with 1 vote each.');
    await host.tap('Ann 1 vote', next(1), 'Ann', 'Bob', '1 Ann', '1 Ann');
    await host.corrects(EMOTIONS_SCORE.opening);
    await host.tap(TALLY.keep, 'Bob 1 vote');
    await host.confirm(TALLY.keep);
    await host.tap(MENDING.mend({ n: 1 }));
    expect(await host.heading()).toBe('Round 1 Ann votes for…');
    await host.tap('Bob', TALLY.keep);
    expect(readJson(await host.exports()).rounds).toEqual([{ votes: { Ann: 'Bob', Cyd: 'Ann' } }]);
  });
});
