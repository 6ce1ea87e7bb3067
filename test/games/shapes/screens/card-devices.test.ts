import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { drag, touchDrag } from '../../../ui/studio/hands.ts';
import { BOAT, editing, middleOf, onCard } from './card-support.ts';

const FILE = 'cards/boat.yaml';
/** What a browser leaves of common phones' screens, upright and on their sides. */
const PHONES = [
  [375, 553],
  [390, 664],
  [667, 331],
  [844, 340],
];

inBrowser('the Card screen on real devices', () => {
  test('on phones upright and on their sides, the card, the tray and the coach stay in sight from the first drag on', async () => {
    const blank = 'category: vehicles\nshapes: []\n';
    const { page, button, shows } = await editing({ [FILE]: blank }, 'boat', FILE, {});
    const hidden = () =>
      page.locator('.card-canvas > svg, .card-tray, .card-coach h2').evaluateAll((parts) =>
        parts.flatMap((part) => {
          const { left, top, bottom } = part.getBoundingClientRect();
          const showsAt = (y) => part.contains(document.elementFromPoint(left + 30, y));
          return showsAt(top + 4) && showsAt(bottom - 4) ? [] : part.outerHTML.slice(0, 40);
        }),
      );
    await shows('.card-coach', 'Drag a shape');
    for (const [width, height] of PHONES) {
      await page.setViewportSize({ width, height });
      await page.evaluate('document.querySelector(".card-screen").scrollIntoView()');
      for (const count of [1, 2, 3]) {
        const from = middleOf(await button('Add one blue circle').boundingBox());
        await touchDrag(page, [from, await onCard(page, [25 * count, 50])]);
        await shows('.card-list summary', `(${count})`);
        expect(await hidden(), `${width} × ${height} with ${count} shapes`).toEqual([]);
      }
      for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
      await shows('.card-coach', 'Drag a shape');
    }
  });

  test('a palm moves nothing while a pen draws, and the colour keys work on Czech and French keyboards', async () => {
    const { page, context, holds } = await editing({ [FILE]: BOAT }, 'boat', FILE, {});
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (x, y) => onCard(page, [x, y]);
    // The hand comes down on the hull just before the pen takes the sail, and slips both before and after.
    await touch('touchStart', await at(60, 72));
    await touch('touchMove', await at(70, 82));
    await drag(page, 'pen', await at(50, 44), await at(50, 24));
    await touch('touchMove', await at(80, 90));
    await touch('touchEnd');
    await touchDrag(page, [await at(40, 64), await at(15, 85)]);

    const sail = (colour) => new RegExp(`colour: ${colour}, x: 50, y: (1[7-9])[.\\d]*, size: 34} # the sail`);
    const withoutSail = (text) => text.replace(/.*the sail\n/, '');
    const keys = [
      ['+', 'Digit1', 'blue'],
      ['ě', 'Digit2', 'pink'],
      ['š', 'Digit3', 'yellow'],
      ['&', 'Digit1', 'blue'],
      ['é', 'Digit2', 'pink'],
      ['"', 'Digit3', 'yellow'],
    ];
    for (const [key, code, colour] of keys) {
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
      await holds().toMatch(sail(colour));
    }
    await holds().toSatisfy((text) => withoutSail(text) === withoutSail(BOAT));
  });
});
