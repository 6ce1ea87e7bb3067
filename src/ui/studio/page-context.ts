import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StudioData } from '../../engine/studio/page.ts';
import { type StudioScreens, useStudio } from './contract.ts';
import type { Decks, Entry } from './state/decks.ts';
import type { Engine, InputOf, Outcome, ResultOf, TaskName } from './worker/client.ts';

/** What the studio's own screens share, and a game's do not see. */
export interface Page {
  readonly data: StudioData;
  readonly games: readonly StudioScreens[];
  readonly decks: Decks;
  readonly engine: Engine;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/** Gives a function that draws the component again, for state that is kept outside it. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/**
 * Has the worker run a task, and again whenever the deck, the input or the language changes. The last outcome stays
 * until the next is there, and changes that come meanwhile are run as one. With no input, nothing is run.
 */
export function useTask<Name extends TaskName>(
  task: Name,
  entry: Entry,
  input: InputOf<Name> | undefined,
): Outcome<ResultOf<Name>> & { readonly current: boolean } {
  const { engine } = usePage();
  const { files } = entry.session;
  const key = JSON.stringify([useStudio().lang, input]);
  const [last, setLast] = useState<Outcome<ResultOf<Name>> & { files?: unknown; key?: string }>({});
  const busy = useRef(false);
  const current = last.files === files && last.key === key;
  useLayoutEffect(() => {
    if (current || busy.current || input === undefined) return;
    busy.current = true;
    void engine.run(task, entry, input).then((outcome) => {
      busy.current = false;
      setLast({ ...outcome, files, key });
    });
  });
  return { ...last, current };
}

/** Calls `dropped` with the files that are dropped anywhere on the page. Gives whether some are being held over it. */
export function useDroppedFiles(dropped: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && handle(event), stop);
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      dropped([...(dataTransfer?.files ?? [])]);
    });
    return () => stop.abort();
  });
  return over;
}
