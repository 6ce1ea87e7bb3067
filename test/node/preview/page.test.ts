import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { init } from '../../../src/commands/init.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { preview } from '../../../src/node/preview/index.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { edit, PATIENT, previewOf } from './support.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };
const KITTEN = 'cards/kitten.yaml';
const named = (name) => CAT.replace(/^name: .*/, `name: ${JSON.stringify(name)}`);
const FAULTY = `${CAT.replace('shapes:\n', 'shapes:\n  - {part: flea, shape: circle, colour: blue, x: 50, y: 40, size: 6}\n')}  - {part: ball, shape: circle, colour: blue, x: 300, y: 20, size: 8}\n`;

async function open(address, options = DESKTOP) {
  const page = await (await phone(options)).newPage();
  await page.goto(address);
  await page.waitForSelector('#status');
  const text = async (selector) => (await page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ');
  return { page, shows: (selector, words) => expect.poll(() => text(selector), PATIENT).toContain(words), text };
}

function emotions() {
  const deck = scratch();
  cpSync(assetPath('data/emotions'), deck, { recursive: true });
  return deck;
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth')).toBe(0);
}

inBrowser('the preview page', () => {
  test('shows both sides, the counts and the answers, and loads far pictures late', async () => {
    const { page, text } = await open(await previewOf('shapes'));
    expect(await text('#card-cat .counts td')).toBe(' 4 3 4 11 4 4 0 8 5 1 3 9 13 8 7 28');
    expect(await text('#card-cat dd')).toBe('pink square yellow circle blue triangle');
    expect(await text('#card-cat .note')).toBe('Mammals · medium');
    expect(await page.locator('#balance .roles .bar').count()).toBe(27);
    const loaded = (id) => page.locator(`#${id} img`).evaluateAll((all) => all.map((each) => each.naturalWidth > 0));
    await expect.poll(() => loaded('card-duck'), PATIENT).toEqual([true, true]);
    expect(await loaded('card-train')).toEqual([false, false]);
  });

  test('follows every way of saving', async () => {
    const deck = deckOf(1, { [KITTEN]: CAT });
    const path = join(deck, KITTEN);
    const { page, shows } = await open(await previewOf(deck));
    const saves = [
      (text) => writeFileSync(path, text),
      (text) => [writeFileSync(`${path}.tmp`, text), renameSync(`${path}.tmp`, path)],
      (text) => [renameSync(path, `${path}~`), setTimeout(() => writeFileSync(path, text), 20)],
      (text) => [truncateSync(path), setTimeout(() => writeFileSync(path, text), 20)],
    ];
    for (const [index, save] of [...saves, ...saves].entries()) {
      save(named(`Save ${index}`));
      await shows('#card-kitten.saved h3', `Save ${index}`);
    }
    mkdirSync(join(deck, 'cards/new/deep'), { recursive: true });
    renameSync(path, join(deck, 'cards/new/deep/tom.yaml'));
    await shows('#card-tom', 'cards/new/deep/tom.yaml');
    edit(deck, 'cards/new/deep/tom.yaml', () => named('Tom'));
    await shows('#card-tom h3', 'Tom');
    rmSync(join(deck, 'cards/new'), { recursive: true });
    await expect.poll(() => page.locator('#pictures .tile').count(), PATIENT).toBe(1);
  });

  test('a new palette reaches the cards on screen first, and then all the others', async () => {
    const deck = deckOf(54);
    const { page } = await open(await previewOf(deck));
    await page.evaluate(`{
      const tiles = [...document.querySelectorAll('#pictures .tile')];
      tiles[40].scrollIntoView({ behavior: 'instant' });
      window.order = [];
      new MutationObserver((changes) => order.push(changes.map(({ target }) => tiles.indexOf(target)).filter((index) => index >= 0)))
        .observe(document.getElementById('pictures-tiles'), { childList: true, subtree: true });
    }`);
    writeFileSync(join(deck, 'deck.yaml'), 'palette: {blue: navy}');
    await expect.poll(() => page.evaluate('new Set(order.flat()).size'), PATIENT).toBe(54);
    const first = await page.evaluate('order[0]');
    expect(first).toContain(40);
    expect(first).not.toContain(0);
  });

  test("follows the starter's table and drawing, through saves that break them", async () => {
    const deck = scratch();
    await init(deck, { lang: 'en' });
    const { page, shows } = await open(await previewOf(deck));
    const breaks = [
      ['bus', 'cards/table.csv', (text) => text.replace('yellow', 'yelow'), 'did you mean'],
      ['bus', 'cards/table.csv', (text) => text.replace('size', 'notes'), 'size'],
      ['bus', 'cards/table.csv', (text) => text.replace('Bus', '"Bus'), 'quot'],
      ['flower', 'cards/plants/flower.svg', (text) => text.slice(0, 600), 'flower.svg'],
    ] as const;
    for (const [id, file, spoil, words] of breaks) {
      const good = readFileSync(join(deck, file));
      edit(deck, file, spoil);
      await page.waitForSelector(`#card-${id}.stale img`);
      await expect
        .poll(() => page.locator('#pictures .problems').textContent(), PATIENT)
        .toMatch(new RegExp(words, 'i'));
      writeFileSync(join(deck, file), good);
      await page.waitForSelector(`#card-${id}.fine:not(.stale)`);
    }
    edit(deck, 'cards/table.csv', (text) => text.replace('Bus', 'Coach'));
    await shows('#card-bus h3', 'Coach');
    expect(await page.locator('#pictures .tile').count()).toBe(3);
  });

  test('follows a card file by itself', async () => {
    const folder = scratch({ 'cat.yaml': CAT, 'other.yaml': CAT });
    const { shows, text } = await open(await previewOf(join(folder, 'cat.yaml')));
    edit(folder, 'cat.yaml', () => named('Tom'));
    await shows('#card-cat h3', 'Tom');
    expect(await text('#pictures h3')).toBe('Tom');
  });

  test('keeps its place when a card far above breaks, and shows that card in the corner', async () => {
    const deck = deckOf(20, { 'cards/a.yaml': CAT, 'cards/z.yaml': CAT });
    const { page, shows } = await open(await previewOf(deck));
    const seen = page.locator('#pictures .tile').nth(16);
    await seen.evaluate((tile) => tile.scrollIntoView());
    await page.evaluate('document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 300)))');
    const { y } = await seen.boundingBox();
    edit(deck, 'cards/a.yaml', () => FAULTY);
    await shows('#saved:visible', 'flea');
    expect(Math.abs((await seen.boundingBox()).y - y)).toBeLessThan(1.5);
    await page.locator('#saved-link').press('Enter');
    await expect.poll(() => page.evaluate('document.activeElement.id'), PATIENT).toBe('card-a');
    expect(await page.locator('#saved').isHidden()).toBe(true);
  });

  test('points at a hidden shape and at one off the card, and finds such cards', async () => {
    const { page, text } = await open(await previewOf(deckOf(3, { [KITTEN]: FAULTY })));
    expect(await text('#card-kitten .problem')).toMatch(
      /1 Error: blue circle "flea" is completely covered.*Move it.*kitten.yaml:4/,
    );
    expect(await text('#problems li')).toBe('Cat');
    await page.locator('#only').press('Space');
    expect(await page.locator('main .tile:visible').count()).toBe(1);
    const [front, flea, pin] = await Promise.all(
      ['img >> nth=0', '.outline >> nth=0', '.number >> nth=1'].map((part) =>
        page.locator(`#card-kitten ${part}`).boundingBox(),
      ),
    );
    const across = ({ x, width }) => (x + width / 2 - front.x) / front.width;
    expect(across(flea)).toBeCloseTo(0.5, 2);
    expect(across(pin)).toBeCloseTo(0.9, 1);
  });

  test('outlives a broken card, a broken deck.yaml, a deleted folder and an empty deck', async () => {
    const deck = deckOf(0, { [KITTEN]: CAT });
    const { page, shows } = await open(await previewOf(deck));
    const front = () => page.locator('#card-kitten img').first().getAttribute('src');
    const good = await front();
    for (const line of [2, 3]) {
      edit(deck, KITTEN, () => `${'\n'.repeat(line - 1)}shapes: ]`);
      await shows('#card-kitten.stale', `${KITTEN}:${line}`);
      expect(await front()).toBe(good);
    }
    writeFileSync(join(deck, 'deck.yaml'), 'palette: {blue: 12}');
    await shows('.frozen #problems', 'deck.yaml:1');
    rmSync(deck, { recursive: true });
    await shows('#problems', 'no longer there');
    mkdirSync(join(deck, 'cards'), { recursive: true });
    await shows('#problems', 'no-cards');
    writeFileSync(join(deck, KITTEN), CAT);
    await shows('#status', 'No problems');
  });

  test('says when the server has stopped, and carries on when it is back', async () => {
    const deck = deckOf(0, { [KITTEN]: CAT });
    const first = await preview(deck, 0, {});
    const { page, shows } = await open(first.addresses[0]);
    await first.close();
    await shows('#offline:visible', 'has stopped');
    edit(deck, KITTEN, () => named('Tom'));
    const second = await preview(deck, Number(new URL(first.addresses[0]).port), {});
    await shows('#card-kitten h3', 'Tom').finally(() => page.close().then(second.close));
  });

  test("users' text stays text", async () => {
    const words = '<b class="own">&amp;</b>{{x}}';
    const deck = deckOf(0, {
      "cards/a' b&#.yaml": FAULTY.replace('flea', `'${words}'`).replace(/^name: .*/, `name: '${words}'`),
      'deck.yaml': `title: '${words}'\ncategories: {mammals: {name: '${words}'}}`,
      [KITTEN]: CAT,
    });
    const { page, text } = await open(await previewOf(deck));
    for (const part of ['h1', '.error h3', '.problem', '#problems', '#balance'])
      expect(await text(part)).toContain(words);
    expect(await page.locator('.own').count()).toBe(0);
  });

  test('follows the three files of Emotions', async () => {
    const deck = emotions();
    const { page, shows } = await open(await previewOf(deck));
    await shows('#balance', 'joy 13');
    edit(deck, 'emotions.yaml', (text) => text.replace('That’s nice.', 'Much too long. '.repeat(7)));
    await shows('#card-contentment.saved', 'text-fit');
    edit(deck, 'emotions.yaml', (text) => text.replace('mouth: smile', 'mouth: smiel'));
    await shows('#card-contentment.stale', 'smiel');
    edit(deck, 'phrases.yaml', (text) => text.replace('a goat', 'a yak'));
    await shows('#saved:visible', 'a yak');
    const board = () => page.locator('#board img').getAttribute('src');
    const before = await board();
    edit(deck, 'board.yaml', (text) => text.replace('2: squats', '3: squats'));
    await expect.poll(board, PATIENT).not.toBe(before);
    await shows('#saved:visible', 'Board');
    edit(deck, 'phrases.yaml', () => 'en: ]');
    await shows('#problems', 'phrases.yaml:1');
    await shows('#phrase-1.stale', 'a yak');
  });

  test.each([
    ['en', 'light', DESKTOP],
    ['ru', 'dark', {}],
  ])('is accessible in %s, %s', async (lang, colorScheme, device) => {
    const deck = deckOf(3, { 'cards/a.yaml': FAULTY, 'cards/b.yaml': CAT, 'cards/z.yaml': CAT, 'cards/c.ods': '' });
    const { page, shows } = await open(await previewOf(deck, { lang }), { ...device, colorScheme });
    edit(deck, 'cards/b.yaml', () => 'shapes: ]');
    await shows('#card-b', 'syntax');
    await page.locator('#choices .tile').last().scrollIntoViewIfNeeded();
    edit(deck, 'cards/a.yaml', (text) => text.replace('flea', 'tick'));
    await shows('#saved:visible', 'tick');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.evaluate('scrollTo(0, 0)');
    await expectAccessible(page);
    await expectAccessible((await open(await previewOf('emotions', { lang }), { ...device, colorScheme })).page);
  });
});
