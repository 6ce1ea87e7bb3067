import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/core/list.ts';
import { seeded } from '../../../../src/engine/core/random.ts';
import { withDefaults } from '../../../../src/engine/print/options.ts';
import { packForPlay } from '../../../../src/games/shapes/report/play-deck.ts';
import { GAME_NAMES } from '../../../../src/games/shapes/rules/log/words.ts';
import { choicesFrom, gamesOf } from '../../../../src/games/shapes/screens/play/choices.ts';
import * as together from '../../../../src/games/shapes/screens/play/together/game.ts';
import { replayLog } from '../../../../src/index.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { PLAY } from '../../../../src/ui/play/words.ts';
import { SAVING } from '../../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../../support/browser.ts';
import { shapedeck } from '../../../support/cli.ts';
import { pick } from '../../../support/random.ts';
import { MONITOR, Player, TABLET } from '../../../ui/play/player.ts';
import { builtInPage, Host } from '../../../ui/score/host.ts';
import { choiceOnPad, freeChoices, onPad, podium, reportsOf, skipsProof } from './play-support.ts';

const NAMES = ['Tiger', 'Frog', 'Octopus', 'Bear'];

function standingsOf({ players, winners }) {
  return { points: Object.fromEntries(Object.keys(players).map((name) => [name, players[name].points])), winners };
}

inBrowser('playing together', () => {
  test.each([
    { deck: 'shapes', game: 'perception', count: 4, seed: 1 },
    { deck: 'shapes-junior', game: 'category', count: 4, seed: 2 },
  ])('$count who touch at once end $game with $deck as `score` does', async ({ deck, game, count, seed }) => {
    const [random, seats, reports] = [seeded(seed), range(count), await reportsOf(deck)];
    const player = await Player.arrives({ on: await phone(TABLET), seed });
    if (deck === 'shapes-junior') await player.choose('Shapes Junior');
    await player.choose(GAME_NAMES[game]);
    await player.begins('together');
    await player.tapAt('.how-many button', count - 2);
    await player.touchesAtOnce(seats.map((seat) => onPad(seat, '.pointed')));

    const rounds = [];
    let clashes = 0;
    while ((await player.page.locator('.end').count()) === 0) {
      const [free, card] = [await freeChoices(player), await player.card()];
      const picks = {};
      // Whoever finds their card taken tries again, with all the others who did.
      for (let waiting = seats; waiting.length > 0 && free.length > 0; ) {
        const right = reports.get(card)[game];
        const wanted = waiting.map(() => (free.includes(right) && random() < 0.6 ? right : pick(free, random)));
        await player.touchesAtOnce(waiting.map((seat, index) => choiceOnPad(seat, wanted[index])));
        waiting = waiting.filter((seat, index) => {
          const isLate = !free.includes(wanted[index]);
          if (!isLate) [picks[NAMES[seat]]] = free.splice(free.indexOf(wanted[index]), 1);
          return isLate;
        });
        clashes += waiting.length;
      }
      rounds.push({ card, picks });
      await skipsProof(player);
      await player.touchesAtOnce(seats.map((seat) => onPad(seat, '.result .go')));
    }

    const file = await player.downloads(SAVING.asFile);
    const log = JSON.parse(readFileSync(file, 'utf8'));
    expect(clashes).toBeGreaterThan(0);
    expect(log.rounds.map(({ card, picks }) => ({ card, picks }))).toEqual(rounds);
    const { json } = shapedeck(['score', file, '--json']);
    expect(json).toMatchObject({ finished: true, problems: [] });
    expect(await podium(player)).toEqual(standingsOf(json));
    // Without the answers that the page wrote down, the deck's own give the same.
    expect(standingsOf(await replayLog({ ...log, rounds }, { deck }))).toEqual(standingsOf(json));
  });

  test('a card that wins without being the best gets the picture, but no tick', async () => {
    const player = await Player.arrives();
    await player.choose(GAME_NAMES.perception);
    await player.begins('together');
    await player.tap(PLAY.next);
    await freeChoices(player);
    const { choices } = (await reportsOf('shapes')).get(await player.card());
    const most = Math.max(...Object.values(choices));
    const lesser = Object.keys(choices).find((id) => choices[id] > 0 && choices[id] < most);
    await player.touchesAtOnce([choiceOnPad(0, lesser)]);
    await player.tap(PLAY.show);
    await skipsProof(player);
    expect(await player.page.locator(onPad(0, '.prize > .picture')).count()).toBe(1);
    expect(await player.page.locator('.result .seal').count()).toBe(0);
  });

  test('a reload in mid round loses no card and shows no answer, and the score page has the game', async () => {
    const on = await phone();
    const player = await Player.arrives({ on });
    await player.choose('Shapes Junior');
    await player.begins('together');
    await player.tap(PLAY.next);
    const [free, card] = [await freeChoices(player), await player.card()];
    const { missing } = (await reportsOf('shapes-junior')).get(card);
    await player.touchesAtOnce([choiceOnPad(1, missing)]);
    const screen = () => player.page.locator('main').innerHTML();
    const before = await screen();

    await player.page.reload();
    expect(await freeChoices(player)).toEqual(free.filter((id) => id !== missing));
    expect(await screen()).toBe(before);
    expect(await player.page.locator('.right, .cell, .result').count()).toBe(0);

    await player.touchesAtOnce([choiceOnPad(0, (await freeChoices(player))[0])]);
    await player.page.reload();
    await skipsProof(player);
    expect(await player.page.locator(onPad(1, '.result.won')).count()).toBe(1);

    const host = await Host.arrives({ on, url: await builtInPage('en') });
    await host.tap(SAVING.open);
    expect(Object.fromEntries(await host.standings())).toEqual({ Frog: 1, Tiger: 0 });
  });

  test('two play a whole game by keyboard alone', async () => {
    const reports = await reportsOf('shapes');
    const player = await Player.arrives({ on: await phone(MONITOR) });
    const tabTo = async (selector) => {
      while ((await player.page.locator(`${selector}:focus`).count()) === 0) await player.presses('Tab');
    };
    await tabTo('.games input');
    await player.presses('ArrowRight');
    await tabTo('[data-way=together]');
    await player.presses('Enter', 'Enter', '3', '0');
    for (let round = 0; round < 5; round++) {
      const free = await freeChoices(player);
      const place = free.indexOf(reports.get(await player.card()).unique);
      // The first key puts the cursor on the first card, and the cards lie in columns of three.
      await player.presses('1', ...Array(Math.floor(place / 3)).fill('1'), ...Array(place % 3).fill('2'), '3');
      await player.presses('8', ...(place === 0 ? ['8'] : []), '0');
      await tabTo('.veil');
      await player.presses('Enter');
      await player.page.waitForSelector('.result');
      await player.presses('3', '0');
    }
    expect(await podium(player)).toEqual({ points: { Tiger: 5, Frog: 0 }, winners: ['Tiger'] });
  });
});

test('any touches, in any order, end in a log that replays, and every moment can be restored', async () => {
  const { deck } = await packForPlay(await loadDeck(locateDeck('shapes-junior')), '', withDefaults({}));
  for (const seed of range(12)) {
    const random = seeded(seed);
    const players = NAMES.slice(0, 2 + (seed % 3));
    // With few cards, ties empty the box.
    const cards = deck.cards.slice(0, pick([1, 2, 5, 12], random)).map(({ id }) => id);
    const choices = choicesFrom({ game: gamesOf(deck)[seed % 4], cards }, deck);
    let game = together.beginTogether({ deck, choices, players, random });
    const anyPick = () => pick(together.stateAtDraw(game).table, random);
    while (game.stage !== 'over') {
      const [seat, chance, before] = [pick(range(players.length), random), random(), game];
      if (chance < 0.05) game = together.turnedOver(game, deck);
      else game = chance < 0.5 ? together.withReady(game, seat) : together.touched(game, seat, anyPick(), deck);
      if (game.stage !== before.stage)
        expect(together.restoreTogether(JSON.parse(JSON.stringify(game)), deck), `seed ${seed}`).toEqual(game);
    }
    const { finished, winners, problems } = await replayLog(JSON.parse(JSON.stringify(game.log)));
    expect([finished, winners, problems], `seed ${seed}`).toEqual([true, together.lastTurn(game).state.winners, []]);
  }
});

inBrowser('on an upright tablet', () => {
  test('the words stay inside the pads of two players', async () => {
    const player = await Player.arrives({ on: await phone({ ...TABLET, locale: 'ru' }), lang: 'ru' });
    await player.choose(GAME_NAMES.perception);
    await player.begins('together');
    await player.tapAt('.how-many button', 0);
    await player.touchesAtOnce([onPad(0, '.pointed'), onPad(1, '.pointed')]);
    const free = await freeChoices(player);
    await player.checksLayout('the question');
    await player.touchesAtOnce([choiceOnPad(0, free[0]), choiceOnPad(1, free[1])]);
    await skipsProof(player);
    await player.checksLayout('the result');
  });
});
