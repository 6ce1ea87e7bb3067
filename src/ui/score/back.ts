import { useLayoutEffect, useRef } from 'preact/hooks';
import { sum } from '../../engine/core/list.ts';
import type { View } from './context.ts';
import type { Draft } from './state/draft.ts';
import type { Session } from './state/session.ts';
import { markTab, tabMark } from './state/tab.ts';

/** How many screens lie behind the one that is shown, and how to go back one. `trail` is the views over the game. */
export function wayBack(
  session: Session,
  trail: readonly View[],
  setTrail: (trail: readonly View[]) => void,
): { depth: number; go(): void } {
  const { save, draft, needsStart } = session;
  const behind = (each: Draft): Draft | undefined => save && session.screensOf(save.log).drafts.closeSideScreen(each);
  // Behind a correction lies the list of rounds, and behind that the game.
  const screensOf = (each: Draft): number => (session.isCorrection(each) ? 2 : 1) + (behind(each) ? 1 : 0);
  // A game that has not started has no standings to go back to, so "New game" lies behind it.
  const isBeforeStart = needsStart && trail[0] === 'setup';

  function go(): void {
    const closed = draft && behind(draft);
    if (trail.length > 0) setTrail(trail.slice(0, -1));
    else if (closed) session.enter(closed);
    else if (needsStart) setTrail(['setup']);
    else if (draft && session.isCorrection(draft)) {
      session.cancel(draft);
      setTrail(['rounds']);
    } else if (draft) session.setAside(draft);
  }
  return { depth: isBeforeStart ? 0 : sum(session.openDrafts, screensOf) + trail.length, go };
}

/**
 * Makes the browser's Back button call `goBack` while the page is `depth` screens deep. A history entry is added as
 * each screen opens, because browsers skip entries that were added without a tap. When a button closes a screen, its
 * entry stays and is reused for the next one.
 */
export function useBack(depth: number, goBack: () => void): void {
  const now = useRef({ depth, goBack, mark: tabMark() });
  useLayoutEffect(() => {
    while (tabMark().depth < depth) history.pushState({ ...tabMark(), depth: tabMark().depth + 1 }, '');
    now.current = { depth, goBack, mark: tabMark() };
  });
  useLayoutEffect(() => {
    addEventListener('popstate', () => {
      const left = now.current.mark;
      markTab({ game: left.game });
      now.current.mark = tabMark();
      if (tabMark().depth >= left.depth) return;
      if (now.current.depth > 0) now.current.goBack();
      else history.back();
    });
  }, []);
}
