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
import type { HtmlOptions } from '../../../src/engine/page/html.ts';
import { tallyHtml } from '../../../src/engine/score/page.ts';
import { EMOTIONS_SCORE } from '../../../src/games/emotions/rules/log/words.ts';
import { GAME_NAMES } from '../../../src/games/shapes/rules/log/words.ts';
import { SHAPES_PAGE } from '../../../src/games/shapes/screens/score/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { SAVING, SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { phone } from '../../support/browser.ts';
import { scratch } from '../../support/files.ts';
import { middleOf, touches } from '../../support/taps.ts';
import { layoutFaults } from './layout.ts';

const VARIANTS = { ...GAME_NAMES, emotions: EMOTIONS_SCORE.name };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The address of a new score page for these decks. */
export async function pageFor(decks: string[], options: HtmlOptions = { lang: ENGLISH }) {
  const path = join(scratch(), 'tally.html');
  writeFileSync(path, await tallyHtml(await Promise.all(decks.map((deck) => loadDeck(locateDeck(deck)))), options));
  return pathToFileURL(path).href;
}

export const builtInPage = memoize((code: string) => pageFor(['shapes', 'emotions'], { lang: language(code) }));

/**
 * Runs in the page, and gives the middle of a control once it is there, enabled and uncovered. Playwright's own `tap`
 * checks the same, but waits for several frames each time.
 */
async function spotOf({ selector, wanted, whole }) {
  const plain = (words) => words.replace(/\s+/g, ' ').trim();
  const nameOf = (control) => plain(control.ariaLabel ?? (control.closest('label') ?? control).textContent);
  const isWanted = (control) => (whole ? nameOf(control) === plain(wanted) : nameOf(control).includes(wanted));
  for (const end = Date.now() + 30_000; ; await new Promise((resume) => setTimeout(resume, 20))) {
    const all = [...document.querySelectorAll(selector)];
    const [control, other] = typeof wanted === 'number' ? [all.at(wanted)] : all.filter(isWanted);
    if (other) throw new Error(`two controls are called "${wanted}"`);
    for (const block of control && !control.disabled ? ['nearest', 'center'] : []) {
      control.scrollIntoView({ block });
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      if (control.contains(document.elementFromPoint(...spot))) return spot;
    }
    if (Date.now() > end) throw new Error(`cannot tap "${wanted}" among: ${all.map(nameOf).join(' | ')}`);
  }
}

/** Runs in the page. Drawings that are hidden from screen readers are emptied meanwhile: their paths are most of axe's work. */
async function axeResults(runOnly) {
  const drawings = [...document.querySelectorAll('svg[aria-hidden=true]:not(:has(a, [tabindex]))')];
  const contents = drawings.map(({ childNodes }) => [...childNodes]);
  for (const drawing of drawings) drawing.replaceChildren();
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'], preload: false });
  for (const [index, drawing] of drawings.entries()) drawing.append(...contents[index]);
  return violations;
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
    await host.page.goto(url ?? (await builtInPage(lang)));
    return host;
  }

  private said(words: string | Text) {
    return typeof words === 'string' ? words : language(this.lang).say(words);
  }

  button(name: string | Text) {
    return this.page.getByRole('button', { name: this.said(name), exact: true });
  }

  /** A real touch on the one control that has this name, once a finger can reach it. */
  private async touch(selector: string, name: string | Text | number, whole = true) {
    const wanted = typeof name === 'number' ? name : this.said(name);
    const [x, y] = await this.page.evaluate(spotOf, { selector, wanted, whole });
    await this.page.touchscreen.tap(x, y);
  }

  async tap(...names: (string | Text)[]) {
    for (const name of names) await this.touch('button', name);
  }

  /** The same, for the one at `index` of those that a selector finds. */
  tapAt(selector: string, index: number) {
    return this.touch(selector, index);
  }

  /** Real touches, this many milliseconds apart by their own clock, on the places where these buttons are now. */
  async touches(apart: number, ...names: (string | Text)[]) {
    const spots = [];
    for (const name of names) spots.push(await middleOf(this.button(name)));
    await touches(this.page, apart, spots);
  }

  /** The open game, as the browser has it. */
  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem(history.state.game)));
  }

  choose(name: string | Text) {
    return this.touch('[type=radio]', name, false);
  }

  confirm(name: Text) {
    return this.touch('dialog button', name);
  }

  /** Presses the browser's Back, and waits for the screen with this heading. */
  async goesBackTo(heading: string) {
    await this.page.evaluate('history.back()');
    await expect
      .poll(() => this.page.locator('h1, dialog h2').allTextContents(), { timeout: 20_000 })
      .toEqual([heading]);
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
    const names = this.page.locator('.roster input');
    for (let count = await names.count(); count !== players.length; count = await names.count())
      await (count < players.length ? this.tap(SETUP.add) : this.tapAt('.roster div .button', -1));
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

  async checksLayout(screen: string) {
    expect.soft(await this.page.evaluate(layoutFaults), screen).toEqual([]);
  }

  /** With `rules`, only those. */
  async runsAxe(screen: string, rules?: string[]) {
    if (!(await this.page.evaluate('"axe" in window'))) await this.page.evaluate(AXE);
    const violations = await this.page.evaluate(axeResults, rules);
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      screen,
    ).toEqual([]);
  }
}
