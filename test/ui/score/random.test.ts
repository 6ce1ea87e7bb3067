import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { ENTRY_NAMES } from '../../../src/games/shapes/screens/score/words.ts';
import { inBrowser } from '../../support/browser.ts';
import { Host } from './host.ts';

/** Runs in the page. For each number it taps one of the real controls, perhaps twice, and notes what is then saved. */
async function tapsAtRandom(numbers: number[]) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (pattern) => all('button:enabled').filter((each) => pattern.test(each.ariaLabel ?? each.textContent));
  const notes = [];
  async function touch(control, after) {
    window.clock = (window.clock ?? 1e6) + after;
    const event = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 });
    control?.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: window.clock }));
    // Preact draws in microtasks. Waiting for a task would have Chromium paint every screen too.
    for (let turn = 0; turn < 10; turn++) await null;
  }
  for (const n of numbers) {
    const onward = all('.actions .main, .tiles > :enabled:not(:nth-child(n+8)), .place');
    const anything = all('main :is(button:enabled, [type=radio])').filter(
      (each) =>
        !/New game|Export|Import/.test(each.textContent) &&
        !each.closest('.cards') &&
        !each.parentElement.querySelector('[lang]'),
    );
    const pools = [
      named(/^Undo/),
      named(/^Undo/),
      named(/^Redo/),
      named(/^Redo/),
      named(/^(Menu|See and)/),
      anything,
      anything,
      anything,
    ];
    const mending = named(/^(See and|Correct:|Remove:|Insert before:)/);
    const pool = [
      all('dialog[open] button'),
      all('[aria-label=Menu][aria-pressed=true], .round').length > 0 ? mending : [],
      pools[n % 18] ?? onward.filter((each) => each.textContent !== 'New game'),
      named(/^Undo/),
      anything,
    ].find((each) => each.length > 0);
    const control = pool[Math.floor(n / 18) % pool.length];
    const asked = control.closest('dialog')?.querySelector('h2').textContent;
    const name = asked ? `${asked} ${control.textContent}` : (control.ariaLabel ?? control.textContent);
    const state = () => {
      const { log, drafts } = JSON.parse(localStorage.getItem(history.state.game));
      return { log, drafts };
    };
    await touch(control, 600);
    const [once, screen] = [state(), document.body.querySelector('#page').textContent];
    if (n % 5 < 2) await touch(all('dialog[open] .main, .actions .main, .tiles > :enabled').at(n % 2 ? 0 : -1), 400);
    const echoed = screen !== document.body.querySelector('#page').textContent;
    notes.push({ name, once, after: state(), echoed, asking: all('dialog[open]').length > 0 });
  }
  return notes;
}

inBrowser('random taps on the real screens', () => {
  test.each([
    ['perception', []],
    ['missing', [ENTRY_NAMES.winners]],
    ['unique', []],
    ['category', []],
    ['emotions', [LEVEL_NAMES.enthusiast]],
  ])('%s: a round goes only when the host confirms it, and Undo and Redo are exact', async (game, options) => {
    const host = await Host.arrives();
    await host.starts(game, ['Ann', 'Bob', 'Cyd'], ...options);
    const { log, drafts } = await host.saved();
    const states = [{ log, drafts }];
    let at = 0;
    const numbers = fc.noBias(fc.array(fc.nat(9999), { minLength: 50, maxLength: 50 }));
    let scored = 0;
    for (const spell of fc.sample(numbers, { numRuns: 3, seed: fc.readConfigureGlobal().seed + game.length })) {
      for (const { name, once, after, echoed, asking } of await host.page.evaluate(tapsAtRandom, spell)) {
        expect([after, echoed], name).toEqual([once, false]);
        const before = states[at];
        const gained = after.log.rounds.length - before.log.rounds.length;
        const confirmed = /(Take it back|\d Remove)$/.test(name);
        expect(gained, name).toBeOneOf(confirmed ? [-1] : [0, 1]);
        const redone = states[at].redoAsked && confirmed;
        states[at].redoAsked = name === 'Redo' && asking;
        const isSame = ({ log, drafts }) => expect.objectContaining({ log, drafts }).asymmetricMatch(after);
        if ((name === 'Undo' && !asking) || name.endsWith('Take it back')) at--;
        else if ((name === 'Redo' && !asking) || redone) at++;
        else if (!isSame(before)) states.splice(++at, Infinity, { ...after });
        expect(states[at], name).toMatchObject(after);
        scored += Number(gained > 0);
      }
      await host.page.reload();
      const { log, drafts } = states[at];
      expect(await host.saved()).toMatchObject({ log, drafts });
    }
    expect(scored).toBeGreaterThan(1);
    expect(host.faults).toEqual([]);
  });
});
