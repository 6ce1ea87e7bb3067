import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { SCORE } from '../../../src/engine/score/words.ts';
import { EMOTIONS_SCORE } from '../../../src/games/emotions/rules/log/words.ts';
import { LEVEL_NAMES, MODE_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { EMOTIONS_PAGE } from '../../../src/games/emotions/screens/score/words.ts';
import { ENTRY_NAMES, SHAPES_PAGE } from '../../../src/games/shapes/screens/score/words.ts';
import { MENDING, RETRACING, SAVING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { shapedeck } from '../../support/cli.ts';
import { Host } from './host.ts';

const PLAYERS = ['Ann', 'Bob', 'Cyd'];
const round = (n: number) => SCORE.round({ n });
const next = (n: number) => TALLY.playRound({ n });
const wins = (...names: string[]) => names.map((name) => ({ winners: [name] }));
const roundsOf = async (host: Host) => (await host.saved()).log.rounds;
const pathButton = ({ page }: Host, player: string, path: string) =>
  page.getByRole('group', { name: player, exact: true }).getByLabel(path);

async function opens(log: object, on?) {
  const host = await Host.arrives({ on });
  await host.imports({ players: PLAYERS, ...log });
  await host.button(TALLY.menu).waitFor();
  return host;
}

const emotions = (rounds: object[], more = {}) => opens({ game: 'emotions', start: { lead: 'Ann' }, rounds, ...more });

inBrowser('Undo and Redo', () => {
  test('after a reload they take back the correction, and say so', async () => {
    const rounds = wins('Ann', 'Bob', 'Cyd', 'Ann');
    const host = await opens({ game: 'missing', rounds });
    await host.corrects(round(1));
    await host.tap('Cyd');
    expect(await host.text()).toContain('Saved: the correction (Round 1)');
    await host.page.reload();
    await host.tap(TALLY.undo);
    expect(await host.text()).toContain('Undone: the correction (Round 1)');
    expect(await roundsOf(host)).toEqual(rounds);
    await host.page.reload();
    await host.tap(TALLY.redo);
    expect(await roundsOf(host)).toEqual(wins('Cyd', 'Bob', 'Cyd', 'Ann'));
  });

  test('the winning round stays unless the host confirms, and the menu names the winner', async () => {
    const host = await opens({ game: 'missing', rounds: wins('Ann', 'Ann', 'Ann', 'Ann') });
    await host.tap(next(5), 'Ann', TALLY.newGame, SETUP.start, TALLY.menu);
    expect(await host.page.locator('.outcome').innerText()).toBe('Ann wins!');
    await host.tap(SAVING.open);
    await host.confirm(SAVING.replace);
    await host.tap(TALLY.undo);
    await host.confirm(TALLY.cancel);
    expect(await host.heading()).toBe('Round 5 Ann wins!');
    await host.tap(TALLY.undo);
    await host.confirm(RETRACING.yes);
    expect(await roundsOf(host)).toHaveLength(4);
    await host.tap(TALLY.redo, TALLY.menu);
    expect(await roundsOf(host)).toHaveLength(5);
    expect(await host.page.locator('.outcome').innerText()).toBe('Unfinished');
  });

  test('on "Who leads first?" Undo goes back to the last vote', async () => {
    const host = await Host.arrives();
    await host.starts('emotions', [...PLAYERS, 'Dan']);
    await host.tap('Bob', 'Ann', 'Ann', 'Bob');
    expect(await host.text()).toContain('Ann and Bob are tied, with 2 votes each.');
    await host.tap(TALLY.undo);
    expect(await host.heading()).toBe('Opening Dan votes for…');
    await host.tap(TALLY.redo);
    await host.page.reload();
    await host.tap('Ann 2 votes');
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 0, Bob: 0, Cyd: null, Dan: null });
  });
});

inBrowser('two touches up to 400 ms apart act once, and two 600 ms apart twice', () => {
  test('on a mini-game and on a vote', async () => {
    const host = await emotions([]);
    await host.touches(400, EMOTIONS_PAGE.miniGameName, EMOTIONS_PAGE.miniGameName);
    expect(await roundsOf(host)).toHaveLength(1);
    await host.touches(600, EMOTIONS_PAGE.miniGameName, EMOTIONS_PAGE.miniGameName);
    await host.tap(next(4), 'Ann', 'Bob');
    await host.touches(120, '1 Ann', '1 Ann');
    expect(await host.heading()).toBe('Round 4 Cyd: which token?');
  });

  test('where "Nobody" comes up under the finger, and on a counter', async () => {
    const host = await opens({ game: 'missing', rounds: wins('Ann') });
    await host.touches(260, next(2), next(2));
    expect(await host.heading()).toBe('Round 2 Who won the picture?');
    await host.tap(TALLY.menu, TALLY.newGame);
    await host.starts('missing', PLAYERS, ENTRY_NAMES.final);
    await host.confirm(SAVING.replace);
    const [ann, bob] = PLAYERS.map((player) => `${player}, pictures: one more`);
    await host.touches(120, ann, ann);
    await host.touches(180, bob, bob, bob);
    expect(await host.page.locator('output').allTextContents()).toEqual(['1', '3', '0']);
  });
});

inBrowser('corrections', () => {
  test('a half-entered round waits while others are corrected, removed and inserted', async () => {
    const host = await opens({ game: 'missing', rounds: wins('Ann', 'Bob') });
    await host.tap(next(3));
    await host.choose(ENTRY_NAMES.picks);
    await host.tap('Cat', 'pink square');
    await host.corrects(round(1));
    await host.tap('Cyd');
    expect(await host.heading()).toBe('Round 3 Bob: which card?');
    await host.tap(TALLY.menu, TALLY.toRounds, 'Remove: Round 2');
    await host.confirm(TALLY.remove);
    await host.page.reload();
    expect(await host.heading()).toBe('Round 2 Bob: which card?');
    await host.tap(TALLY.menu, TALLY.toRounds, 'Insert before: Round 1', 'Bob', 'blue circle', SHAPES_PAGE.noPick);
    expect(await roundsOf(host)).toMatchObject([...wins('Bob', 'Cyd'), { picks: { Ann: 'pink-square' } }]);
  });

  test('two players swap their choice cards', async () => {
    const host = await opens({
      game: 'perception',
      rounds: [{ card: 'cat', picks: { Ann: 'blue-triangle', Bob: 'blue-circle' } }],
    });
    await host.corrects(round(1));
    await host.tap('Ann: blue triangle', 'blue circle Bob', TALLY.keep);
    expect((await roundsOf(host))[0].picks).toEqual({ Ann: 'blue-circle', Bob: 'blue-triangle' });
  });

  test('a round shows its lead, keeps its votes through other kinds, and swaps two cards', async () => {
    const host = await emotions([{ votes: { Bob: 'Ann', Cyd: 'Bob', Dan: 'Bob' } }, { miniGame: true }], {
      players: [...PLAYERS, 'Dan'],
    });
    await host.tap(TALLY.toRounds);
    expect(await host.page.locator('.round h2').allTextContents()).toEqual([
      'Round 2 Lead: Bob',
      'Round 1 Lead: Ann',
      'Opening',
    ]);
    for (const [n, detail] of [
      [1, MENDING.dropShifts],
      [2, MENDING.dropAsk],
    ]) {
      await host.tap(`Remove: Round ${n}`);
      expect(await host.page.locator('#detail').innerText()).toBe(ENGLISH.say(detail));
      await host.confirm(TALLY.cancel);
    }
    await host.tap('Correct: Round 1');
    for (const kind of [EMOTIONS_PAGE.miniGameName, MODE_NAMES.kaleidoscope, EMOTIONS_PAGE.votes])
      await host.choose(kind);
    await host.tap(EMOTIONS_PAGE.swap, 'Ann', 'Bob');
    // Bob's vote now lies on his own card.
    expect(await host.heading()).toBe('Round 1 Bob votes for…');
    await host.tap('Dan', TALLY.keep);
    expect((await roundsOf(host))[0].votes).toEqual({ Bob: 'Dan', Cyd: 'Ann', Dan: 'Ann' });
  });

  test('a slip is marked once a correction has taken its letter away', async () => {
    const rounds = [{ votes: { Bob: 'Ann' } }, { slip: 'Ann' }, { miniGame: true }];
    const host = await emotions(rounds, { start: { lead: 'Ann', positions: { Ann: 13 } } });
    expect(await host.page.locator('main .notice').count()).toBe(0);
    await host.corrects(round(1));
    await host.tap('Bob: Ann', 'Cyd', TALLY.keep);
    expect(await host.text()).toContain('Round 2 is doubtful.');
    await host.tap(TALLY.toRounds);
    expect(await host.page.locator('.broken').innerText()).toMatch(
      /^Round 2\s+Counted, but doubtful\s+Ann is under no letter/,
    );
  });

  test('of two players, a tap on the place that the other has already only agrees', async () => {
    const host = await Host.arrives();
    await host.starts('perception', ['Ann', 'Bob'], ENTRY_NAMES.winners);
    await host.tap('Ann: 1st', 'Bob: 2nd', TALLY.done, next(2), 'Ann: 2nd', 'Bob: 1st', TALLY.done);
    expect(await roundsOf(host)).toEqual([
      { winners: ['Ann'], second: 'Bob' },
      { winners: ['Bob'], second: 'Ann' },
    ]);
  });

  test('two players who are marked second keep nothing', async () => {
    const host = await Host.arrives();
    await host.starts('perception', PLAYERS, ENTRY_NAMES.winners);
    await host.tap('Ann: 1st', 'Bob: 2nd', 'Cyd: 2nd');
    expect(await host.page.locator('.place[aria-pressed=true]').count()).toBe(3);
    await host.tap(TALLY.done);
    expect(Object.fromEntries(await host.standings())).toEqual({ Ann: 2, Bob: 0, Cyd: 0 });
  });

  test('paths and figures stay with their players when one is removed, and a path can be corrected', async () => {
    const host = await Host.arrives();
    await host.seats('emotions', [...PLAYERS, 'Dan']);
    await host.choose(LEVEL_NAMES.enthusiast);
    await pathButton(host, 'Cyd', 'Red').check();
    const figures = () => host.page.$$eval('.roster use', (all) => all.map((each) => each.getAttribute('href')));
    const before = await figures();
    await host.tap('Remove: Bob');
    expect(await figures()).toEqual(before.toSpliced(1, 1));
    await host.tap(SETUP.start, EMOTIONS_PAGE.skipOpening, EMOTIONS_PAGE.miniGameName, TALLY.toRounds);
    const { log } = await host.saved();
    expect(log.paths).toEqual({ Ann: 'green', Cyd: 'red', Dan: 'green' });
    await pathButton(host, 'Ann', 'Red').check();
    expect((await host.saved()).log).toEqual({ ...log, paths: { ...log.paths, Ann: 'red' } });
    await host.tap(TALLY.undo);
    expect((await host.saved()).log).toEqual(log);
  });

  test('a correction of the opening asks first if it shifts the leads', async () => {
    const opening = { votes: { Ann: 'Bob', Bob: 'Ann', Cyd: 'Ann' } };
    const host = await opens({ game: 'emotions', opening, rounds: [{ miniGame: true }] });
    await host.corrects(EMOTIONS_SCORE.opening);
    await host.tap('Ann: Bob', 'Cyd', TALLY.keep);
    await host.corrects(EMOTIONS_SCORE.opening);
    await host.tap('Bob: Ann', 'Cyd', TALLY.keep);
    expect(await host.page.locator('#question').innerText()).toBe('Cyd will lead first');
    await host.confirm(TALLY.cancel);
    expect((await host.saved()).log.opening.votes).toEqual({ ...opening.votes, Ann: 'Cyd' });
    await host.tap(TALLY.keep);
    await host.confirm(TALLY.keep);
    expect(await host.heading()).toBe('Round 2 Ann leads');
  });

  test('a slip in mid round goes in before it, and keeps the votes so far', async () => {
    const host = await emotions([], { start: { lead: 'Ann', positions: { Cyd: 15 }, letters: { Cyd: 'K' } } });
    await host.tap(next(1), 'Ann', 'Bob', '1 Ann', 'Slip: Cyd');
    expect(await host.heading()).toBe('Round 2 Cyd: which token?');
    expect(await host.text()).toMatch(/15 → 14.*Saved: the result \(Round 1\)/s);
    await host.tap('2 Bob');
    expect(await roundsOf(host)).toEqual([{ slip: 'Cyd' }, { votes: { Bob: 'Ann', Cyd: 'Bob' } }]);
  });

  test('final piles that cannot have happened warn', async () => {
    const host = await opens({ game: 'missing', final: { Ann: { pictures: 5 }, Bob: { pictures: 5 } } });
    expect(await host.text()).toContain('The game ends as soon as one player has 5 pictures');
  });
});

inBrowser('finding the way', () => {
  test("the browser's Back goes back a screen, loses nothing, and at last leaves", async () => {
    const host = await opens({ game: 'perception', rounds: [{ card: 'cat', picks: { Ann: 'blue-triangle' } }] });
    await host.tap(next(2), 'Sunflower', 'pink square', TALLY.menu, TALLY.toRounds, 'Correct: Round 1');
    await host.goesBackTo('All rounds');
    await host.tap('Remove: Round 1');
    await host.goesBackTo('All rounds');
    await host.goesBackTo('Round 2 Bob: which card?');
    await host.tap(TALLY.menu, TALLY.newGame);
    await host.goesBackTo('Menu');
    await host.goesBackTo('Round 2 Bob: which card?');
    await host.page.reload();
    await host.goesBackTo('Round 1 The picture goes to Ann');
    await host.tap(TALLY.goOn({ n: 2 }), 'blue circle', SHAPES_PAGE.noPick);
    expect((await roundsOf(host))[1].picks).toEqual({ Ann: 'pink-square', Bob: 'blue-circle' });
    await host.page.evaluate('history.back()');
    await host.page.waitForURL('about:blank');
  });

  test('Back leads from the opening and from the piles to "New game", which is as it was', async () => {
    const host = await Host.arrives();
    await host.seats('emotions', PLAYERS);
    await host.choose(LEVEL_NAMES.enthusiast);
    await pathButton(host, 'Bob', 'Red').check();
    await host.tap(SETUP.start, 'Bob', 'Cyd', 'Ann');
    expect(await host.heading()).toBe('Opening Who leads first?');
    await host.goesBackTo('Opening Tap a player to change');
    await host.goesBackTo('New game');
    expect(await pathButton(host, 'Bob', 'Red').isChecked()).toBe(true);
    await host.tap(TALLY.cancel, TALLY.menu, TALLY.newGame);
    await host.starts('missing', PLAYERS, ENTRY_NAMES.final);
    await host.confirm(SAVING.replace);
    await host.goesBackTo('New game');
    expect(await host.page.getByLabel('Final piles').isChecked()).toBe(true);
    await host.page.evaluate('history.back()');
    await host.page.waitForURL('about:blank');
  });

  test('Back closes "Swap two cards" and the change of picture, and keeps the correction', async () => {
    const host = await emotions([{ votes: { Bob: 'Ann' } }]);
    await host.corrects(round(1));
    await host.tap('Bob: Ann', 'Cyd', EMOTIONS_PAGE.swap, 'Ann');
    await host.goesBackTo('Round 1 Tap a player to change');
    await host.tap(TALLY.keep);
    expect(await roundsOf(host)).toEqual([{ votes: { Bob: 'Cyd' } }]);

    await host.tap(TALLY.menu);
    await host.imports({ game: 'missing', players: PLAYERS, rounds: [{ card: 'cat', picks: { Ann: 'blue-circle' } }] });
    await host.confirm(SAVING.replace);
    await host.corrects(round(1));
    await host.tap('Cat. Change the picture');
    await host.goesBackTo('Round 1 Tap a player to change');
    await host.goesBackTo('All rounds');
  });

  test('a search puts the name that is shown first, and still finds one in another language', async () => {
    const host = await opens({ game: 'missing', rounds: [{ card: 'house', picks: {} }] });
    await host.tap(next(2));
    async function found(typed: string) {
      await host.page.getByRole('searchbox').fill(typed);
      return host.page.locator('.cards .caption').allTextContents();
    }
    expect(await found('cat')).toEqual(['Cat', 'Caterpillar']);
    expect(await found('housen')).toEqual(['Caterpillar']);
    expect(await found('House ')).not.toContain('Caterpillar');
    await host.page.keyboard.press('Enter');
    expect((await host.saved()).drafts[0].card).toBe('house');
  });

  test('the long game names the houses that are printed, on the page and in `score`', async () => {
    const start = { lead: 'Ann', positions: { Ann: 31, Bob: 20, Cyd: 21 } };
    const host = await emotions([{ votes: { Bob: 'Ann', Cyd: 'Ann' } }], { long: true, start });
    const path = await host.exports();
    expect(readFileSync(path, 'utf8')).toContain('"Ann": 31');
    for (const text of [await host.text(), shapedeck(['score', path]).stdout]) {
      expect(text).toContain('the laundress sends them back to red 12, going down');
      expect(text).toContain('moves green 20 → the tower');
      expect(text).toContain('moves from the tower → red 20, going down');
      expect(text).not.toMatch(/\b3\d\b/);
    }
  });

  test('at 320 px similar names differ where they are cut, and no badge leaves the board', async () => {
    const players = ['Christopher', 'Christina', 'Christian', 'D', 'E', 'F', 'G'];
    const each = (value) => Object.fromEntries(players.map((player, seat) => [player, value(seat)]));
    const start = {
      lead: 'D',
      positions: each((seat) => [20, 21, 19, 18, 13, 0, 41][seat]),
      letters: each(() => 'K'),
      marker: 'E',
    };
    const host = await opens(
      { game: 'emotions', long: true, players, start },
      await phone({ viewport: { width: 320, height: 640 } }),
    );
    const outside = await host.page.$eval('.board', (board) => {
      const edge = board.getBoundingClientRect();
      return [...board.querySelectorAll('.figure')].filter((figure) => {
        const { left, top, right, bottom } = figure.getBoundingClientRect();
        return left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom;
      }).length;
    });
    expect(outside).toBe(0);
    await host.tap(next(1), ...players.slice(1));
    const ends = await host.page.$$eval('.seat .name > :nth-child(3)', (spans) =>
      spans.map(({ dataset, clientWidth }) => [dataset.part, clientWidth >= 12]),
    );
    expect(ends).toEqual(['opher', 'na', 'an'].map((end) => [end, true]));
  });
});
