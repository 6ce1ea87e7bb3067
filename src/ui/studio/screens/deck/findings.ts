import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Flags } from '../../../../engine/deck/flags.ts';
import { tilesOf } from '../../../../engine/preview/gallery.ts';
import type { GalleryView, ProblemView, SectionView, TileView } from '../../../../engine/preview/view.ts';
import { useWorkspace } from '../../page-context.ts';
import { useTask } from '../../worker/use-task.ts';

/** The pictures on screen are drawn before the whole build is tried. */
const PICTURES_FIRST_MS = 400;

/** What the worker has found out about the deck so far. */
export interface Findings {
  readonly view?: GalleryView;
  /** Those of the view, or until that is there, the first tiles alone. */
  readonly sections: readonly SectionView[];
  /** The tiles that have problems. */
  readonly faulty: readonly TileView[];
  /** The problems that are on no tile. */
  readonly general: readonly ProblemView[];
  /** The ids of the sound cards that a build would leave out. */
  readonly leftOut?: readonly string[];
  /** A deck that can be edited has no cards yet, which is no fault. */
  readonly isEmpty: boolean;
  /** Nothing more will be found. */
  readonly checked: boolean;
}

export function useFindings(flags: Flags): Findings {
  const workspace = useWorkspace();
  const { session, editable } = workspace;
  const [first, setFirst] = useState<readonly SectionView[]>([]);
  useLayoutEffect(() => void workspace.run('firstTiles', flags).then(({ result = [] }) => setFirst(result)), []);
  const { result: view, current } = useTask(workspace, 'gallery', flags);
  const [painted, setPainted] = useState<GalleryView>();
  useEffect(() => {
    const timer = setTimeout(() => setPainted(view), PICTURES_FIRST_MS);
    return () => clearTimeout(timer);
  }, [view]);
  const lastTrial = useTask(workspace, 'trial', current && painted === view && !view?.frozen ? flags : undefined);
  // A deck that cannot be read is not tried, so the last trial says nothing of it.
  const trial = view?.frozen ? undefined : lastTrial;

  const ofDeck = view?.problems ?? [];
  const ofGallery = ofDeck.filter(({ code }) => !(editable && code === 'no-cards'));
  return {
    view,
    sections: view?.sections ?? first,
    faulty: tilesOf(view).filter(({ problems }) => problems.length > 0),
    general: [
      ...session.unread.map(
        (message): ProblemView => ({ severity: 'error', code: 'io', message, where: '', number: 0 }),
      ),
      ...ofGallery,
      ...(trial?.problems ?? trial?.result?.problems ?? []),
    ],
    leftOut: trial?.result?.leftOut,
    isEmpty: ofGallery.length < ofDeck.length,
    checked: current && (trial?.current ?? true) && !session.fault,
  };
}
