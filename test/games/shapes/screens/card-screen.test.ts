import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { CAT, scratch } from '../../../support/files.ts';
import { DESKTOP, edit, expectAccessible, onDisk, open, PATIENT, served } from '../../../ui/studio/support.ts';

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Where a point of the card is in the window. The canvas shows 5 more on each side. */
async function onCard(page, [x, y]) {
  const box = await page.locator('.card-canvas > svg').boundingBox();
  return { x: box.x + ((x + 5) * box.width) / 110, y: box.y + ((y + 5) * box.width) / 110 };
}

async function mouseDrag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** Each finger goes from its first point to its second. */
async function touchDrag(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, step) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: step === undefined ? [] : fingers.map((finger, id) => ({ ...finger[step], id })),
    });
  await touch('touchStart', 0);
  await touch('touchMove', 1);
  await touch('touchEnd');
}

const placeOf = (count) => [14 + 18 * (count % 5), 14 + 18 * Math.floor(count / 5)];
const dropping = (drag) => async (page, advised, count) =>
  drag(page, middleOf(await advised.boundingBox()), await onCard(page, placeOf(count)));

const HANDS = {
  mouse: { device: DESKTOP, press: (target) => target.click(), add: dropping(mouseDrag) },
  touch: {
    device: {},
    press: (target) => target.tap(),
    add: dropping((page, from, to) => touchDrag(page, [from, to])),
  },
  keyboard: {
    device: DESKTOP,
    press: (target) => target.press('Enter'),
    async add(page, advised) {
      await advised.press('Enter');
      await page.keyboard.press('ArrowDown');
    },
  },
};

async function editing(files, id, device: object = DESKTOP) {
  const deck = scratch(files);
  const studio = await open(await served(deck), device);
  await studio.page.locator(`#card-${id} :is(a, button)`).first().click();
  const holds = (file) => expect.poll(() => readFileSync(join(deck, file), 'utf8'), PATIENT);
  return { ...studio, deck, holds };
}

inBrowser('the Card screen', () => {
  test.each(Object.keys(HANDS))(
    'by %s, the coach alone leads to a playable card of 20 shapes, which stays',
    async (hand) => {
      const { device, press, add } = HANDS[hand];
      const { page, button, text, shows, saved } = await open(onDisk(), device);
      await press(page.getByRole('button', { name: /Make my own/ }));
      await press(button('Start'));
      await press(button('Draw a card').first());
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
      const drawn = () =>
        page.locator('.card-canvas .card-shapes path').evaluateAll((paths) => paths.map((path) => path.outerHTML));
      const before = await drawn();
      expect(before).toHaveLength(20);
      if (hand === 'touch') await expectAccessible(page);

      await saved();
      await page.reload();
      await expect.poll(drawn, PATIENT).toEqual(before);
      await press(button('All cards'));
      await shows('#status', 'No problems');
    },
  );

  test('each drag and each tool is one step, and undoing them all restores the bytes', async () => {
    const original = `# mine\r\n${CAT.replaceAll('\n', '\r\n')}`;
    const { page, button, field, shows, holds } = await editing({ 'cards/cat.yaml': original }, 'cat');
    const drag = async (from, to) => mouseDrag(page, await onCard(page, from), await onCard(page, to));
    await button('Snap').click();
    await drag([52, 91], [57, 91]);
    await holds('cards/cat.yaml').toBe(original.replace('x: 36, y: 91', 'x: 31, y: 91'));
    await button('Paint it yellow').click();
    await button('Separate the copies').click();
    await page.getByText('Exact numbers').click();
    await field('Size').fill('7,5');
    await holds('cards/cat.yaml').toContain('colour: yellow, x: 57, y: 91, size: 7.5');
    await drag([98, 98], [66, 50]);
    await shows('.card-tools h2', '5 shapes selected');
    await button('Group').click();
    await page.keyboard.press('Delete');
    await holds('cards/cat.yaml').not.toContain('tail');
    for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z');
    await holds('cards/cat.yaml').toBe(original);
    expect(await button('Undo').isDisabled()).toBe(true);
  });

  test('the coach marks a hidden shape and uncovers it, a count lights its shapes, and a mend is chosen by its picture', async () => {
    const flea = '  - {part: flea, shape: circle, colour: pink, x: 44, y: 22, size: 6}\n';
    const text = CAT.replace('shapes:\n', `shapes:\n${flea}`).replace(
      /(part: nose, shape: circle, colour: )\w+/,
      '$1blue',
    );
    const { page, button, shows } = await editing({ 'cards/cat.yaml': text }, 'cat');
    await shows('.card-coach', 'Too little of the marked pink circle shows');
    await button('Bring it to the front').click();
    await page.getByRole('button', { name: /^pink circle: 5/ }).hover();
    await expect.poll(() => page.locator('.card-canvas > svg > .card-shapes path').count(), PATIENT).toBe(5);
    await button('Make it playable').click();
    await expectAccessible(page);
    await page.locator('.card-mends button').first().click();
    await shows('.card-coach.playable', 'Playable');
  });

  test('the list selects, two fingers zoom, and a pen drags', async () => {
    const { page, button, shows, holds } = await editing({ 'cards/cat.yaml': CAT }, 'cat', {});
    await page.getByText(/List of shapes/).tap();
    await button('Nose (yellow circle)').tap();
    await shows('.card-screen > [role=status]', 'Nose (yellow circle), 44 across, 41 down');
    await page.locator('.card-canvas').scrollIntoViewIfNeeded();
    const session = await page.context().newCDPSession(page);
    for (const [type, point] of [
      ['mousePressed', [44, 41]],
      ['mouseMoved', [10, 10]],
      ['mouseReleased', [10, 10]],
    ])
      await session.send('Input.dispatchMouseEvent', {
        type,
        pointerType: 'pen',
        button: 'left',
        clickCount: 1,
        ...(await onCard(page, point)),
      });
    await holds('cards/cat.yaml').toMatch(/nose.*x: (9|10|11)\b/);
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

  test('a file that changes on disk during a drag or a half-typed name waits, and the user chooses', async () => {
    const { page, deck, button, field, shows, holds, saved } = await editing({ 'cards/cat.yaml': CAT }, 'cat');
    const changeOnDisk = async (line) => {
      await saved();
      const read = page.waitForResponse(
        async (answer) =>
          answer.url().includes('/files') &&
          (await answer.json()).files.some(([, content]) => atob(content ?? '').startsWith(line)),
      );
      edit(deck, 'cards/cat.yaml', (text) => line + text);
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
    await holds('cards/cat.yaml').toBe(`# one\n${CAT}`);
    await button('Keep mine').click();
    await holds('cards/cat.yaml').toMatch(/^name.*nose[^}]*x: [23]\d/s);

    await field('Name').fill('Old');
    await holds('cards/cat.yaml').toContain('en: Old,');
    await changeOnDisk('# two\n');
    await page.keyboard.type('e');
    await page.waitForSelector('dialog');
    await page.keyboard.type('r Tom\n');
    await button('Take the other').click();
    await shows('h1', 'Old');
    await button('Undo').click();
    await holds('cards/cat.yaml').toMatch(/^name: {en: Olde,/);
  });

  test("a table's card becomes a file only after the user has read what happens to the table", async () => {
    const [head, bus] = ['card,category,shape,colour,x,y,size\n', 'bus,vehicles,square,pink,30,30,10\n'];
    const files = { 'cards/all.csv': `${head}boat,vehicles,circle,blue,20,20,10\n${bus}` };
    const { page, button, shows, holds } = await editing(files, 'boat');
    await button('Edit as a card file').click();
    await shows('dialog', 'its rows are taken out of cards/all.csv');
    await page.locator('dialog .main').click();
    await shows('.card-coach', 'yours has 1');
    await holds('cards/all.csv').toBe(head + bus);
    await button('Undo').click();
    await shows('.foreign-card', 'This card comes from cards/all.csv');
  });
});
