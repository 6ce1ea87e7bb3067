import type { Page } from 'playwright-core';

/**
 * Runs in every page. A test taps faster than any hand, so the page is told that a second passes before each press.
 * The second press of `dblclick`, and the touches of `touches`, keep their own time.
 */
export function unhurried() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let passed = 0;
  addEventListener('pointerdown', () => (passed += window.realTime ? 0 : 1000), true);
  addEventListener(
    'mousedown',
    ({ detail, sourceCapabilities }) => {
      if (detail === 2 && !sourceCapabilities?.firesTouchEvents && !window.realTime) passed -= 1000;
    },
    true,
  );
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return real.call(this) + passed;
    },
  });
}

/** Real touches on these spots of the window, this many milliseconds apart by their own clock. */
export async function touches(page: Page, apart: number, spots: { x: number; y: number }[]) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, spot] of spots.entries()) {
    const timestamp = start + (index * apart) / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.evaluate('window.realTime = true');
    await page.waitForTimeout(apart);
  }
  await page.evaluate('window.realTime = false');
}

/** The middle of a control, once it is scrolled into sight. */
export async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
