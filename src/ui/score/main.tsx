import { render } from 'preact';
import { unpackPage } from '../deck-page.ts';
import { ignoreDoubleTaps } from '../taps.ts';
import { App } from './app.tsx';
import type { Screens } from './contract.ts';
import { Session } from './state/session.ts';

/** Starts the score page. The compiler writes the call, with the screens of every game that has some. */
export function main(games: readonly Screens[]): void {
  const data = unpackPage();
  // A reload starts at the top of the page, so that a notice about saving is not scrolled out of sight.
  history.scrollRestoration = 'manual';
  ignoreDoubleTaps();
  render(<App data={data} session={new Session(data.decks, games)} />, document.getElementById('page') as HTMLElement);
}
