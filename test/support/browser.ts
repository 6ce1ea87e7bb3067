import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, describe } from 'vitest';
import { CHROMIUM, NO_BROWSER } from './chromium.ts';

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
export const inBrowser = describe.skipIf(!CHROMIUM && !process.env.CI);

let launched: Promise<Browser> | undefined;

async function launch() {
  if (!CHROMIUM) throw new Error(NO_BROWSER);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: CHROMIUM, args: QUIET });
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
  context.setDefaultTimeout(30_000);
  return context;
}

afterEach(async () => {
  for (const context of (await launched)?.contexts() ?? []) await context.close();
});

afterAll(async () => {
  await (await launched)?.close();
});
