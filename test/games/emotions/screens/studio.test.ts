import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { scratch } from '../../../support/files.ts';
import { expectAccessible, open, PATIENT, served } from '../../../ui/studio/support.ts';

const EMOTIONS = '# mine\n- {name: Joy, family: joy, strength: 2, exclamation: Hooray!, face: {mouth: grin}}\n';

inBrowser('the Emotions screens', () => {
  test('a face is built, a phrase typed and a mode set, each in its own file', async () => {
    const deck = scratch({
      'deck.yaml': 'game: emotions\n',
      'emotions.yaml': EMOTIONS,
      'phrases.yaml': 'en:\n  plain:\n    - Hello.\n',
    });
    const holds = (file) => expect.poll(() => readFileSync(join(deck, file), 'utf8'), PATIENT);
    const { page, button, link, field, shows } = await open(await served(deck), {});

    await button('Add an emotion').tap();
    await field('Name').fill('Joy');
    await field('Name').blur();
    await shows('.fault', 'already used');
    await field('Name').fill('Glee');
    await field('laugh').check();
    await button('Extras').tap();
    await field('blush').check();
    const glee =
      '{ name: Glee, family: joy, strength: 1, exclamation: Oh!, face: { look: ben, mouth: laugh, extras: [blush] } }';
    await holds('emotions.yaml').toBe(`${EMOTIONS}- ${glee}\n`);
    await page.reload();
    await shows('h1', 'Glee');
    await expectAccessible(page);

    await link('Phrases').tap();
    await field('Phrase 1').fill('Hello there.');
    await field('A new phrase').fill('Mind: the goat');
    await page.keyboard.press('Enter');
    await holds('phrases.yaml').toBe('en:\n  plain:\n    - Hello there.\n    - "Mind: the goat"\n');
    await expectAccessible(page);

    await link('Board').tap();
    await button('Green path, house 3: No mode').tap();
    await button('Mask').tap();
    await holds('board.yaml').toContain('  3: mask\nred:');
    await expectAccessible(page);
  });

  test("a phrase has no notice of another language's fault, in a file of one line", async () => {
    const phrases = 'en: {plain: [Hello., Bye.]}, de: {plain: [Hallo., Hallo.]}';
    const deck = scratch({ 'deck.yaml': 'game: emotions\n', 'phrases.yaml': `{${phrases}}\n` });
    const { page, link, field, enter } = await open(await served(deck), {});
    await link('Phrases').tap();
    await field('Phrase 2').waitFor();
    expect(await page.locator('.notices').allInnerTexts()).toEqual(['', '']);

    await enter('Phrase 2', 'Hello.');
    await expect.poll(() => page.locator('.notices .notice').count(), PATIENT).toBe(1);
  });
});
