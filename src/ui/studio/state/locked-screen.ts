import { useState } from 'preact/hooks';
import { useWindowEvent } from '../hooks.ts';

/**
 * The state of a screen that the browser's Back button must not leave, such as one that a child uses. Once it is set, it
 * is kept in a history entry of its own, and so outlasts a reload. The entry before it has the same address, so Back
 * changes nothing on the screen, and is then undone. The screen is left with `navigate`.
 */
export function useLockedScreen<State>(): [State | undefined, (state: State) => void] {
  const [state, setState] = useState<State | undefined>(history.state?.locked);
  useWindowEvent('popstate', () => state && !history.state?.locked && history.forward());
  const keep = (next: State): void => {
    history[state ? 'replaceState' : 'pushState']({ locked: next }, '');
    setState(next);
  };
  return [state, keep];
}
