import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { faultOf } from '../../../../ui/studio/faults.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { readEmotionsDeck } from '../../deck/reader.ts';
import { editedFile, type FileStem } from '../../edit/files.ts';

/** Every tile of the gallery may ask for the deck, so it is read once. */
export const emotionsIn = memoizeWeakly((open: OpenDeck): EmotionsDeck => readEmotionsDeck(open.source, open.settings));

interface SaveOptions {
  /** Consecutive saves that have the same `run` are undone together. */
  readonly run?: string;
  after?(deck: EmotionsDeck): void;
}

type Edits = (deck: EmotionsDeck) => readonly YamlEdit[];

interface Saver {
  /** Saves edits to the file, or returns the reason why they cannot be saved. */
  trySave(edits: Edits, options?: SaveOptions): Text | undefined;
  /** Like `trySave`, but shows the reason to the user. Returns whether the edits were saved. */
  save(edits: Edits, options?: SaveOptions): boolean;
}

export function useSaver(stem: FileStem): Saver {
  const { deck: open, change } = useDeck();
  const { tell } = useStudio();
  const trySave: Saver['trySave'] = (edits, { run, after } = {}) =>
    faultOf(() => {
      const { name, bytes, deck } = editedFile(emotionsIn(open), stem, edits(emotionsIn(open)));
      change({ [name]: bytes }, run && `${stem} ${run}`);
      after?.(deck);
    });
  const save: Saver['save'] = (edits, options) => {
    const fault = trySave(edits, options);
    if (fault) tell(fault);
    return !fault;
  };
  return { trySave, save };
}
