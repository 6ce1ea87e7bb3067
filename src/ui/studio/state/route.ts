import { useRedraw, useWindowEvent } from '../hooks.ts';

/** What is on the screen. It is kept in the URL, so that Back and reloading work. An empty route is Home. */
export interface Route {
  readonly deck?: string;
  /** `play`, `print`, `score` or the id of an editor. Left out, it is the gallery. */
  readonly screen?: string;
  readonly card?: string;
  readonly file?: string;
  readonly section?: string;
  /** Print starts with only the `card` chosen. */
  readonly alone?: string;
}

export function linkTo(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value !== undefined))}`;
}

export function navigate(route: Route, { replace = false } = {}): void {
  if (replace) history.replaceState(null, '', linkTo(route));
  else history.pushState(null, '', linkTo(route));
  // The event is sent at once, so that a change of files and a change of screen are drawn together.
  dispatchEvent(new Event('hashchange'));
}

export function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function useRoute(): Route {
  useWindowEvent('hashchange', useRedraw());
  return currentRoute();
}
