import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { init } from '../../../src/commands/init.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { inBrowser } from '../../support/browser.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { DESKTOP, edit, expectAccessible, onDisk, open, PATIENT, served, withDeck } from './support.ts';

const KITTEN = 'cards/kitten.yaml';
const named = (name) => CAT.replace(/^name: .*/, `name: ${JSON.stringify(name)}`);
const FAULTY = `${CAT.replace('shapes:\n', 'shapes:\n  - {part: flea, shape: circle, colour: blue, x: 50, y: 40, size: 6}\n')}  - {part: ball, shape: circle, colour: blue, x: 300, y: 20, size: 8}\n`;

const previewOf = async (deck, flags = {}, device: object = DESKTOP) =>
  open(await served(deck, { preview: true, flags }), device);

async function starter() {
  const deck = scratch();
  await init(deck, { lang: ENGLISH });
  return deck;
}

inBrowser('the gallery, as a preview', () => {
  test('shows both sides, the counts and the answers, draws far cards late, and offers no change', async () => {
    const { page, text, shows } = await previewOf(deckOf(20, { 'cards/a.yaml': CAT, 'cards/z.yaml': CAT }));
    await expect.poll(() => page.locator('#card-a img').count(), PATIENT).toBe(2);
    const counts = (await page.locator('#card-a td').allTextContents()).slice(1).map(Number);
    expect([counts.length, counts.at(-1)]).toEqual([16, counts[3] + counts[7] + counts[11]]);
    expect(await text('#card-a dt')).toBe('missing unique dominant');
    expect(await page.locator('#balance .roles .bar').count()).toBe(27);
    expect(await page.locator('#card-z img').count()).toBe(0);
    expect(await page.locator('main :is(button, input)').count()).toBe(0);
    await shows('#status', 'No problems');
  });

  test('follows every way of saving', async () => {
    const deck = deckOf(1, { [KITTEN]: CAT });
    const path = join(deck, KITTEN);
    const { page, shows } = await previewOf(deck);
    await page.waitForSelector('#card-kitten');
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

  test("follows the starter's table and drawing, through saves that break them", async () => {
    const deck = await starter();
    const { page, shows } = await previewOf(deck);
    await page.waitForSelector('#card-bus img');
    const breaks = [
      ['bus', 'cards/table.csv', (text) => text.replace('yellow', 'yelow'), 'did you mean'],
      ['bus', 'cards/table.csv', (text) => text.replace('Bus', '"Bus'), 'quot'],
      ['flower', 'cards/plants/flower.svg', (text) => text.slice(0, 600), 'flower.svg'],
    ] as const;
    for (const [id, file, spoil, words] of breaks) {
      const good = readFileSync(join(deck, file));
      edit(deck, file, spoil);
      await page.waitForSelector(`#card-${id}.stale img`);
      expect(await page.locator('#pictures .problems').textContent()).toMatch(new RegExp(words, 'i'));
      writeFileSync(join(deck, file), good);
      await page.waitForSelector(`#card-${id}.fine:not(.stale)`);
    }
    edit(deck, 'cards/table.csv', (text) => text.replace('Bus', 'Coach'));
    await shows('#card-bus h3', 'Coach');
  });

  test('follows a card file by itself', async () => {
    const folder = scratch({ 'cat.yaml': CAT, 'other.yaml': CAT });
    const { shows, text } = await previewOf(join(folder, 'cat.yaml'));
    edit(folder, 'cat.yaml', () => named('Tom'));
    await shows('#card-cat h3', 'Tom');
    expect(await text('#pictures h3')).toBe('Tom');
  });

  test('keeps its place when a card far above breaks, shows it in the corner, and points at its shapes', async () => {
    const deck = deckOf(20, { 'cards/a.yaml': CAT });
    const { page, shows, text, button, field } = await previewOf(deck);
    const seen = page.locator('#pictures .tile').nth(16);
    await seen.evaluate((tile) => tile.scrollIntoView());
    await shows('#status', 'No problems');
    const { y } = await seen.boundingBox();
    edit(deck, 'cards/a.yaml', () => FAULTY);
    await shows('.just-saved', 'flea');
    expect(Math.abs((await seen.boundingBox()).y - y)).toBeLessThan(1.5);
    await button('Go to it').press('Enter');
    expect(await page.evaluate('document.activeElement.id')).toBe('card-a');

    await field('Only cards with problems').press('Space');
    expect(await page.locator('.tile').count()).toBe(1);
    expect(await text('#card-a .problem')).toMatch(
      /1Error: blue circle "flea" is completely covered.*Move it.*a.yaml:4/,
    );
    const [front, flea, pin] = await Promise.all(
      ['.picture >> nth=0', '.outline >> nth=0', '.number >> nth=1'].map((part) =>
        page.locator(`#card-a ${part}`).boundingBox(),
      ),
    );
    const across = ({ x, width }) => (x + width / 2 - front.x) / front.width;
    expect(across(flea)).toBeCloseTo(0.5, 2);
    expect(across(pin)).toBeCloseTo(0.9, 1);
  });

  test('says what build would, and outlives a broken deck.yaml and a deleted folder', async () => {
    const deck = deckOf(0, { [KITTEN]: CAT, 'cards/boat.yaml': CAT.replace('mammals', 'vehicles') });
    const { shows } = await previewOf(deck);
    const set = (text) => writeFileSync(join(deck, 'deck.yaml'), text);
    await shows('#status', 'No problems');
    set('card: 250x250');
    await shows('#problems', 'does not fit');
    set('print: {category: vehicles}');
    await shows('#card-kitten', 'Not printed');
    set('palette: {blue: 12}');
    await shows('.frozen #problems', 'deck.yaml:1');
    rmSync(deck, { recursive: true });
    await shows('[role=alert]', 'no longer there');
    mkdirSync(join(deck, 'cards'), { recursive: true });
    await shows('#problems', 'no picture cards');
    writeFileSync(join(deck, KITTEN), CAT);
    await shows('#status', 'No problems');
  });

  test('follows the files of Emotions, and its title on the board', async () => {
    const deck = scratch();
    cpSync(assetPath('data/emotions'), deck, { recursive: true });
    const { page, shows } = await previewOf(deck);
    await shows('#balance', 'joy13');
    edit(deck, 'emotions.yaml', (text) => text.replace('mouth: smile', 'mouth: smiel'));
    await shows('#card-contentment.stale', 'smiel');
    edit(deck, 'phrases.yaml', (text) => text.replace('a goat', 'a yak'));
    await shows('.just-saved', 'a yak');
    await page.keyboard.press('Escape');
    await page.locator('#board').scrollIntoViewIfNeeded();
    const board = () => page.locator('#board img').getAttribute('src');
    const before = await board();
    edit(deck, 'deck.yaml', (text) => text.replace('en: Emotions', 'en: Feelings'));
    await expect.poll(board, PATIENT).not.toBe(before);
  });
});

inBrowser('the Deck screen', () => {
  test("users' text stays text", async () => {
    const words = '<b class="own">&amp;</b>{{x}}';
    const { page, shows } = await withDeck({
      "cards/a' b&#.yaml": FAULTY.replace('flea', `'${words}'`).replace(/^name: .*/, `name: '${words}'`),
      'deck.yaml': `title: '${words}'\ncategories: {mammals: {name: '${words}'}}`,
      [KITTEN]: CAT,
    });
    for (const part of ['.deck-title', '.error h3', '.problem', '#problems', '#balance']) await shows(part, words);
    expect(await page.locator('.own').count()).toBe(0);
  });

  test('a new deck takes files, a category with an icon, sizes and points, and a remix', async () => {
    const from = await starter();
    const { page, link, button, field, give, shows, downloaded } = await open(onDisk());
    await page.getByRole('button', { name: 'Make my own' }).click();
    await page.keyboard.type('Class 2b\n');
    await shows('.empty', 'No cards yet');
    await expectAccessible(page);

    const add = (path) =>
      give(() => button('Add files').click(), path.replace(/.*\//, ''), readFileSync(join(from, path)));
    await add('cards/table.csv');
    await page.waitForSelector('#card-bus');
    await add('cards/plants/flower.svg');
    await page.locator('dialog select').selectOption('plants');
    await button('Add').click();
    await shows('#card-flower', 'Plants');
    await give(() => button('Add files').click(), 'Deck.YML', 'title: Other');
    await shows('dialog', 'Replace deck.yaml?');
    await button('Cancel').click();
    await field('Enlarge each SVG drawing to fill its card').check();
    await give(() => button('Add files').click(), 'TABLE.CSV', '');
    await shows('dialog', 'Replace cards/table.csv?');
    await button('Cancel').click();
    await button('Copy Bus').click();
    await shows('#card-bus-2', 'Bus (copy)');

    await page.getByText('Categories', { exact: true }).first().click();
    await button('Add a category').click();
    await page.keyboard.type('Sea life\n');
    await button('Choose a picture for Sea life').click();
    await give(
      () => button('Use a photo or a drawing…').click(),
      'a.svg',
      readFileSync(assetPath('data/shapes/icons/birds.svg')),
    );
    await field('Name of colour 2').fill('orange');
    await field('Card size').selectOption('poker');
    await field('For shapes').fill('1, 2');
    await field('For colours').fill('5 3 1');
    await field('For colours').blur();
    await shows('.fault', 'highest first');
    await shows('.fault', 'does not look orange');
    await shows('#status', 'No problems');
    await expectAccessible(page);
    const zip = unzipSync(readFileSync(await downloaded(() => button('Download zip').click())));
    expect(Object.keys(zip).sort()).toEqual([
      'cards/bus-2.yaml',
      'cards/plants/flower.svg',
      'cards/table.csv',
      'deck.yaml',
      'icons/sea-life.svg',
    ]);
    expect(strFromU8(zip['deck.yaml'])).toMatch(
      /fit-drawings: true.*sea-life:.*icons\/sea-life.svg.*card: poker.*colours: \[5, 3, 1\]/s,
    );

    await button('Remix').click();
    await button('Make the new deck').click();
    await shows('.deck-title', 'Class 2b (remix)');
    await link('Keep score').click();
    await page.frameLocator('iframe').getByText('What are you playing?').waitFor();
    expect(await button('Undo').count()).toBe(0);
  });

  test.each([
    ['mono', true],
    ['full', false],
  ])('keeps score with the patterns that the cards have in %s ink', async (ink, patterned) => {
    const deck = scratch({ 'deck.yaml': `print: {ink: ${ink}}`, 'cards/z.yaml': CAT });
    const { page, link } = await open(await served(deck));
    await link('Keep score').click();
    const scoring = page.frameLocator('iframe');
    await scoring.getByText('What are you playing?').waitFor();
    // A plain colour is one path.
    expect((await scoring.locator('#d0-paint-pink-ink path').count()) > 1).toBe(patterned);
  });

  test('comes back from a card to where that card is', async () => {
    const { page, button } = await open(await served(deckOf(20, { 'cards/z.yaml': CAT })));
    await page.locator('#card-z').evaluate((tile) => tile.scrollIntoView());
    await page.click('#card-z .open');
    await button('All cards').click();
    await page.waitForSelector('#card-z:focus img');
  });

  test('is accessible on a phone, in the dark and in another language', async () => {
    const files = { 'cards/a.yaml': FAULTY, 'cards/b.yaml': 'shapes: ]', 'cards/z.yaml': CAT };
    const { page } = await withDeck(files, { locale: 'ru', colorScheme: 'dark' });
    await page.locator('.settings > summary').tap();
    await expectAccessible(page);
  });
});
