// What the score page and the play page do alike.

import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Assets, provideAssets } from '../engine/assets.ts';
import type { PageData } from '../engine/score/page-data.ts';
import { canRunDeckPage, hideTooOldNotice } from './old-browser.ts';

function inflated(base64: string): string {
  return strFromU8(unzlibSync(strToU8(atob(base64), true)));
}

/** By id, the drawings that nothing has shown yet. */
let stillPacked = new Map<string, string>();

function addDrawings(packed: string): void {
  document.querySelector('.drawings')?.insertAdjacentHTML('beforeend', inflated(packed));
}

/** The address of one of the decks' drawings. The drawing is unpacked when it is first asked for. */
export function drawingAddress(id: string): string {
  const packed = stillPacked.get(id);
  if (packed) addDrawings(packed);
  stillPacked.delete(id);
  return `#${id}`;
}

/** Reads the page's data, and makes its languages and its drawings ready for use. */
export function unpackPage(): PageData {
  if (canRunDeckPage()) hideTooOldNotice();
  const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

  // The page draws and prints nothing, so the only assets that it needs are the languages.
  provideAssets({
    languages: Object.keys(data.languages).sort(),
    catalogue: (code) => JSON.parse(inflated(data.languages[code] as string)),
  } as Partial<Assets> as Assets);

  if (typeof data.drawings === 'string') addDrawings(data.drawings);
  else stillPacked = new Map(Object.entries(data.drawings));
  return data;
}

/**
 * The language to show: the one that the user picked, or else the one that was chosen when the page was made, or else
 * the browser's.
 */
export function languageToShow({ lang, langChosen, languages }: PageData, picked: string | undefined): string {
  const browsers = langChosen ? [] : navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.replace(/-.*/, '')]);
  return picked ?? browsers.find((code) => Object.hasOwn(languages, code)) ?? lang;
}

/** Installs a site's service worker. Tells whether a newer one has taken over, until that news is dismissed. */
export function useNewerVersion(): [isThere: boolean, dismiss: () => void] {
  const [offered, offer] = useState(false);
  useLayoutEffect(() => {
    // Without the worker, which needs HTTPS, the page still works while it is open.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    let installed = !!workers?.controller;
    workers?.addEventListener('controllerchange', () => {
      offer(installed);
      installed = true;
    });
    const registered = workers?.register('sw.js').catch(() => undefined);
    // An installed page may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registered?.then((worker) => worker?.update()).catch(() => undefined);
    });
  }, []);
  return [offered, () => offer(false)];
}
