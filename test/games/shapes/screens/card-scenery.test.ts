import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { shapedeck } from '../../../support/cli.ts';
import { readPdf } from '../../../support/pdf.ts';
import { touchDrag } from '../../../ui/studio/hands.ts';
import { expectAccessible, PATIENT } from '../../../ui/studio/support.ts';
import { BOAT, editing, middleOf, onCard } from './card-support.ts';

const FILE = 'cards/boat.yaml';

inBrowser('scenery on the Card screen', () => {
  test('a drawing of six shapes is a printed card two taps after its last shape, and its scene can be changed', async () => {
    const studio = await editing({ [FILE]: BOAT }, 'boat', FILE, {});
    const { page, deck, button, shows, read, holds, downloaded } = studio;
    await shows('.card-coach', 'Not finished yet');
    const flag = middleOf(await button('Add one pink triangle').boundingBox());
    await touchDrag(page, [flag, await onCard(page, [50, 17])]);
    await holds().toContain('shape: triangle, colour: pink');
    const drawing = read();

    // The taps go to places in the window, so they miss whatever would first have to be scrolled into sight.
    const tapInSight = async (control) => {
      await control.waitFor();
      const { x, y } = middleOf(await control.boundingBox());
      await page.touchscreen.tap(x, y);
    };
    const scenes = page.locator('.scenes button:enabled');
    await tapInSight(scenes.first());
    const [sheet, ...more] = await readPdf(await downloaded(() => tapInSight(button('Print this card'))));
    expect(more).toEqual([]);
    expect(sheet.text).toMatch(/Boat.*Mia/s);
    await holds().toContain('part: scenery');
    expect(read().startsWith(drawing)).toBe(true);
    expect(shapedeck(['check', '--json'], deck).status).toBe(0);
    await expectAccessible(page);

    const offered = () => scenes.evaluateAll((buttons) => buttons.map(({ innerHTML }) => innerHTML));
    const firstThree = await offered();
    await button('Other scenes').tap();
    await expect.poll(async () => new Set([...firstThree, ...(await offered())]).size, PATIENT).toBe(6);
    const withFirst = read();
    await scenes.last().tap();
    await holds().not.toBe(withFirst);
    expect(read().match(/part: scenery/g)).toHaveLength(1);
    await shows('.card-coach', 'Playable');

    await page.getByText(/List of shapes/).tap();
    await page.locator('.card-list > ul > li').first().locator('li li button').first().tap();
    const withLast = read();
    await page.keyboard.press('ArrowUp');
    await holds().not.toBe(withLast);
    await button('No scenery').tap();
    await holds().toBe(drawing);

    await page.getByLabel('Category').selectOption({ label: 'A new category…' });
    await page.getByLabel('Name of the new category').fill('Ships');
    await page.locator('dialog .main').tap();
    await holds().toContain('category: ships');
    await holds('deck.yaml').toContain('Ships');
  });

  test("a table's card gets its scene by becoming a card file, in one step that can be undone", async () => {
    const [head, bus] = ['card,category,shape,colour,x,y,size\n', 'bus,vehicles,square,pink,30,30,10\n'];
    const boat = ['square,blue,40,60,20', 'square,blue,60,60,20', 'triangle,yellow,50,36,30'];
    const table = head + boat.map((row) => `boat,vehicles,${row}\n`).join('') + bus;
    const { page, button, shows, holds } = await editing({ 'cards/all.csv': table }, 'boat', 'cards/all.csv');
    const scene = page.locator('.scenes button:enabled').first();
    const { y, height } = await scene.boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
    await scene.click();
    await shows('dialog', 'its rows are taken out of cards/all.csv');
    await page.locator('dialog .main').click();
    await shows('.card-coach', 'Playable');
    await holds().toBe(head + bus);
    await holds(FILE).toContain('part: scenery');
    await button('Undo').click();
    await holds().toBe(table);
    await holds(FILE).toBe('');
  });
});
