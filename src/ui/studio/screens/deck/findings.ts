import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Flags } from '../../../../engine/deck/flags.ts';
import { tilesOf } from '../../../../engine/preview/gallery.ts';
import type { GalleryView, ProblemView, SectionView, TileView } from '../../../../engine/preview/view.ts';
import { useWorkspace } from '../../page-context.ts';
import { useTask } from '../../worker/use-task.ts';

/** The trial build waits this long, so that the worker draws the visible pictures first. */
const PICTURES_FIRST_MS = 400;

/** What the worker has found out about the deck so far. */
export interface Findings {
  readonly view?: GalleryView;
  /** The sections of `view`. Until that is ready, they hold only the first tiles. */
  readonly sections: readonly SectionView[];
  /** The tiles that have problems. */
  readonly faulty: readonly TileView[];
  /** The problems that are on no tile. */
  readonly general: readonly ProblemView[];
  /** The ids of the cards that have no errors, but that the print settings leave out. */
  readonly leftOut?: readonly string[];
  /** Whether this is an editable deck with no cards yet, which is not shown as an error. */
  readonly isEmpty: boolean;
  /** Whether all the checks have finished. */
  readonly checked: boolean;
}

/** The deck's gallery. It is `current` unless the deck has changed since it was read. */
export function useSections(flags: Flags): Pick<Findings, 'view' | 'sections'> & { current: boolean } {
  const workspace = useWorkspace();
  const [first, setFirst] = useState<readonly SectionView[]>([]);
  useLayoutEffect(() => void workspace.run('firstTiles', flags).then(({ result = [] }) => setFirst(result)), []);
  const { result: view, current } = useTask(workspace, 'gallery', flags);
  return { view, sections: view?.sections ?? first, current };
}

export function useFindings(flags: Flags): Findings {
  const workspace = useWorkspace();
  const { session, editable } = workspace;
  const { view, sections, current } = useSections(flags);
  const [painted, setPainted] = useState<GalleryView>();
  useEffect(() => {
    const timer = setTimeout(() => setPainted(view), PICTURES_FIRST_MS);
    return () => clearTimeout(timer);
  }, [view]);
  const lastTrial = useTask(workspace, 'trial', current && painted === view && !view?.frozen ? flags : undefined);
  // No trial build runs while the deck cannot be read, so the last one is out of date.
  const trial = view?.frozen ? undefined : lastTrial;

  const deckProblems = view?.problems ?? [];
  const shownProblems = deckProblems.filter(({ code }) => !(editable && code === 'no-cards'));
  return {
    view,
    sections,
    faulty: tilesOf(view).filter(({ problems }) => problems.length > 0),
    general: [
      ...session.unread.map((fault): ProblemView => ({ ...fault, where: '', number: 0 })),
      ...shownProblems,
      ...(trial?.problems ?? trial?.result?.problems ?? []),
    ],
    leftOut: trial?.result?.leftOut,
    isEmpty: shownProblems.length < deckProblems.length,
    checked: current && (trial?.current ?? true) && !session.fault,
  };
}
