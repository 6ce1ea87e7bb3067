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

const PLACES = [
  ...(env.PATH ?? '').split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
  ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? ON_WINDOWS.map((path) => join(folder, path)) : [],
  ),
  ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
];

/** The browser that the tests drive, if the machine has one. */
export const CHROMIUM = env.CHROMIUM || PLACES.find((path) => existsSync(path));

export const NO_BROWSER = 'No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.';

/** As a global set-up, it has the last word of a run. */
export default function sayIfSkipped() {
  return () => {
    if (!CHROMIUM && !env.CI) console.warn(`\nThe browser tests were SKIPPED. ${NO_BROWSER}\n`);
  };
}
