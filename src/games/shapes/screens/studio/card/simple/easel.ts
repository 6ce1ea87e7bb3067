import { useState } from 'preact/hooks';
import type { SourceFile } from '../../../../../../engine/deck/source.ts';
import { useDeck } from '../../../../../../ui/studio/contract.ts';
import type { CardFile } from '../../../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../../../deck/settings.ts';
import type { EditStep } from '../../../../edit/editor/actions.ts';
import { sceneAfter } from '../../../../edit/editor/scene.ts';
import { withSlipsPutRight } from '../../../../edit/editor/simple.ts';
import { type CardEditor, useCardEditor } from '../editor.ts';

/** The card that a child is drawing. */
export interface Easel extends Pick<CardEditor, 'card' | 'scene' | 'selection' | 'select' | 'names' | 'settings'> {
  /** Takes a step, and puts its slips right. */
  draw(step: EditStep): void;
  /** Takes a step as it is. */
  save(step: EditStep): void;
  readonly canUndo: boolean;
  /** Undoes only what was done to this card here, and so never another child's picture or the adult's work. */
  undo(): void;
}

/** A card that `isNew` has a file only while it has shapes, so that no blank cards are left in the deck. */
export function useEasel(file: SourceFile, card: CardFile, settings: ShapesSettings, isNew: boolean): Easel {
  const { deck, change } = useDeck();
  const editor = useCardEditor(file, card, settings);
  const { scene, selection } = editor;
  const [earlier, setEarlier] = useState<readonly (Uint8Array | null)[]>([]);
  function save(step: EditStep): void {
    if (step.edits.length > 0) setEarlier([...earlier, deck.source.has(file.name) ? file.bytes : null]);
    if (isNew && sceneAfter(scene, step.edits).entries.length === 0) change({ [file.name]: null });
    else editor.save(step);
  }
  return {
    ...editor,
    save,
    draw(step) {
      const tidied = withSlipsPutRight(scene, step, selection);
      if (tidied) save(tidied);
    },
    canUndo: earlier.length > 0,
    undo() {
      const last = earlier.at(-1);
      if (last === undefined) return;
      change({ [file.name]: last });
      setEarlier(earlier.slice(0, -1));
    },
  };
}
