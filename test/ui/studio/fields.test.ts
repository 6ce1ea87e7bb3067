import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { CAT, scratch } from '../../support/files.ts';
import { expectAccessible, open, PATIENT, served, withDeck } from './support.ts';

const emotion = (name) => `- {name: ${name}, family: joy, strength: 2, exclamation: Oh!, face: {mouth: grin}}\n`;
const FILES = {
  'deck.yaml': 'game: emotions\n',
  'emotions.yaml': emotion('Glee') + emotion('Boredom'),
  'phrases.yaml': 'en:\n  plain:\n    - The end.\n',
};

async function editing() {
  const deck = scratch(FILES);
  const read = (file) => readFileSync(join(deck, file), 'utf8');
  return { ...(await open(await served(deck))), read, holds: (file) => expect.poll(() => read(file), PATIENT) };
}

inBrowser('a field saves only a whole, valid value', () => {
  test('a name that is taken is refused at once, and neither it nor a part of it is saved', async () => {
    const { page, button, link, field, shows, read, holds } = await editing();
    await button('Edit Glee').click();
    await field('Name').selectText();
    await page.keyboard.type('Boredom');
    await shows('.fault', 'It is still “Glee”.');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await link('Board').click();
    await page.goBack();
    expect([await field('Name').inputValue(), read('emotions.yaml')]).toEqual(['Boredom', FILES['emotions.yaml']]);
    expect(await button('Undo').isDisabled()).toBe(true);
    await field('Name').press('Escape');
    expect(await field('Name').inputValue()).toBe('Glee');

    // Back takes no focus from the field, and still saves it.
    await field('Name').fill('Delight');
    await page.goBack();
    await holds('emotions.yaml').toBe(emotion('Delight') + emotion('Boredom'));
    await button('Edit Delight').waitFor();
  });

  test('an emptied phrase keeps its text, and a new one outlasts a change of tab and a reload', async () => {
    const { page, link, field, shows, read } = await editing();
    await link('Phrases').click();
    await field('Phrase 1').press('End');
    for (const _ of 'The end.') await page.keyboard.press('Backspace');
    await shows('.fault', 'cannot be empty');
    await field('A new rhyme, line by line').fill('One goat,\none boat');
    await link('Board').click();
    await page.reload();
    await link('Phrases').click();
    expect(await field('A new rhyme, line by line').inputValue()).toBe('One goat,\none boat');
    expect(read('phrases.yaml')).toBe(FILES['phrases.yaml']);
  });

  test("Enter that confirms an input method's word saves nothing", async () => {
    const { page, context, link, field, holds } = await editing();
    await link('Phrases').click();
    const devtools = await context.newCDPSession(page);
    for (const name of ['Phrase 1', 'A new phrase']) {
      await field(name).fill('');
      await devtools.send('Input.imeSetComposition', { text: 'go', selectionStart: 2, selectionEnd: 2 });
      await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
      await devtools.send('Input.insertText', { text: `Goat in ${name}` });
      await page.keyboard.press('Enter');
    }
    await holds('phrases.yaml').toBe('en:\n  plain:\n    - Goat in Phrase 1\n    - Goat in A new phrase\n');
    for (const _ of [1, 2]) await page.getByRole('button', { name: 'Undo' }).press('Enter');
    await holds('phrases.yaml').toBe(FILES['phrases.yaml']);
  });

  test('a number that is too large leaves the earlier one, and not its first digits', async () => {
    const { page, button, link, field, shows } = await withDeck({ 'cards/cat.yaml': CAT });
    await link('Print').click();
    await page.getByLabel('Yes').click();
    await page.locator('.more > summary').click();
    await field('Copies of each card').selectText();
    await page.keyboard.type('200\n');
    await shows('.fault', 'It is still “1”.');
    await button('Line up the backs').click();
    await field('X').selectText();
    await page.keyboard.type('25');
    await field('Y').fill('1');
    await shows('dialog .fault', 'It is still “0”.');
    await button('Done').click();
    await shows('main', 'moved by 0 and 1 mm');
  });
});
