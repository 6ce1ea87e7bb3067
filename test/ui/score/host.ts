import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContext, Page } from 'playwright-core';
import { expect } from 'vitest';
import { memoize } from '../../../src/engine/core/list.ts';
import { language } from '../../../src/engine/language/built-in.ts';
import type { Text } from '../../../src/engine/language/language.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { type TallyOptions, tallyHtml } from '../../../src/engine/score/page.ts';
import { EMOTIONS_SCORE } from '../../../src/games/emotions/score/words.ts';
import { GAME_NAMES } from '../../../src/games/shapes/score/words.ts';
import { SHAPES_PAGE } from '../../../src/games/shapes/screens/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { SAVING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { phone } from '../../support/browser.ts';
import { scratch } from '../../support/files.ts';

const VARIANTS = { ...GAME_NAMES, emotions: EMOTIONS_SCORE.name };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The address of a new score page for these decks. */
export async function pageFor(decks: string[], options: TallyOptions = { lang: ENGLISH }) {
  const path = join(scratch(), 'tally.html');
  writeFileSync(path, await tallyHtml(await Promise.all(decks.map((deck) => loadDeck(locateDeck(deck)))), options));
  return pathToFileURL(path).href;
}

export const builtInPage = memoize((code: string) => pageFor(['shapes', 'emotions'], { lang: language(code) }));

/** A test taps faster than any hand, so the page is told that a second passes between taps, unless `realTime` is set. */
function unhurried() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let passed = 0;
  addEventListener('pointerdown', () => (passed += window.realTime ? 0 : 1000), true);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return real.call(this) + passed;
    },
  });
}

/** Someone who keeps score on the page. An error in its script, or anything that it asks for, is noted in `faults`. */
export class Host {
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    readonly lang: string,
  ) {
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith('data:')) this.faults.push(request.url());
    });
  }

  static async arrives({ lang = 'en', url, on }: { lang?: string; url?: string; on?: BrowserContext } = {}) {
    const host = new Host(await (on ?? (await phone())).newPage(), lang);
    await host.page.addInitScript(`(${unhurried})()`);
    await host.page.goto(url ?? (await builtInPage(lang)));
    return host;
  }

  private said(words: string | Text) {
    return typeof words === 'string' ? words : language(this.lang).say(words);
  }

  button(name: string | Text) {
    return this.page.getByRole('button', { name: this.said(name), exact: true });
  }

  async tap(...names: (string | Text)[]) {
    for (const name of names) await this.button(name).tap();
  }

  /** Real touches, this many milliseconds apart by their own clock, on the places where these buttons are now. */
  async touches(apart: number, ...names: (string | Text)[]) {
    const spots = [];
    for (const name of names) {
      await this.button(name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await this.button(name).boundingBox();
      spots.push({ x: x + width / 2, y: y + height / 2 });
    }
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [index, spot] of spots.entries()) {
      const timestamp = start + (index * apart) / 1000;
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await this.page.evaluate('window.realTime = true');
      await this.page.waitForTimeout(apart);
    }
    await this.page.evaluate('window.realTime = false');
  }

  /** The open game, as the browser has it. */
  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem(history.state.game)));
  }

  choose(name: string | Text) {
    return this.page.getByRole('radio', { name: this.said(name) }).tap();
  }

  confirm(name: Text) {
    return this.page
      .getByRole('dialog')
      .getByRole('button', { name: this.said(name) })
      .tap();
  }

  heading() {
    return this.page.locator('h1').textContent();
  }

  text() {
    return this.page.locator('main').innerText();
  }

  /** Each player's points, or the number of their house. */
  async standings() {
    return new Map(
      await this.page.$$eval('.standings li', (rows) =>
        rows.map((row) => {
          const figure = row.querySelector('.score, .plate');
          return [row.querySelector('b').textContent, figure && Number.parseInt(figure.textContent, 10)];
        }),
      ),
    );
  }

  async seats(game: keyof typeof VARIANTS, players: string[]) {
    await this.choose(VARIANTS[game]);
    const names = this.page.getByRole('textbox');
    while ((await names.count()) < players.length) await this.tap(SETUP.add);
    while ((await names.count()) > players.length) await this.page.locator('.roster div .button').last().tap();
    for (const [seat, player] of players.entries()) await names.nth(seat).fill(player);
  }

  async starts(game: keyof typeof VARIANTS, players: string[], ...options: Text[]) {
    await this.seats(game, players);
    for (const option of options) await this.choose(option);
    await this.tap(SETUP.start);
  }

  async corrects(round: Text) {
    await this.tap(TALLY.menu, TALLY.toRounds, `${this.said(TALLY.correct)}: ${this.said(round)}`);
  }

  /** A round of Shapes in English in which Ann takes the cat. */
  playsCat() {
    return this.tap('Cat', 'blue triangle', 'blue circle', SHAPES_PAGE.noPick);
  }

  /** Gives the path of the file. */
  async downloads(name: Text) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).first().tap()]);
    const path = join(scratch(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async exports() {
    await this.tap(TALLY.menu);
    const path = await this.downloads(SAVING.export);
    await this.tap(TALLY.backToGame);
    return path;
  }

  async imports(content: object | string | Buffer) {
    const buffer = Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(SAVING.import)]);
    await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  }

  /** Fails if the screen scrolls sideways, has a small target, lets words spill out of a button, or breaks one. */
  async checksLayout(screen: string) {
    const faults = await this.page.evaluate(() => [
      ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ['sideways scroll'] : []),
      ...[...document.querySelectorAll('button, input:not([hidden])')].flatMap((control) => {
        const { offsetWidth, offsetHeight, clientWidth, scrollWidth } = control;
        const spills = control.matches('button:not(.crowded *)') && scrollWidth > clientWidth + 4;
        return offsetWidth < (control.matches('.seat') ? 40 : 44) || offsetHeight < 44 || spills
          ? control.outerHTML
          : [];
      }),
      ...[...document.querySelectorAll('#page *')].flatMap(({ childNodes }) =>
        [...childNodes].flatMap((node) =>
          // A longer word than these may be wider than the screen.
          [...(node.nodeValue ?? '').matchAll(/(?<!\p{L})\p{L}{2,20}(?!\p{L})/gu)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            return lines.size > 1 && !node.parentElement.closest('.unseen, .bare legend') ? `broken: ${word}` : [];
          }),
        ),
      ),
    ]);
    expect.soft(faults, screen).toEqual([]);
  }

  async runsAxe(screen: string) {
    if (!(await this.page.evaluate('"axe" in window'))) await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      screen,
    ).toEqual([]);
  }
}
