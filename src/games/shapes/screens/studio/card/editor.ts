import { useMemo, useState } from 'preact/hooks';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { carryOut, type Verdict, verdictOf } from '../../../../../ui/studio/faults.ts';
import type { CardFile } from '../../../deck/readers/yaml/card-schema.ts';
import { type ShapesSettings, shapesSettings } from '../../../deck/settings.ts';
import type { EditStep } from '../../../edit/editor/actions.ts';
import { openCard, savedCard } from '../../../edit/editor/card.ts';
import { followedSelection } from '../../../edit/editor/follow.ts';
import { type Scene, type Selection, sceneOf } from '../../../edit/editor/scene.ts';
import type { Names } from '../../../rules/names.ts';

/** The two switches under the canvas. */
interface Modes {
  readonly snaps: boolean;
  /** Whether a press adds to the selection. */
  readonly adds: boolean;
}

/** The open card, as every part of its screen sees it. */
export interface CardEditor {
  /** The path of the card's file. */
  readonly file: string;
  readonly card: CardFile;
  readonly scene: Scene;
  readonly selection: Selection;
  readonly settings: ShapesSettings;
  /** The colours' names, as they are shown. */
  readonly names: Names;
  readonly modes: Modes;
  setModes(modes: Modes): void;
  select(selection: Selection): void;
  /** Judges a step, for a field. Consecutive steps with the same `undoGroup` are undone together. */
  check(step: EditStep, undoGroup?: string): Verdict;
  /** Saves a step at once, or shows the user why it is refused. */
  save(step: EditStep, undoGroup?: string): void;
}

/**
 * The deck's settings. Every edit makes a new settings object with the same contents, but this keeps the old one, so
 * that nothing drawn from it has to be made again.
 */
export function useSteadySettings(): ShapesSettings {
  const { settings } = useDeck().deck;
  return useMemo(() => shapesSettings(settings), [JSON.stringify(settings.own.file)]);
}

export function useCardEditor(file: SourceFile, card: CardFile, settings: ShapesSettings): CardEditor {
  const { change } = useDeck();
  const { tell } = useStudio();
  const scene = useMemo(() => sceneOf(card.shapes), [card]);
  // A selection is a list of positions, so it is kept with the entries that those positions were in.
  const [chosen, choose] = useState({ selection: [] as Selection, among: card.shapes });
  const select = (selected: Selection): void => choose({ selection: selected, among: card.shapes });
  const [modes, setModes] = useState({ snaps: true, adds: false });
  const selection = useMemo(() => followedSelection(chosen.among, card.shapes, chosen.selection), [card, chosen]);
  const check: CardEditor['check'] = (step, undoGroup) =>
    verdictOf(() => {
      const bytes = step.edits.length > 0 && savedCard(file, step.edits, settings.names);
      return () => {
        if (bytes) change({ [file.name]: bytes }, undoGroup && `${file.name} ${undoGroup}`);
        const among = (bytes ? openCard({ ...file, bytes }, settings.names) : card).shapes;
        choose({ selection: step.selection ?? selection, among });
      };
    });
  const save: CardEditor['save'] = (step, undoGroup) => tell(carryOut(check(step, undoGroup)));
  return {
    file: file.name,
    card,
    scene,
    selection,
    settings,
    names: settings.names,
    modes,
    setModes,
    select,
    check,
    save,
  };
}
