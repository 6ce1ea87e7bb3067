import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { linkTo } from '../../src/ui/studio/state/route.ts';
import { CAT, scratch } from '../support/files.ts';
import { pdfText } from '../support/pdf.ts';
import { inWebKit, webKit } from '../support/webkit.ts';
import { onDisk, PATIENT, served } from './studio/support.ts';

/** WebDriver cannot answer the dialog of a download, so the page keeps the file in its place. */
const KEEP_DOWNLOAD = `
  const addressOf = URL.createObjectURL;
  const files = new Map();
  URL.createObjectURL = (file) => {
    const address = addressOf(file);
    files.set(address, file);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.downloaded = files.get(this.href);
  };`;
const READ_DOWNLOAD = `return new Promise((done) => {
  const reader = new FileReader();
  reader.onload = () => done(reader.result.split(',')[1]);
  reader.readAsDataURL(downloaded);
})`;

inWebKit('in WebKit', () => {
  test('studio.html prints a game', async () => {
    const browser = await webKit();
    await browser.goTo(onDisk());
    await browser.click(`#page:not([inert]) [href="${linkTo({ deck: 'shapes', screen: 'print' })}"]`);
    expect(await browser.run(`return document.querySelector('.too-old').offsetHeight`)).toBe(0);
    await browser.run(KEEP_DOWNLOAD);
    await browser.find('.sheets img');
    await browser.click('.download');
    await browser.find('.downloaded');
    const text = await pdfText(Buffer.from(await browser.run(READ_DOWNLOAD), 'base64'));
    for (const words of ['Sunflower', 'Caterpillar', 'House rule']) expect(text).toContain(words);
  });

  test('a shape is dragged from the tray onto a card, and saved', async () => {
    const file = 'cards/cat.yaml';
    const deck = scratch({ [file]: CAT });
    const shapes = () => load(readFileSync(join(deck, file), 'utf8')).shapes;
    const before = shapes();
    const browser = await webKit();
    await browser.goTo((await served(deck)) + linkTo({ deck: 'folder', screen: 'card', card: 'cat', file }));
    await browser.drag('.card-tray [title="pink square"]', '.card-canvas > svg');
    const middle = expect.closeTo(50, -1);
    await expect
      .poll(shapes, PATIENT)
      .toMatchObject([...before, { shape: 'square', colour: 'pink', x: middle, y: middle }]);
  });
});
