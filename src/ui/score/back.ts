import { useLayoutEffect, useRef } from 'preact/hooks';
import { markTab, tabMark } from './state/tab.ts';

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
