import { useMemo, useState } from 'preact/hooks';
import { centreOf } from '../../../../../engine/core/geometry.ts';
import { capitalised } from '../../../../../engine/core/strings.ts';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import type { Text } from '../../../../../engine/language/language.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { faultOf } from '../../../../../ui/studio/editing.tsx';
import type { CardFile } from '../../../deck/card-schema.ts';
import type { ShapesSettings } from '../../../deck/settings.ts';
import type { Step } from '../../../edit/actions.ts';
import { savedCard } from '../../../edit/card.ts';
import {
  type Copy,
  copyOf,
  heldBounds,
  heldShapes,
  linkedShapes,
  type Scene,
  type Selection,
  sceneOf,
  surviving,
} from '../../../edit/scene.ts';
import type { Names } from '../../../names.ts';
import type { Shape } from '../../../picture/picture.ts';
import { combine } from '../../../rules/features.ts';
import { CARD_SCREEN } from './words.ts';

/** The open card, as every part of its screen sees it. */
export interface CardEditor {
  readonly card: CardFile;
  readonly scene: Scene;
  readonly selection: Selection;
  readonly settings: ShapesSettings;
  /** As the colours look, which is what someone who draws goes by. */
  readonly names: Names;
  select(selection: Selection): void;
  /** Saves a step, or says why it cannot. Steps in a row with one `run` are undone together. */
  attempt(step: Step, run?: string): Text | undefined;
  /** The same, but tells the user itself. */
  take(step: Step, run?: string): void;
}

export function useCardEditor(file: SourceFile, card: CardFile, settings: ShapesSettings): CardEditor {
  const { change } = useDeck();
  const { tell } = useStudio();
  const scene = useMemo(() => sceneOf(card.shapes), [card]);
  const [chosen, select] = useState<Selection>([]);
  const selection = useMemo(() => surviving(scene, chosen), [scene, chosen]);
  const attempt: CardEditor['attempt'] = (step, run) =>
    faultOf(() => {
      const bytes = step.edits.length > 0 && savedCard(file, step.edits, settings.names);
      if (bytes) change({ [file.name]: bytes }, run && `${file.name} ${run}`);
      if (step.selection) select(step.selection);
    });
  const take: CardEditor['take'] = (step, run) => {
    const fault = attempt(step, run);
    if (fault) tell(fault);
  };
  return { card, scene, selection, settings, names: settings.printedNames, select, attempt, take };
}

/** Such as "Eye (blue circle) × 2". */
export function entryName(scene: Scene, { entry, shapes, address }: Copy, names: Names): Text {
  const { colour, figure } = scene.picture[shapes[0] as number] as Shape;
  const plain = 'group' in entry ? CARD_SCREEN.group : names.name(combine(colour, figure.kind));
  const shape = entry.part ? CARD_SCREEN.labelled({ part: entry.part, shape: plain }) : plain;
  const count = linkedShapes(scene, [{ address, copy: 0 }]).length / shapes.length;
  return (lang) => capitalised(lang.say(count > 1 ? CARD_SCREEN.times({ shape, count }) : shape));
}

/** What is selected, and with `placed`, where it lies. */
export function selectionName({ scene, selection, names }: CardEditor, placed = false): Text {
  const [held, other] = selection;
  if (!held) return '';
  const shape = other
    ? CARD_SCREEN.selected({ count: heldShapes(scene, selection).length })
    : entryName(scene, copyOf(scene, held), names);
  const box = heldBounds(scene, selection);
  const [x = 0, y = 0] = centreOf(box).map(Math.round);
  return placed ? CARD_SCREEN.placed({ shape, x, y, size: Math.round(box.width) }) : shape;
}
