import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT, scratch } from '../../../support/files.ts';
import { readPdf } from '../../../support/pdf.ts';
import { pdfObjects } from '../../../support/pdf-objects.ts';
import { drag, tabAndPress, touchDrag } from '../../../ui/studio/hands.ts';
import { DESKTOP, edit, expectAccessible, onDisk, open, PATIENT, tab } from '../../../ui/studio/support.ts';
import { editing, middleOf, onCard } from './card-support.ts';

const FILE = 'cards/cat.yaml';

const drawn = (page) =>
  page.locator('.card-canvas .card-shapes path').evaluateAll((paths) => paths.map((path) => path.outerHTML));

const placeOf = (count) => [14 + 18 * (count % 5), 14 + 18 * Math.floor(count / 5)];
const carrying = (carry) => async (page, advised, count) =>
  carry(page, middleOf(await advised.boundingBox()), await onCard(page, placeOf(count)));

const HANDS = {
  mouse: {
    device: DESKTOP,
    press: (target) => target.click(),
    add: carrying((page, from, to) => drag(page, 'mouse', from, to)),
  },
  touch: {
    device: {},
    press: (target) => target.tap(),
    add: carrying((page, from, to) => touchDrag(page, [from, to])),
  },
  keyboard: {
    device: DESKTOP,
    press: tabAndPress,
    async add(page, advised) {
      await tabAndPress(advised);
      await page.keyboard.press('ArrowDown');
    },
  },
};

inBrowser('the Card screen', () => {
  test.each(Object.keys(HANDS))(
    'by %s, the coach alone leads to a playable card, which is printed, and there the next day',
    async (hand) => {
      const { device, press, add } = HANDS[hand];
      const { page, context, button, text, shows, saved, downloaded } = await open(onDisk(), device);
      await press(page.getByRole('button', { name: /Make my own/ }));
      await press(button('Start'));
      await press(button('Draw a card').first());
      await page.keyboard.type('Robot');
      expect(await button('Start drawing').isDisabled()).toBe(true);
      await page.getByLabel('Category').selectOption('professions');
      await press(button('Start drawing'));
      await shows('.card-coach', 'Drag a shape from the tray');
      if (hand === 'touch') await page.waitForFunction('scrollY > 0');
      let shape = 'pink square';
      for (let count = 0; shape; count++) {
        await add(page, page.locator(`.card-tray [title="${shape}"]`), count);
        await shows('.card-list summary', `(${count + 1})`);
        shape = /add (?:one|another) (\w+ \w+)/i.exec(await text('.card-coach b'))?.[1];
      }
      await shows('.card-coach.playable', 'Your card is ready');
      const before = await drawn(page);
      expect(before).toHaveLength(15);
      const difficulty = await text('.card-coach h2 small');
      expect(difficulty).toMatch(/medium|hard/);
      if (hand === 'touch') await expectAccessible(page);

      await press(page.getByRole('link', { name: 'Print', exact: true }));
      const pdf = readFileSync(await downloaded(() => press(button('Download PDF'))));
      await saved();
      await page.close();

      const next = await tab(context, onDisk());
      const zip = await next.downloaded(() => press(next.page.locator('.my-decks button').first()));
      await press(next.page.locator('.my-decks a'));
      await next.shows('#status', 'No problems');
      await next.shows('#card-robot', difficulty);
      await press(next.page.locator('#card-robot :is(a, button)').first());
      await expect.poll(() => drawn(next.page), PATIENT).toEqual(before);

      const home = scratch(unzipSync(readFileSync(zip)));
      const flags = ['--one-file', '--layout', 'fold', '--gap', '0', '--marks', 'lines', '--out', 'out', '--json'];
      const [{ deck, folder }] = shapedeck(['build', ...flags], home).json.decks;
      expect(pdfObjects(pdf)).toEqual(pdfObjects(readFileSync(resolve(home, folder, `${deck}.pdf`))));
      expect((await readPdf(pdf)).some((sheet) => /Robot/.test(sheet.text) && /missing/i.test(sheet.text))).toBe(true);
    },
  );

  test('each drag and each tool is one step that can be undone, and a change on disk during one is asked about', async () => {
    const original = `# mine\r\n${CAT.replaceAll('\n', '\r\n')}`;
    const { page, deck, button, enter, shows, holds, saved } = await editing({ [FILE]: original }, 'cat', FILE);
    const move = async (from, to) => drag(page, 'mouse', await onCard(page, from), await onCard(page, to));
    await button('Snap').click();
    await move([52, 91], [57, 91]);
    await holds().toBe(original.replace('x: 36, y: 91', 'x: 31, y: 91'));
    await button('Paint it yellow').click();
    await button('Separate the copies').click();
    await page.getByText('Exact numbers').click();
    await enter('Size', '7,5');
    await holds().toContain('colour: yellow, x: 57, y: 91, size: 7.5');
    await move([98, 98], [66, 50]);
    await shows('.card-tools h2', '5 shapes selected');
    await button('Group').click();
    await page.keyboard.press('Delete');
    await holds().not.toContain('tail');
    for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z');
    await holds().toBe(original);
    expect(await button('Undo').isDisabled()).toBe(true);

    const changeOnDisk = async (line) => {
      await saved();
      const read = page.waitForResponse(
        async (answer) =>
          answer.url().includes('/files') &&
          (await answer.json()).files.some(([, content]) => atob(content ?? '').startsWith(line)),
      );
      edit(deck, FILE, (text) => line + text);
      await read;
    };
    const nose = await onCard(page, [44, 41]);
    await page.mouse.move(nose.x, nose.y);
    await page.mouse.down();
    await page.mouse.move(nose.x - 40, nose.y);
    await changeOnDisk('# one\n');
    await page.mouse.move(nose.x - 80, nose.y);
    await page.mouse.up();
    await shows('dialog', 'changed cards/cat.yaml while you were working here');
    await holds().toBe(`# one\n${original}`);
    await button('Keep mine').click();
    await holds().toMatch(/^# mine.*nose[^}]*x: [23]\d/s);

    await enter('Name', 'Old');
    await holds().toContain('en: Old,');
    await page.keyboard.type('e');
    await changeOnDisk('# two\n');
    await page.keyboard.press('Enter');
    await page.waitForSelector('dialog');
    await page.keyboard.type('r Tom\n');
    await button('Take the other').click();
    await shows('h1', 'Old');
    await button('Undo').click();
    await holds().toMatch(/^# mine\s+name: {en: Olde,/);
  });

  test('the coach marks a hidden shape and uncovers it, a count lights its shapes, a mend is chosen, and keys reshape a triangle', async () => {
    const flea = '  - {part: flea, shape: circle, colour: pink, x: 44, y: 22, size: 6}\n';
    const text = CAT.replace('shapes:\n', `shapes:\n${flea}`).replace(
      /(part: nose, shape: circle, colour: )\w+/,
      '$1blue',
    );
    const { page, button, enter, shows, holds } = await editing({ [FILE]: text }, 'cat', FILE);
    await shows('.card-coach', 'Too little of the marked pink circle shows');
    await button('Bring it to the front').click();
    await page.getByRole('button', { name: /^pink circle: 5/ }).hover();
    await expect.poll(() => page.locator('.card-canvas > svg > .card-shapes path').count(), PATIENT).toBe(5);
    await button('Make it playable').click();
    await expectAccessible(page);
    await shows('.card-mends', 'yellow square → pink square');
    await page.locator('.card-mends button').first().click();
    await shows('.card-coach.playable', 'Playable');

    await page.locator('.card-canvas > svg').click({ position: { x: 1, y: 40 } });
    await page.keyboard.type('nnnnn');
    await page.getByText('Exact numbers').press('Enter');
    await tabAndPress(button('Set each corner'));
    await enter('Corner 1 across', '90');
    await holds().toMatch(/tail tip.*points: \[\[90, 55\]/);
  });

  test('the list selects, two fingers zoom, and a pen drags', async () => {
    const { page, button, shows, holds } = await editing({ [FILE]: CAT }, 'cat', FILE, {});
    await page.getByText(/List of shapes/).tap();
    await button('Nose (yellow circle)').tap();
    await shows('.card-screen > [role=status]', 'Nose (yellow circle), 44 across, 41 down');
    await page.locator('.card-canvas').scrollIntoViewIfNeeded();
    await drag(page, 'pen', await onCard(page, [44, 41]), await onCard(page, [10, 10]));
    await holds().toMatch(/nose.*x: (9|10|11)\b/);
    const points = await Promise.all(
      [
        [40, 50],
        [20, 50],
        [60, 50],
        [80, 50],
      ].map((point) => onCard(page, point)),
    );
    await touchDrag(page, points.slice(0, 2), points.slice(2));
    await expect
      .poll(async () => Number((await page.getAttribute('.card-canvas > svg', 'viewBox')).split(' ')[2]), PATIENT)
      .toBeCloseTo(110 / 3, 0);
  });

  test("a table's card becomes a file only after the user has read what happens to the table", async () => {
    const [head, bus] = ['card,category,shape,colour,x,y,size\n', 'bus,vehicles,square,pink,30,30,10\n'];
    const files = { 'cards/all.csv': `${head}boat,vehicles,circle,blue,20,20,10\n${bus}` };
    const { page, button, shows, holds } = await editing(files, 'boat', 'cards/all.csv');
    await button('Edit as a card file').click();
    await shows('dialog', 'its rows are taken out of cards/all.csv');
    await page.locator('dialog .main').click();
    await shows('.card-coach', 'A good start');
    await holds().toBe(head + bus);
    await button('Undo').click();
    await shows('.foreign-card', 'This card comes from cards/all.csv');
  });
});
