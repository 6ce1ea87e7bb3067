import { useLayoutEffect, useRef } from 'preact/hooks';
import { markTab, tabMark } from './state/tab.ts';

/**
 * Lets the browser's Back call `goBack` while the page is `depth` screens deep. Entries are added as screens open, since
 * browsers skip those that no tap led to. They stay when a button closes their screen, and serve the next one.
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
