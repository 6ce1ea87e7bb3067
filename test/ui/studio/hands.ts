import { expect } from 'vitest';

/** Reaches a control with Tab or Shift+Tab alone, and presses a key on it. */
export async function tabAndPress(target, key = 'Enter') {
  const { keyboard } = target.page();
  const handle = await target.elementHandle();
  const nextKey = () =>
    handle.evaluate((element) => {
      const place = element.compareDocumentPosition(document.activeElement);
      return place === 0 ? undefined : place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
    });
  for (let tabs = 0, next = await nextKey(); next; tabs++, next = await nextKey()) {
    expect(tabs).toBeLessThan(80);
    await keyboard.press(next);
  }
  await keyboard.press(key);
}

/** Presses a mouse's button or a pen at the first point of the window, and lifts it at the last. */
export async function drag(page, pointerType: 'mouse' | 'pen', ...points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, point) =>
    session.send('Input.dispatchMouseEvent', { type, pointerType, button: 'left', clickCount: 1, ...point });
  await send('mousePressed', points[0]);
  for (const point of points.slice(1)) await send('mouseMoved', point);
  await send('mouseReleased', points.at(-1));
  await session.detach();
}

/** Each finger goes from its first point to its second. */
export async function touchDrag(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, step?) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: step === undefined ? [] : fingers.map((finger, id) => ({ ...finger[step], id })),
    });
  await touch('touchStart', 0);
  await touch('touchMove', 1);
  await touch('touchEnd');
}
