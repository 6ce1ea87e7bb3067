import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { type Changes, type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { carryOut, type Verdict, verdictOf } from '../../../../ui/studio/faults.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { readEmotionsDeck } from '../../deck/reader.ts';
import { editedFile, type FileStem } from '../../edit/files.ts';
import { abandonedPhotos } from '../../edit/photos.ts';

/** Every tile of the gallery may ask for the deck, so it is read once. */
export const emotionsIn = memoizeWeakly((open: OpenDeck): EmotionsDeck => readEmotionsDeck(open.source, open.settings));

type Edits = (deck: EmotionsDeck) => readonly YamlEdit[];
/** Called with the changed deck, once it is saved. */
type AfterSaving = (deck: EmotionsDeck) => void;

interface Saver {
  /** Judges edits of the file, for a field. `files` are saved in the same step. */
  check(edits: Edits, after?: AfterSaving, files?: Changes): Verdict;
  /** Saves the edits at once, or shows the user why they are refused. Returns whether they were saved. */
  save(edits: Edits, after?: AfterSaving, files?: Changes): boolean;
}

export function useSaver(stem: FileStem): Saver {
  const { deck: open, change } = useDeck();
  const { tell } = useStudio();
  const check: Saver['check'] = (edits, after, files) =>
    verdictOf(() => {
      const { name, bytes, deck } = editedFile(emotionsIn(open), stem, edits(emotionsIn(open)));
      const removed = abandonedPhotos(emotionsIn(open), deck).map((file) => [file, null]);
      return () => {
        change({ ...Object.fromEntries(removed), ...files, [name]: bytes });
        after?.(deck);
      };
    });
  const save: Saver['save'] = (edits, after, files) => {
    const fault = carryOut(check(edits, after, files));
    tell(fault);
    return !fault;
  };
  return { check, save };
}
