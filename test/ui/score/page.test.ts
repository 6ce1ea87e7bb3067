import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { language, languageCodes } from '../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { tallyHtml } from '../../../src/engine/score/page.ts';
import { EMOTIONS_PAGE } from '../../../src/games/emotions/screens/score/words.ts';
import { GAME_NAMES } from '../../../src/games/shapes/rules/log/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { SETUP, TALLY } from '../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { built, deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';
import { Host, pageFor } from './host.ts';

function languagesIn(page: string) {
  return Object.keys(JSON.parse(/<script id="data".*?>(.*?)<\/script>/s.exec(page)[1]).languages).toSorted();
}

describe('the file', () => {
  test.each([[[]], [['--patterns', '--lang', 'ru']]])('is under 400 KB with both games: tally %j', (flags) => {
    const folder = scratch();
    expect(shapedeck(['tally', ...flags], folder).status).toBe(0);
    expect(statSync(join(folder, 'out/tally.html')).size).toBeLessThan(400_000);
    expect(languagesIn(readFileSync(join(folder, 'out/tally.html'), 'utf8'))).toEqual(languageCodes().toSorted());
  });

  test('leaves out other languages, from the last, to stay under 400 KB, but never its own', async () => {
    const deck = await loadDeck(locateDeck(deckOf(1)));
    const lang = language('ru');
    const whole = Buffer.byteLength(await tallyHtml([deck], { lang }));
    const padded = (bytes: number) =>
      tallyHtml([{ ...deck, source: { ...deck.source, name: 'x'.repeat(bytes) } }], { lang });
    const tight = await padded(400_100 - whole);
    expect(Buffer.byteLength(tight)).toBeLessThan(400_000);
    const others = languageCodes().filter((code) => code !== 'ru');
    expect(languagesIn(tight)).toEqual([...others.slice(0, -1), 'ru'].toSorted());
    expect(languagesIn(await padded(400_000))).toEqual(['en', 'ru']);
  });

  test("replaces its own earlier page, but nobody else's", () => {
    const folder = scratch({ 'mine.html': '<p>Mine' });
    const tally = (out: string) => shapedeck(['tally', deckOf(1), '--out', out], folder).status;
    expect([tally('score.html'), tally('score.html'), tally('mine.html')]).toEqual([0, 0, 1]);
    expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toBe('<p>Mine');
  });

  test('has the letters of German, Spanish and French in its font', async () => {
    const page = await tallyHtml([], { lang: ENGLISH });
    const font = create(Buffer.from(/woff2;base64,([\w+/=]+)/.exec(page)[1], 'base64'));
    const letters = [...'äöüßÄÖÜñÑáéíóú¡¿àâæçèêëîïôœùûÿÀÇÉÈŒ'];
    expect(letters.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([]);
  });

  test('is written and listed by a build, but not by a reprint', async () => {
    const { folder, files } = await built(deckOf(2));
    expect(files.at(-1).path).toBe(join(folder, 'tally.html'));
    expect(readFileSync(join(folder, 'tally.html'), 'utf8')).toContain("default-src 'none'");
    const reprint = await built('shapes', { only: 'cat' });
    expect(existsSync(join(reprint.folder, 'tally.html'))).toBe(false);
  });
});

inBrowser('the page', () => {
  const HOSTILE = ['</script><b>', '__proto__', 'constructor', '{player} "&amp;'];

  test('takes any name as just a name, in a deck and at the table', async () => {
    const name = '</script><!--<img src=x>';
    const card = CAT.replace(/^name:.*$/m, `name: "${name}"`);
    const deck = join(scratch({ 'deck/cards/cat.yaml': card }), 'deck');
    const host = await Host.arrives({ url: await pageFor([deck]) });
    await host.starts('perception', HOSTILE);
    await host.tap(name, 'blue circle');
    await host.page.reload();
    await host.tap('blue triangle', 'pink square', 'pink circle');
    const points = HOSTILE.map((player, seat) => [player, [1, 2, 0, 0][seat]]);
    expect(await host.standings()).toEqual(new Map(points));
    const { players } = shapedeck(['score', await host.exports(), '--json']).json;
    expect(Object.entries(players).map(([player, pile]) => [player, pile.points])).toEqual(points);
    expect(host.faults).toEqual([]);
  });

  test('moves the figures of players with such names', async () => {
    const host = await Host.arrives({ on: await phone({ reducedMotion: 'no-preference' }) });
    const [lead, proto] = HOSTILE;
    await host.starts('emotions', HOSTILE);
    await host.tap(EMOTIONS_PAGE.skipOpening);
    const place = () => host.page.locator('.figure').nth(1).getAttribute('style');
    const atStart = await place();
    await host.tap(TALLY.playRound({ n: 1 }), ...HOSTILE.slice(0, 3), `1 ${lead}`, `2 ${proto}`, `2 ${proto}`);
    await host.page.reload();
    expect([...(await host.standings())].slice(0, 2)).toEqual([
      [proto, 3],
      [lead, 1],
    ]);
    expect(await place()).not.toBe(atStart);
    expect(host.faults).toEqual([]);
  });

  test('refuses two players of one name', async () => {
    const host = await Host.arrives();
    await host.seats('missing', ['Ann', ' Ann ']);
    expect(await host.page.getByRole('alert').innerText()).toContain('Two players are called Ann');
    expect(await host.button(SETUP.start).isDisabled()).toBe(true);
  });

  test('plays a round by keyboard alone, and moves the focus to each question', async () => {
    const { page } = await Host.arrives({ on: await phone({ isMobile: false, hasTouch: false }) });
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    async function press(name: string) {
      for (let tabs = 0; tabs < 40 && (await focused()) !== name; tabs++) await page.keyboard.press('Tab');
      expect(await focused()).toBe(name);
      await page.keyboard.press('Enter');
    }
    await press(ENGLISH.say(SETUP.start));
    expect(await focused()).toBe('Round 1 Which picture is it?');
    for (const key of ['Tab', 'Tab', ...'sunf', 'Enter']) await page.keyboard.press(key);
    await press('blue circle');
    expect(await focused()).toBe('Round 1 Player 2: which card?');
    await press('pink square');
    await press('No card');
    await press('Score round 2');
    expect(await focused()).toBe('Round 2 Which picture is it?');
  });

  test('finds a picture by the name that it shows, which may be a translation', async () => {
    const host = await Host.arrives({ lang: 'de' });
    await host.tap(SETUP.start);
    await host.page.getByRole('searchbox').fill('sonnenbl');
    expect(await host.page.locator('.cards > *').allTextContents()).toEqual(['Sonnenblume']);
  });

  test('switches its language, and remembers it', async () => {
    const host = await Host.arrives();
    await host.choose('Čeština');
    await host.page.reload();
    expect(await host.page.locator('html').getAttribute('lang')).toBe('cs');
    expect(await host.text()).toContain(language('cs').say(GAME_NAMES.perception));
  });

  test("opens in the browser's language, unless --lang or the host has chosen one", async () => {
    const folder = scratch();
    const page = await (await phone({ locale: 'cs-CZ' })).newPage();
    const shown = () => page.locator('html').getAttribute('lang');
    for (const [flags, lang] of [
      [['--lang', 'en'], 'en'],
      [[], 'cs'],
    ]) {
      shapedeck(['tally', deckOf(1), '--out', `${lang}.html`, ...flags], folder);
      await page.goto(pathToFileURL(join(folder, `${lang}.html`)).href);
      expect(await shown()).toBe(lang);
    }
    await page.getByRole('radio', { name: 'Русский' }).tap();
    await page.reload();
    expect(await shown()).toBe('ru');
  });

  test('offers four players of perception a short box', async () => {
    const host = await Host.arrives();
    await host.seats('perception', ['A', 'B', 'C']);
    expect(await host.text()).not.toContain('House rule');
    await host.starts('perception', ['A', 'B', 'C', 'D'], 'Only 24');
    await host.tap(TALLY.cancel);
    expect(await host.text()).toContain('In the box: 24.');
  });

  test('has its font, and a policy that refuses a request even for a file beside it', async () => {
    const { page, faults } = await Host.arrives();
    expect(await page.evaluate(async () => (await document.fonts.load('800 1em Nunito', 'řЖ')).length)).toBe(1);
    expect(faults).toEqual([]);
    const refused = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
          new Image().src = 'beside.png';
        }),
    );
    expect(refused).toBe('img-src');
  });
});
