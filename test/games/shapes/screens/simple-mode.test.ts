import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT } from '../../../support/files.ts';
import { pdfText } from '../../../support/pdf.ts';
import { touchDrag } from '../../../ui/studio/hands.ts';
import { expectAccessible, PATIENT } from '../../../ui/studio/support.ts';
import { editing, middleOf, onCard } from './card-support.ts';

const [FIRST, SECOND] = ['cards/picture-1.yaml', 'cards/picture-2.yaml'];

/** The texts that can be seen, which leaves out those for screen readers. */
function visibleWords(page) {
  return page
    .locator('#page *:not(.unseen, .unseen *)')
    .evaluateAll((elements) =>
      elements
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .flatMap(({ childNodes }) => [...childNodes].flatMap((node) => node.data?.trim() || [])),
    );
}

inBrowser('the simple mode', () => {
  test('a child draws, finishes and prints a card without a word, and only an adult can leave', async () => {
    const studio = await editing({ 'cards/cat.yaml': CAT }, undefined, undefined, {}, 'simple');
    const { page, deck, button, field, shows, read, holds, saved, downloaded } = studio;
    const at = (x, y) => onCard(page, [x, y], '.simple-card', 3);
    const carry = async (shape, x, y) =>
      touchDrag(page, [middleOf(await button(`Add one ${shape}`).boundingBox()), await at(x, y)]);
    await field('Drawn by').fill('Mia');
    await button('Start').tap();

    // The square buries the circle, which comes forward. The triangle is dropped over the edge, and is nudged in.
    await carry('pink circle', 38, 62);
    await carry('blue square', 38, 62);
    await holds(FIRST).toMatch(/square.*\n.*circle/);
    await carry('yellow triangle', 99, 40);
    await holds(FIRST).toMatch(/triangle, colour: yellow, x: 8[6-8]/);
    await touchDrag(page, [await at(88, 44), await at(50, 40)]);
    await button('Bigger').tap();
    await holds(FIRST).toMatch(/triangle.*size: 31/);
    await button('Turn').tap();
    await holds(FIRST).toContain('rotate: 45');
    await button('Delete').tap();
    await holds(FIRST).not.toContain('triangle');
    await button('Undo').tap();
    await button('Undo').tap();
    await carry('blue square', 62, 62);
    await carry('pink circle', 62, 62);
    expect(await visibleWords(page)).toEqual([]);
    await expectAccessible(page);
    await carry('pink triangle', 50, 14);

    // The pencil goes back to the drawing, and Undo then takes back the child's own last step.
    await button('Finish the picture').tap();
    await button('Keep drawing').tap();
    await button('Undo').tap();
    await holds(FIRST).not.toMatch(/scenery|triangle, colour: pink/);
    await carry('pink triangle', 50, 14);

    await button('Finish the picture').tap();
    expect(await pdfText(await downloaded(() => button('Print this card').tap()))).toMatch(/Picture 1.*Mia/s);
    expect(await visibleWords(page)).toEqual([]);
    await holds(FIRST).toContain('part: scenery');
    const finished = read(FIRST);

    // The next child cannot undo this card, and neither Back, a reload nor a tap on the lock leaves the mode.
    await button('Start the next card').tap();
    await button('Add one blue circle').tap();
    await holds(SECOND).toContain('circle');
    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
    await holds(SECOND).toBe('');
    await page.evaluate(
      'history.back(); new Promise((done) => addEventListener("popstate", ({ state }) => state && done()))',
    );
    await page.reload();
    const lock = button('Adults: hold this for three seconds');
    await lock.tap();
    await expect.poll(() => page.locator('.simple-shelf svg').count(), PATIENT).toBe(1);
    expect(await page.locator('dialog').count()).toBe(0);
    expect(read(FIRST)).toBe(finished);

    await lock.focus();
    await page.keyboard.down('Enter');
    await page.waitForSelector('dialog');
    await page.keyboard.up('Enter');
    await studio.enter('Name', 'Boat');
    await button('Leave and see the deck').tap();
    await shows('#card-picture-1', 'Boat');
    await saved();
    expect(readdirSync(join(deck, 'cards'))).toEqual(['cat.yaml', 'picture-1.yaml']);
    expect(shapedeck(['check', '--json'], deck).status).toBe(0);
  });

  test('an adult is told of a name that cannot be printed, and cannot bring a tenth category into use', async () => {
    const used = ['mammals', 'professions', 'birds', 'insects', 'buildings', 'furniture', 'dishes', 'plants', 'pets'];
    const cards = used.map((category) => [`cards/${category}.yaml`, CAT.replace('mammals', category)]);
    const files = { 'deck.yaml': 'categories: {pets: {name: Pets}}\n', ...Object.fromEntries(cards) };
    const { page, button, field, shows, holds } = await editing(files, undefined, undefined, {}, 'simple');
    await shows('dialog .hint', 'nine');
    await field('Drawn by').fill('Νίκος');
    await shows('dialog [role=alert]', 'Add a font');
    await field('Category').selectOption('pets');
    await button('Start').tap();
    await button('Add one blue circle').tap();
    // The new card could come first in its category, so the category keeps the picture that it has.
    await holds('deck.yaml').toContain('icon: pets');

    await button('Adults: hold this for three seconds').dispatchEvent('click');
    await shows('dialog [role=alert]', 'Νίκος');
    const offered = () => page.locator('dialog option').evaluateAll((all) => all.map(({ value }) => value).sort());
    await expect.poll(offered, PATIENT).toEqual(used.toSorted());
  });
});
