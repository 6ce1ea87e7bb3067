import { fromBase64 } from '@exodus/bytes/base64.js';
import { render } from 'preact';
import type { CompiledPage } from '../../engine/assets.ts';
import type { CompiledStudio } from '../../engine/studio/html.ts';
import { provideZippedAssets } from '../assets.ts';
import { decodePicture } from '../decode-picture.ts';
import { ignoreDoubleTaps } from '../taps.ts';
import { App } from './app.tsx';
import type { StudioScreens } from './contract.ts';
import { ENGINE_SCREENS } from './engine-screens.ts';
import { ownPage } from './own-page.ts';
import { PageContext } from './page-context.ts';
import { REPLACED, studioData, textOf } from './page-parts.ts';
import { Decks } from './state/decks.ts';
import { EngineWorker } from './worker/client.ts';

/**
 * Starts the studio, in place of what first-paint.tsx has drawn. The compiler writes the call, with the screens of every
 * game that has some.
 */
export function main(
  games: readonly StudioScreens[],
  scorePage: CompiledPage,
  template: CompiledStudio['template'],
): void {
  const data = studioData();
  const assets = fromBase64(textOf('carried'));
  const worker = new EngineWorker(textOf('script'), assets);
  provideZippedAssets(assets, scorePage, decodePicture);
  const decks = new Decks(worker, data);

  ignoreDoubleTaps();
  addEventListener('beforeunload', (event) => {
    if (decks.unsaved().length > 0) event.preventDefault();
  });
  // Without this, dropping a file on a screen that takes none would make the browser leave the page to show the file.
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

  const scrolled = scrollY;
  const page = Object.assign(document.createElement('div'), { id: 'page' });
  const firstPaint = document.getElementById('page');
  firstPaint?.replaceWith(page);
  firstPaint?.dispatchEvent(new Event(REPLACED));
  render(
    <PageContext value={{ data, games, decks, compiled: () => ownPage(template) }}>
      <App data={data} engine={ENGINE_SCREENS} />
    </PageContext>,
    page,
  );
  scrollTo(0, scrolled);

  // Without the service worker, which needs HTTPS, the page still works while it is open.
  if (data.site) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
}
