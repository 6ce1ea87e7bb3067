import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContext } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { memoize } from '../../../src/engine/core/list.ts';
import { type PlayOptions, play } from '../../../src/index.ts';
import { PLAY } from '../../../src/ui/play/words.ts';
import { phone } from '../../support/browser.ts';
import { scratch } from '../../support/files.ts';
import { Host } from '../score/host.ts';

export const TABLET = { viewport: { width: 768, height: 1024 } };
export const MONITOR = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };

/** The address of a new play page for these decks. */
export async function playPageFor(decks: string[], options: PlayOptions = {}) {
  return pathToFileURL((await play(decks, { out: join(scratch(), 'play.html'), ...options })).path).href;
}

export const builtInPlayPage = memoize(() => playPageFor([]));

/** Runs in every page, so that each run of a test shuffles the cards alike. */
function seedShuffles(seed: number) {
  let state = seed;
  Math.random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * Runs in the page. Gives the faults of a round: a scroll, a button under 44 px or outside the window, and words that
 * leave their box. A pad may be turned, and a badge hangs over its button's corner, so `layoutFaults` cannot judge it.
 */
function roundFaults() {
  const isOutside = (part, { top, bottom, left, right }) => {
    const own = part.getBoundingClientRect();
    return own.top < top - 2 || own.bottom > bottom + 2 || own.left < left - 2 || own.right > right + 2;
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? [document.body] : []),
    // On the wall, the answers are only looked at.
    ...shown('main button:not(.wall .answer)').filter(
      (button) => Math.min(button.offsetWidth, button.offsetHeight) < 44,
    ),
    ...shown('main button').filter((button) => isOutside(button, new DOMRect(0, 0, innerWidth, innerHeight))),
    ...shown('.prompt h1 span').filter((words) => isOutside(words, words.closest('.prompt').getBoundingClientRect())),
    ...shown('.pad p').filter((words) => isOutside(words, words.closest('.pad').getBoundingClientRect())),
    ...shown('.owner > p').filter((words) => words.scrollHeight > words.clientHeight + 4),
  ].map(({ outerHTML }) => outerHTML.slice(0, 160));
}

interface Arrival {
  readonly url?: string;
  readonly on?: BrowserContext;
  readonly lang?: string;
  readonly seed?: number;
}

/** Someone who plays on the page. The test fails if its script throws, or if it asks the network for anything. */
export class Player extends Host {
  static override async arrives({ url, on, lang = 'en', seed = 1 }: Arrival = {}) {
    const player = new Player(await (on ?? (await phone())).newPage(), lang);
    onTestFinished(() => expect(player.faults).toEqual([]));
    await player.page.addInitScript(seedShuffles, seed);
    await player.page.goto(url ?? (await builtInPlayPage()));
    return player;
  }

  begins(way: string) {
    return this.tapAt(`[data-way=${way}]`, 0);
  }

  /** Touches the answer that the example's hand points at, and goes on. */
  async followsExample() {
    await this.tapAt('.answer.pointed', 0);
    await this.tap(PLAY.next);
  }

  async leaves() {
    await this.tap(PLAY.leave);
    await this.confirm(PLAY.leave);
  }

  /** The id of the card on the screen. */
  card() {
    return this.page.locator('[data-card]').getAttribute('data-card');
  }

  async presses(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fingers that land on all these controls at once, in this order, and then lift. */
  async touchesAtOnce(selectors: string[]) {
    const touchPoints = await this.page.evaluate(
      (all) =>
        all.map((selector, id) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
          return { id, x: x + width / 2, y: y + height / 2 };
        }),
      selectors,
    );
    const devtools = await this.page.context().newCDPSession(this.page);
    // The guard against double taps must see that they come together.
    await this.page.evaluate('window.realTime = true');
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.page.evaluate('window.realTime = false');
    await devtools.detach();
  }

  override async checksLayout(screen: string) {
    if ((await this.page.locator('.round, .together').count()) === 0) return super.checksLayout(screen);
    expect.soft(await this.page.evaluate(roundFaults), screen).toEqual([]);
  }

  /** What the browser keeps, by key. */
  storage(): Promise<Record<string, object>> {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
    );
  }
}
