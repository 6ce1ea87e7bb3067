import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { render } from 'preact';
import { type Assets, provideAssets } from '../../engine/assets.ts';
import type { PageData } from '../../engine/score/page-data.ts';
import { ignoreDoubleTaps } from '../taps.ts';
import { App } from './app.tsx';
import type { Screens } from './contract.ts';
import { Session } from './state/session.ts';

/** Starts the score page. The compiler writes the call, with the screens of every game that has some. */
export function main(games: readonly Screens[]): void {
  const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

  // The page draws and prints nothing, so the only assets that it needs are the languages.
  provideAssets({
    languages: Object.keys(data.languages).sort(),
    catalogue: (code) => data.languages[code] ?? {},
  } as Partial<Assets> as Assets);

  const drawings = document.querySelector('.drawings') as Element;
  drawings.innerHTML = strFromU8(unzlibSync(strToU8(atob(data.drawings), true)));

  // A reload starts at the top of the page, so that a notice about saving is not scrolled out of sight.
  history.scrollRestoration = 'manual';
  ignoreDoubleTaps();
  render(<App data={data} session={new Session(data.decks, games)} />, document.getElementById('page') as HTMLElement);
}
