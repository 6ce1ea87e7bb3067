import type { Browser, BrowserContextOptions } from 'playwright-core';
import { describe, onTestFinished } from 'vitest';
import { afterThisFile } from './after-file.ts';
import { NO_BROWSER, TEST_BROWSER } from './chromium.ts';
import { unhurried } from './taps.ts';

/**
 * Chromium loads two pages for the address bar of every new window, which costs more than a short test. A list of
 * features replaces Playwright's own, so those of its list that matter here are repeated.
 */
const UNWANTED = [
  [
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
  ],
  [
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'PaintHolding',
    'ThirdPartyStoragePartitioning',
  ],
  ['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
].flat();
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${UNWANTED}`,
];

/** `describe`, for tests that need a browser. With none they are skipped, but in CI they run, and fail. */
export const inBrowser = describe.skipIf(!TEST_BROWSER && !process.env.CI);

let launched: Promise<Browser> | undefined;

async function launch() {
  if (!TEST_BROWSER) throw new Error(NO_BROWSER);
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: TEST_BROWSER, args: QUIET });
  afterThisFile(() => {
    launched = undefined;
    return browser.close();
  });
  return browser;
}

/** A small phone with empty storage. It is closed when the test ends. */
export async function phone(options: BrowserContextOptions = {}) {
  launched ??= launch();
  const context = await (await launched).newContext({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    reducedMotion: 'reduce',
    ...options,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(30_000);
  await context.addInitScript(`(${unhurried})()`);
  return context;
}
