import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env } = process;
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const ON_WINDOWS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const ON_MACOS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];

const onPath = (commands: string[]) =>
  (env.PATH ?? '').split(delimiter).flatMap((folder) => commands.map((command) => join(folder, command)));

const PLACES = [
  ...onPath(COMMANDS),
  ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? ON_WINDOWS.map((path) => join(folder, path)) : [],
  ),
  ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
];

/** The whole browser, if the machine has one. */
export const CHROMIUM = env.CHROMIUM || PLACES.find((path) => existsSync(path));

/** What the tests drive. The headless shell is Chromium's engine without its windows, and opens a page for much less. */
export const TEST_BROWSER =
  env.CHROMIUM ||
  onPath(['chromium-headless-shell', 'chrome-headless-shell']).find((path) => existsSync(path)) ||
  CHROMIUM;

export const NO_BROWSER = 'No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.';

/** As a global set-up, it has the last word of a run. */
export default function sayIfSkipped() {
  return () => {
    if (!TEST_BROWSER && !env.CI) console.warn(`\nThe browser tests were SKIPPED. ${NO_BROWSER}\n`);
  };
}
