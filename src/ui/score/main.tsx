import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { render } from 'preact';
import { type Assets, provideAssets } from '../../engine/assets.ts';
import type { PageData } from '../../engine/score/page-data.ts';
import { App } from './app.tsx';
import type { Screens } from './contract.ts';
import { Session } from './state/session.ts';
import { ignoreEchoes } from './taps.ts';

/** Starts the score page. The compiler writes the call, with the screens of every game that has some. */
export function main(games: readonly Screens[]): void {
  const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

  // The page draws and prints nothing, so languages are all the assets that it has.
  provideAssets({
    languages: Object.keys(data.languages).sort(),
    catalogue: (code) => data.languages[code] ?? {},
  } as Partial<Assets> as Assets);

  const drawings = document.querySelector('.drawings') as Element;
  drawings.innerHTML = strFromU8(unzlibSync(strToU8(atob(data.drawings), true)));

  // After a reload, a notice about saving must not lie above the top of the screen.
  history.scrollRestoration = 'manual';
  ignoreEchoes();
  render(<App data={data} session={new Session(data.decks, games)} />, document.getElementById('page') as HTMLElement);
}
