import { expect, test } from 'vitest';
import { inBrowser, phone } from '../support/browser.ts';
import { CAT } from '../support/files.ts';
import { builtInPage, Host } from './score/host.ts';
import { DESKTOP, onDisk, withDeck } from './studio/support.ts';

async function noticeIn(address: string, ageing?: string) {
  const page = await (await phone()).newPage();
  if (ageing) await page.addInitScript(ageing);
  await page.goto(address);
  const notice = page.locator('.too-old');
  const box = await notice.boundingBox();
  return box && { words: await notice.innerText(), isAtTop: box.y < 20 };
}

inBrowser('a browser that is too old', () => {
  const told = (words: RegExp) => ({ words: expect.stringMatching(words), isAtTop: true });

  test('is told so by the score page, in its language', async () => {
    const address = await builtInPage('de');
    expect(await noticeIn(address)).toBeNull();
    expect(await noticeIn(address, 'delete Array.prototype.toSpliced')).toEqual(told(/zu alt.*Safari oder iOS 16,/));
  });

  test('is told so by the studio in every language, even if no script gets far', async () => {
    expect(await noticeIn(onDisk())).toBeNull();
    expect(await noticeIn(onDisk(), 'CSS.supports = () => false')).toEqual(
      told(/iOS 16\.4, Firefox 121.*слишком старый/s),
    );
    expect(await noticeIn(onDisk(), 'Uint8Array = CSS = undefined')).toEqual(told(/too old/));
  });
});

/** What forced colours leave of an element's looks. */
const looksOf = (element) =>
  element.evaluate((each) => {
    const { backgroundColor, outlineStyle } = getComputedStyle(each);
    return {
      ground: backgroundColor
        .match(/[\d.]+/g)
        .slice(0, 3)
        .join(),
      outlineStyle,
    };
  });

inBrowser('with forced colours', () => {
  test('the score page shows what is chosen and pressed', async () => {
    const host = await Host.arrives({ on: await phone({ forcedColors: 'active' }) });
    const { page } = host;
    const grounds = (...selectors) =>
      Promise.all(selectors.map(async (each) => (await looksOf(page.locator(each).first())).ground));
    const [chosen, other] = await grounds('.games .chosen', '.games label:not(.chosen)');
    expect(chosen).not.toBe(other);
    await host.starts('perception', ['Ann', 'Bob', 'Cyd'], 'Just who won');
    await host.tap('Ann: 1st');
    expect(await grounds('.place[aria-pressed=true]', '.place[aria-pressed=false]')).toEqual([chosen, other]);
  });

  test('the studio shows its tab and a tie, and its file chooser is in the page and greys nothing out', async () => {
    const shapes = ['circle, colour: blue, x: 30', 'square, colour: pink, x: 70'];
    const tie = `name: Tie\ncategory: mammals\nshapes:\n${shapes.map((each) => `  - {shape: ${each}, y: 50, size: 20}\n`).join('')}`;
    const { page, button } = await withDeck(
      { 'cards/cat.yaml': CAT, 'cards/tie.yaml': tie },
      { ...DESKTOP, forcedColors: 'active' },
    );
    expect((await looksOf(page.locator('#card-tie .tied').first())).outlineStyle).toBe('dashed');
    expect((await looksOf(page.locator('#card-cat .total').first())).outlineStyle).toBe('none');
    expect(await looksOf(page.locator('nav [aria-current]'))).not.toEqual(await looksOf(page.locator('main')));

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Add files').click()]);
    expect(await chooser.element().evaluate(({ isConnected, accept }) => [isConnected, accept])).toEqual([true, '']);
  });
});
