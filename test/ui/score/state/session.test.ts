import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { emotionsReferee } from '../../../../src/games/emotions/rules/log/referee.ts';
import { emotionsDrafts } from '../../../../src/games/emotions/screens/score/drafts.ts';
import { shapesReferee } from '../../../../src/games/shapes/rules/log/referee.ts';
import { shapesDrafts } from '../../../../src/games/shapes/screens/score/drafts.ts';
import { blankDraft, withAnswer } from '../../../../src/ui/score/state/draft.ts';
import { HISTORY_SIZE, takesRoundOut } from '../../../../src/ui/score/state/history.ts';
import { Session } from '../../../../src/ui/score/state/session.ts';
import { HISTORIES, writeIcons } from '../../../../src/ui/score/state/storage.ts';
import { RecentTaps } from '../../../../src/ui/taps.ts';

const PLAYERS = ['Ann', 'Bob', 'Cyd'];
const GAMES = [
  { id: 'shapes', referee: shapesReferee, drafts: shapesDrafts },
  { id: 'emotions', referee: emotionsReferee, drafts: emotionsDrafts },
];
const DECKS = GAMES.map(({ id }) => ({ game: id, name: id }));
const load = () => new Session(DECKS, GAMES);
const sizeOf = (items: object) => Object.values(items).join('').length;

/** Gives what the browser stores, which is at most `room` characters. */
function newBrowser(room = Infinity) {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (room < Infinity && sizeOf({ ...items, [key]: text }) > room) throw new DOMException('', 'QuotaExceededError');
      items[key] = text;
    },
  });
  const tab = { state: null, replaceState: (state) => Object.assign(tab, { state }) };
  vi.stubGlobal('localStorage', items).stubGlobal('history', tab).stubGlobal('addEventListener', Function.prototype);
  return items;
}

afterAll(() => vi.unstubAllGlobals());

function started(game: string) {
  const own =
    game === 'emotions' ? { level: 'enthusiast', paths: {}, start: { lead: 'Ann', positions: {} } } : { boxSize: 12 };
  const session = load();
  const log = { version: 1, game, players: PLAYERS, rounds: [], ...own };
  session.start({ deck: game === 'emotions' ? game : 'shapes', log, drafts: [] });
  return session;
}

/** Some of these are impossible where they land, which must lose nothing either. */
function roundOf(game: string, n: number) {
  const [one, other] = [PLAYERS[n % 3], PLAYERS[(n + 1) % 3]];
  if (game === 'emotions')
    return [{ miniGame: true }, { slip: one }, { votes: { [one]: other } }, { correct: [] }][n % 4];
  return { card: `card-${n}`, winners: [one], ...(game === 'perception' && { second: other }) };
}

/** Whole copies on two piles. A draft knows its round by a name, which no removal or insertion changes. */
class Model {
  now = { rounds: [], drafts: [] };
  undo = [];
  redo = [];
  names = 0;

  change(edit) {
    const next = structuredClone(this.now);
    edit(next);
    if (JSON.stringify(this.seen(next)) === JSON.stringify(this.seen())) return;
    this.undo.push(this.now);
    this.redo = [];
    this.now = next;
  }

  retrace(direction) {
    this[direction === 'undo' ? 'redo' : 'undo'].push(this.now);
    this.now = this[direction].pop();
  }

  nameAt(at) {
    return this.now.rounds[at - 1]?.name ?? 'next';
  }

  /** Takes the draft for this round out of `drafts`. */
  take({ drafts }, { at, inserts }) {
    const index = drafts.findLastIndex((draft) => draft.of === this.nameAt(at) && draft.inserts === inserts);
    return index < 0 ? undefined : drafts.splice(index, 1)[0];
  }

  seen({ rounds, drafts } = this.now) {
    const at = (name) => rounds.findIndex((each) => each.name === name) + 1 || rounds.length + 1;
    return {
      rounds: rounds.map(({ round }) => round),
      drafts: drafts.map(({ of, inserts, aside, answers }) => ({ at: at(of), inserts, aside, answers })),
    };
  }
}

/** Each does what one tap does, to the page's state and to the model, if the screen offers it. */
function tapsOf(game: string, session: Session, model: Model, n: number) {
  const { draft, save } = session;
  const some = 1 + (n % save.log.rounds.length);
  const blank = (at) => blankDraft(save.log, at, game === 'emotions' ? 'votes' : 'winners');
  const begin = (opened) => {
    session.begin(opened);
    model.change((next) => {
      const fresh = { of: model.nameAt(opened.at), inserts: opened.inserts, answers: opened.answers };
      next.drafts.push({ ...(model.take(next, opened) ?? fresh), aside: undefined });
    });
  };
  const retrace = (direction) => {
    const step = session.history[direction].at(-1);
    expect(step !== undefined).toBe(model[direction].length > 0);
    if (!step) return;
    const asks = takesRoundOut(step);
    expect(asks).toBe(model[direction].at(-1).rounds.length < model.now.rounds.length);
    if (asks && n % 3 === 0) return;
    session.retrace(direction);
    model.retrace(direction);
  };
  const round = roundOf(game, n);
  return {
    play() {
      if (!draft) return begin(blank(save.log.rounds.length + 1));
      session.commit(draft, round);
      model.change((next) => {
        model.take(next, draft);
        const old = !draft.inserts && next.rounds[draft.at - 1];
        if (old) old.round = round;
        else next.rounds.splice(draft.at - 1, 0, { name: model.names++, round });
      });
    },
    answer() {
      if (!draft) return;
      session.enter(withAnswer(draft, n % 3, `answer ${n}`));
      model.change((next) => {
        const own = model.take(next, draft);
        next.drafts.push({ ...own, answers: own.answers.with(n % 3, `answer ${n}`) });
      });
    },
    add() {
      if (draft) return;
      session.add(round);
      model.change(({ rounds }) => rounds.push({ name: model.names++, round }));
    },
    cancel() {
      if (!draft) return;
      session.cancel(draft);
      model.change((next) => model.take(next, draft));
    },
    back() {
      if (!draft || session.isCorrection(draft)) return;
      session.setAside(draft);
      model.change((next) => next.drafts.push({ ...model.take(next, draft), aside: true }));
    },
    correct: () => some && begin(blank(some)),
    insert: () => some && begin({ ...blank(some), inserts: true }),
    remove() {
      if (!some) return;
      session.remove(some);
      model.change((next) => {
        model.take(next, { at: some });
        for (const each of next.drafts) if (each.of === model.nameAt(some)) each.of = model.nameAt(some + 1);
        next.rounds.splice(some - 1, 1);
      });
    },
    undo: () => retrace('undo'),
    redo: () => retrace('redo'),
  };
}

const ACTS = 'play play play play answer answer add cancel back correct insert remove undo undo undo redo redo reload';
const acts = fc.array(fc.tuple(fc.constantFrom(...ACTS.split(' ')), fc.nat(999), fc.boolean()), {
  minLength: 30,
  maxLength: 70,
});

test.each(['perception', 'missing', 'unique', 'category', 'emotions'])('%s: no round is lost or made up', (game) => {
  let most = 0;
  const agreesWithModel = fc.property(acts, (list) => {
    newBrowser();
    let session = started(game);
    const model = new Model();
    const recent = new RecentTaps();
    for (const [index, [act, n, twice]] of list.entries()) {
      if (act === 'reload') session = load();
      else {
        const before = model.undo.length;
        for (const delay of twice ? [0, 400] : [0]) {
          const tap = { time: index * 1000 + delay, x: n % 320, y: 500 + delay / 20 };
          if (recent.isRepeatedBy(tap)) continue;
          recent.add(tap);
          // Only the first touch is meant, so the model hears nothing of the second.
          tapsOf(game, session, delay ? Object.assign(new Model(), structuredClone({ ...model })) : model, n)[act]();
        }
        expect(Math.abs(session.history.undo.length - before)).toBeLessThanOrEqual(1);
      }
      const { log, drafts } = session.save;
      expect({ rounds: log.rounds, drafts: drafts.map(({ kind, ...draft }) => draft) }).toEqual(model.seen());
      most = Math.max(most, log.rounds.length);
    }
  });
  fc.assert(agreesWithModel, { numRuns: 30 });
  expect(most).toBeGreaterThan(4);
});

describe('the stored history', () => {
  function tapsAway(session: Session, times: number) {
    for (let n = 0; n < times; n++)
      session.enter({ at: 1, kind: 'winners', answers: [`${n}`.padEnd(400), null, null] });
  }

  test('is bounded, however long and many the games are, and keeps the latest steps', () => {
    const items = newBrowser();
    for (let game = 0; game < HISTORIES + 2; game++) tapsAway(started('missing'), 120);
    const histories = Object.keys(items).filter((key) => key.includes('history'));
    expect([histories.length, Object.keys(items).length]).toEqual([HISTORIES, 2 * HISTORIES + 2]);
    for (const key of histories) expect(items[key].length).toBeLessThan(HISTORY_SIZE + 100);
    const session = load();
    for (let n = 0; n < 50; n++) session.retrace('undo');
    expect(session.draft.answers[0].trim()).toBe('69');
  });

  test('makes way for a game', () => {
    newBrowser(6000);
    tapsAway(started('missing'), 10);
    const session = started('unique');
    for (let n = 0; n < 10; n++) session.add({ card: `${n}`.padEnd(400, 'x'), winners: [] });
    expect([session.trouble, session.history.undo.length]).toEqual([undefined, 10]);
    expect(load().save.log.rounds).toHaveLength(10);
  });

  test('outlasts the kept icons when room is short, and takes them along when it goes', () => {
    const items = newBrowser(6000);
    const icons = () => Object.keys(items).filter((key) => key.includes('icons')).length;
    for (let game = 0; game < HISTORIES + 2; game++) {
      vi.setSystemTime(game * 1000);
      writeIcons(started('category').key, { pets: 'x'.repeat(1000) });
    }
    vi.useRealTimers();
    expect(icons()).toBe(HISTORIES);
    tapsAway(load(), 6);
    expect([icons(), load().history.undo.length]).toEqual([0, 6]);
  });

  test.each([
    ['is cut short', (text) => text.slice(0, 40)],
    ['is of another moment', (text) => text.replace('"saved":"2', '"saved":"1')],
    ['leads to no game', (text) => text.replace('"splice":[0,1]', '"splice":[0,1,7]')],
    ['has a step that is none', (text) => text.replace('"splice":[0,1]', '"splice":7')],
  ])('does no harm when it %s', (_, damage) => {
    const items = newBrowser();
    started('missing').add({ winners: ['Bob'] });
    const key = Object.keys(items).find((each) => each.includes('history'));
    items[key] = damage(items[key]);
    load().retrace('undo');
    expect(load().save.log.rounds).toEqual([{ winners: ['Bob'] }]);
  });
});
