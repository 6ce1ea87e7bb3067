import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { zipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { asBytes } from '../../../src/engine/core/bytes.ts';
import { memoize } from '../../../src/engine/core/list.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { studioHtml } from '../../../src/node/studio/page.ts';
import { serveStudio } from '../../../src/node/studio/server.ts';
import { phone } from '../../support/browser.ts';
import { scratch } from '../../support/files.ts';

export const PATIENT = { timeout: 30_000, interval: 50 };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** The address of studio.html on a disk. */
export const onDisk = memoize(
  () => pathToFileURL(join(scratch({ 'studio.html': studioHtml({}) }), 'studio.html')).href,
);

/** The address of a deck's studio in this process, which stops when the test ends. */
export async function served(deck: string, serving = {}) {
  const server = await serveStudio(locateDeck(deck), { port: 0, ...serving });
  onTestFinished(() => server.close());
  return server.addresses[0];
}

/** A new tab. The test fails if its script throws, or if it asks anything of another address. */
export async function tab(context, address: string) {
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (thrown) => faults.push(thrown.stack));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (!/^(blob|data|about):/.test(url) && !url.startsWith(address.replace(/#.*/, ''))) faults.push(url);
  });
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(address);
  await page.waitForSelector('#page:not([inert])', { state: 'attached' });
  const text = async (selector) => (await page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ');
  return {
    page,
    context,
    text,
    shows: (selector, words) => expect.poll(() => text(selector), PATIENT).toContain(words),
    button: (name) => page.getByRole('button', { name, exact: true }),
    link: (name) => page.getByRole('link', { name, exact: true }),
    field: (name) => page.getByLabel(name, { exact: true }),
    /** Types a whole value into a field, and confirms it. */
    async enter(name, value) {
      await page.getByLabel(name, { exact: true }).fill(value);
      await page.keyboard.press('Enter');
    },
    saved: () => page.waitForSelector('.keeping[data-saved=true]'),
    /** The path of what the action downloads. */
    async downloaded(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(scratch(), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    async give(action, name, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },
  };
}

export async function open(address: string, options: object = DESKTOP) {
  return tab(await phone({ locale: 'en-GB', ...options }), address);
}

/** studio.html, with a deck of these files opened from a zip. */
export async function withDeck(files: Record<string, string | Uint8Array>, options?: object) {
  const studio = await open(onDisk(), options);
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [`pets/${path}`, asBytes(file)])));
  await studio.give(() => studio.page.locator('.ways button').last().click(), 'sent.zip', zip);
  await studio.page.waitForSelector('.tile img');
  return studio;
}

export function edit(deck: string, file: string, change: (text: string) => string) {
  writeFileSync(join(deck, file), change(readFileSync(join(deck, file), 'utf8')));
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ iframes: false })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth')).toBe(0);
}
