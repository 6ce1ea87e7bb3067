import { expect, test } from 'vitest';
import { RecentTaps, type Tap } from '../../src/ui/taps.ts';
import { inBrowser } from '../support/browser.ts';
import { CAT } from '../support/files.ts';
import { withDeck } from './studio/support.ts';

function countedOf(...taps: Partial<Tap>[]) {
  const recent = new RecentTaps();
  return taps.map((given) => {
    const tap = { time: 0, x: 0, y: 0, ...given };
    if (recent.isRepeatedBy(tap)) return false;
    recent.add(tap);
    return true;
  });
}

test('a spot ignores a second tap for 500 ms', () => {
  expect(countedOf({}, { time: 260, x: 20 }, { time: 499 }, { time: 500 })).toEqual([true, false, false, true]);
});

test('players who touch at once all count, and each one’s double tap counts once', () => {
  const spots = [{ x: 0 }, { x: 60 }, { y: 300 }];
  const again = spots.map((spot) => ({ ...spot, time: 300 }));
  expect(countedOf(...spots, ...again)).toEqual([true, true, true, false, false, false]);
});

test('a control that repeats ignores only a bounce, but guards whatever comes up in its place', () => {
  const repeats = true;
  expect(countedOf({ repeats }, { repeats, time: 120 }, { repeats, time: 180 }, { time: 480 })).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

inBrowser('in the studio', () => {
  test('a double click deletes one card, undoes two steps, and still selects a word', async () => {
    const cards = ['a', 'b', 'c', 'd'].map((id) => [`cards/${id}.yaml`, CAT]);
    const { page, button } = await withDeck({
      'deck.yaml': 'game: shapes\ntitle: Pets\n',
      ...Object.fromEntries(cards),
    });
    const tiles = page.locator('#pictures .tile');
    for (const left of [3, 2]) {
      await tiles
        .first()
        .getByRole('button', { name: /^Delete/ })
        .dblclick({ delay: 60 });
      await expect.poll(() => tiles.count()).toBe(left);
    }
    await button('Undo').dblclick();
    await expect.poll(() => tiles.count()).toBe(4);

    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('button', { name: /^Make/ }).click();
    const field = page.locator('dialog input').first();
    await field.fill('Farm animals');
    await field.dblclick({ position: { x: 25, y: 20 } });
    expect(await field.evaluate(({ selectionStart, selectionEnd }) => [selectionStart, selectionEnd])).toEqual([0, 4]);
  });
});
