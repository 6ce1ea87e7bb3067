import { useState } from 'preact/hooks';
import { isSameData } from '../../../../../../engine/core/list.ts';
import type { SourceFile } from '../../../../../../engine/deck/source.ts';
import { useDeck } from '../../../../../../ui/studio/contract.ts';
import type { CardFile } from '../../../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../../../deck/settings.ts';
import type { EditStep } from '../../../../edit/editor/actions.ts';
import { openCard, savedCard } from '../../../../edit/editor/card.ts';
import { sceneAfter } from '../../../../edit/editor/scene.ts';
import { withSlipsPutRight } from '../../../../edit/editor/simple.ts';
import { isScenery, sceneryRemoval } from '../../../../edit/scenery/index.ts';
import { type CardEditor, useCardEditor } from '../editor.ts';

/** The card that a child is drawing. */
export interface Easel extends Pick<CardEditor, 'card' | 'scene' | 'selection' | 'select' | 'names' | 'settings'> {
  /** Takes a step, and puts its slips right. */
  draw(step: EditStep): void;
  readonly isFinished: boolean;
  /** Finishes the card with a step, such as a scene, or tries another in its place. With none, it is finished as it is. */
  finish(step?: EditStep): void;
  /** Goes back to the picture as the child drew it. */
  keepDrawing(): void;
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
  const [wasFinished, setFinished] = useState(false);
  const isFinished = wasFinished || card.shapes.some(isScenery);
  const remember = (): void => setEarlier([...earlier, deck.source.has(file.name) ? file.bytes : null]);
  function save(step: EditStep): void {
    if (step.edits.length > 0) remember();
    if (isNew && sceneAfter(scene, step.edits).entries.length === 0) change({ [file.name]: null });
    else editor.save(step);
  }
  function undo(): void {
    const last = earlier.at(-1);
    if (last === undefined) return;
    change({ [file.name]: last && withDetailsOf(card, { ...file, bytes: last }, settings) });
    setEarlier(earlier.slice(0, -1));
    setFinished(false);
  }
  return {
    ...editor,
    draw(step) {
      const tidied = withSlipsPutRight(scene, step, selection);
      if (tidied) save(tidied);
    },
    isFinished,
    finish(step) {
      // All the scenes that are tried count as one step. Undoing it also brings back any colour that they changed.
      if (!isFinished) {
        remember();
        setFinished(true);
      }
      if (step) editor.save(step);
    },
    // A card that was opened with its scenery has no such step to undo.
    keepDrawing: () => (wasFinished ? undo() : save({ edits: sceneryRemoval(card.shapes) })),
    canUndo: earlier.length > 0,
    undo,
  };
}

/** An earlier version of a card's file, with the name, artist and category that an adult may have given it since. */
function withDetailsOf(card: CardFile, earlier: SourceFile, { names }: ShapesSettings): Uint8Array {
  const was = openCard(earlier, names);
  const changed = (['name', 'artist', 'category'] as const).filter((key) => !isSameData(was[key], card[key]));
  const edits = changed.map((key) => ({ set: [key], value: card[key] }));
  return edits.length > 0 ? savedCard(earlier, edits, names) : earlier.bytes;
}
