import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { faultOf } from '../../../../ui/studio/faults.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { readEmotionsDeck } from '../../deck/reader.ts';
import { editedFile, type Stem } from '../../edit/files.ts';

/** Every tile of the gallery may ask for the deck, so it is read once. */
export const emotionsIn = memoizeWeakly((open: OpenDeck): EmotionsDeck => readEmotionsDeck(open.source, open.settings));

interface Saving {
  /** Steps in a row with one `run` are undone together. */
  readonly run?: string;
  after?(deck: EmotionsDeck): void;
}

type Edits = (deck: EmotionsDeck) => readonly YamlEdit[];

interface Saver {
  /** Saves edits of the file, or says why it cannot. */
  trySave(edits: Edits, saving?: Saving): Text | undefined;
  /** The same, but tells the user itself. It gives whether they were saved. */
  save(edits: Edits, saving?: Saving): boolean;
}

export function useSaver(stem: Stem): Saver {
  const { deck: open, change } = useDeck();
  const { tell } = useStudio();
  const trySave: Saver['trySave'] = (edits, { run, after } = {}) =>
    faultOf(() => {
      const { name, bytes, deck } = editedFile(emotionsIn(open), stem, edits(emotionsIn(open)));
      change({ [name]: bytes }, run && `${stem} ${run}`);
      after?.(deck);
    });
  const save: Saver['save'] = (edits, saving) => {
    const fault = trySave(edits, saving);
    if (fault) tell(fault);
    return !fault;
  };
  return { trySave, save };
}
