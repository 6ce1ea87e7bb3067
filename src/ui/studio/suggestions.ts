import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useDeck } from './contract.ts';
import { useWorkspace } from './page-context.ts';

/**
 * Has the worker run the game's `suggest`, and again whenever the request or the deck's settings change. The last
 * result stays until the next is ready, and all the changes that come during a run cause only one more run. With no
 * request, nothing is run.
 */
export function useSuggestions<Result>(request: object | undefined): { result?: Result; isCurrent: boolean } {
  const workspace = useWorkspace();
  const { settings, lang } = useDeck().deck;
  const key = JSON.stringify([request, settings.own.file, lang.code]);
  const [last, setLast] = useState<{ key?: string; result?: unknown }>({});
  const isRunning = useRef(false);
  const isCurrent = last.key === key;
  useLayoutEffect(() => {
    if (isCurrent || isRunning.current || !request) return;
    isRunning.current = true;
    void workspace.run('suggest', { request, lang: lang.code }).then(({ result }) => {
      isRunning.current = false;
      setLast({ key, result });
    });
  });
  return { result: last.result as Result | undefined, isCurrent };
}
