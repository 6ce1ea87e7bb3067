import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { withDefaults } from '../../../../engine/print/options.ts';
import { type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { faultOf } from '../../../../ui/studio/editing.tsx';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { readEmotionsDeck } from '../../deck/reader.ts';
import { editedFile, type Stem } from '../../edit/files.ts';
import type { Kit } from '../../kit.ts';

/** Every tile of the gallery may ask for the deck, so it is read once. */
const read = new WeakMap<OpenDeck, EmotionsDeck>();

export function emotionsIn(open: OpenDeck): EmotionsDeck {
  const deck = read.get(open) ?? readEmotionsDeck(open.source, open.settings);
  read.set(open, deck);
  return deck;
}

/** In full colour, and with both paths. */
export function kitFor(open: OpenDeck): Kit {
  return { deck: emotionsIn(open), options: { ...withDefaults({}), lang: open.lang }, level: 'enthusiast' };
}

interface Saving {
  /** Steps in a row with one `run` are undone together. */
  readonly run?: string;
  after?(deck: EmotionsDeck): void;
}

interface Saver {
  /** Saves edits of the file, or says why it cannot. */
  attempt(edits: (deck: EmotionsDeck) => readonly YamlEdit[], saving?: Saving): Text | undefined;
  /** The same, but tells the user itself. */
  take: (...given: Parameters<Saver['attempt']>) => void;
}

export function useSaver(stem: Stem): Saver {
  const { deck: open, change } = useDeck();
  const { tell } = useStudio();
  const attempt: Saver['attempt'] = (edits, { run, after } = {}) =>
    faultOf(() => {
      const { name, bytes, deck } = editedFile(emotionsIn(open), stem, edits(emotionsIn(open)));
      change({ [name]: bytes }, run && `${stem} ${run}`);
      after?.(deck);
    });
  return {
    attempt,
    take(...given) {
      const fault = attempt(...given);
      if (fault) tell(fault);
    },
  };
}
