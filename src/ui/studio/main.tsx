import { render } from 'preact';
import type { CompiledPage } from '../../engine/assets.ts';
import type { StudioData } from '../../engine/studio/page.ts';
import { provideZippedAssets } from '../assets.ts';
import { decodePicture } from '../decode-picture.ts';
import { ignoreDoubleTaps } from '../taps.ts';
import { App } from './app.tsx';
import type { StudioScreens } from './contract.ts';
import { PageContext } from './page-context.ts';
import { Decks, FOLDER } from './state/decks.ts';
import { fromBase64 } from './state/folder-store.ts';
import { navigate } from './state/route.ts';
import { EngineWorker } from './worker/client.ts';

/** Starts the studio. The compiler writes the call, with the screens of every game that has some. */
export function main(games: readonly StudioScreens[], scorePage: CompiledPage): void {
  const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';
  const data: StudioData = JSON.parse(textOf('data'));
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

  const first = data.folder ? FOLDER : data.builtIn;
  if (first && !location.href.includes('#')) navigate({ deck: first }, { replace: true });
  render(
    <PageContext value={{ data, games, decks }}>
      <App />
    </PageContext>,
    document.getElementById('page') as HTMLElement,
  );

  // Without the service worker, which needs HTTPS, the page still works while it is open.
  if (data.site) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
}
