import { render } from 'preact';
import { unpackPage } from '../deck-page.ts';
import { ignoreDoubleTaps } from '../taps.ts';
import { App } from './app.tsx';
import type { PlayScreens } from './contract.ts';
import { Session } from './state/session.ts';

/** Starts the play page. The compiler writes the call, with the screens of every game that has some. */
export function main(games: readonly PlayScreens[]): void {
  const data = unpackPage();
  ignoreDoubleTaps();
  render(<App data={data} session={new Session(data.decks, games)} />, document.getElementById('page') as HTMLElement);
}
