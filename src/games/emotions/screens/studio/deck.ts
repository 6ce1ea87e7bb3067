import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { carryOut, type Verdict, verdictOf } from '../../../../ui/studio/faults.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { readEmotionsDeck } from '../../deck/reader.ts';
import { editedFile, type FileStem } from '../../edit/files.ts';

/** Every tile of the gallery may ask for the deck, so it is read once. */
export const emotionsIn = memoizeWeakly((open: OpenDeck): EmotionsDeck => readEmotionsDeck(open.source, open.settings));

type Edits = (deck: EmotionsDeck) => readonly YamlEdit[];
/** Called with the changed deck, once it is saved. */
type AfterSaving = (deck: EmotionsDeck) => void;

interface Saver {
  /** Judges edits of the file, for a field. */
  check(edits: Edits, after?: AfterSaving): Verdict;
  /** Saves the edits at once, or shows the user why they are refused. Returns whether they were saved. */
  save(edits: Edits, after?: AfterSaving): boolean;
}

export function useSaver(stem: FileStem): Saver {
  const { deck: open, change } = useDeck();
  const { tell } = useStudio();
  const check: Saver['check'] = (edits, after) =>
    verdictOf(() => {
      const { name, bytes, deck } = editedFile(emotionsIn(open), stem, edits(emotionsIn(open)));
      return () => {
        change({ [name]: bytes });
        after?.(deck);
      };
    });
  const save: Saver['save'] = (edits, after) => {
    const fault = carryOut(check(edits, after));
    tell(fault);
    return !fault;
  };
  return { check, save };
}
