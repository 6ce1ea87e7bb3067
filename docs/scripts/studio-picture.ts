import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { studioHtml } from '../../src/node/studio/page.ts';
import { CHROMIUM } from '../../test/support/chromium.ts';

/** A screenshot of the studio, with the owl open for editing. */
export async function studioPicture(): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'shapedeck-studio-'));
  const file = join(folder, 'studio.html');
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    await writeFile(file, studioHtml({ site: false }));
    const page = await browser.newPage({ viewport: { width: 1440, height: 850 }, locale: 'en-GB', offline: true });
    await page.goto(pathToFileURL(file).href);
    await page.getByRole('button', { name: 'Make my own' }).click();
    await page.getByRole('radio', { name: 'A copy of Shapes, to change' }).check();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('button', { name: 'Edit Owl' }).click();
    await page.getByText('Your card is ready.').waitFor();
    // The back is drawn a moment after the front.
    await page.waitForTimeout(3000);
    return await page.screenshot();
  } finally {
    await browser.close();
    await rm(folder, { recursive: true });
  }
}
