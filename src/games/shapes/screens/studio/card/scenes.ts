import { useMemo, useState } from 'preact/hooks';
import { useSuggestions } from '../../../../../ui/studio/suggestions.ts';
import type { CardFile } from '../../../deck/readers/yaml/card-schema.ts';
import type { EditStep } from '../../../edit/editor/actions.ts';
import { sceneAfter, sceneOf } from '../../../edit/editor/scene.ts';
import type { SceneChoice, SceneChoices, ScenesRequest } from '../../../edit/editor/scene-choices.ts';
import { sceneryRemoval } from '../../../edit/scenery/index.ts';
import { asNumbers } from '../../../picture/picture.ts';

export interface Scenes extends SceneChoices {
  /** False while the worker is at work. The choices are then those of an earlier drawing, and must not be taken. */
  readonly isCurrent: boolean;
  showOthers(): void;
  /** Whether the card has this scene now. */
  isChosen(choice: SceneChoice): boolean;
  /** The step that gives the card this scene in place of any that it has. */
  stepFor(choice: SceneChoice): EditStep;
}

const NONE: SceneChoices = { choices: [], hasOthers: false };

/**
 * The scenes on offer for a card, worked out only while they are `wanted`. They depend on the drawing alone, so they
 * stay the same while the user tries one after another.
 */
export function useScenes(card: CardFile, wanted = true): Scenes {
  const { removal, shapes, shown } = useMemo(() => {
    const scene = sceneOf(card.shapes);
    const edits = sceneryRemoval(card.shapes);
    return { removal: edits, shapes: sceneAfter(scene, edits).entries, shown: asNumbers(scene.picture).join() };
  }, [card]);
  const drawing = JSON.stringify(shapes);
  const [asked, ask] = useState({ drawing, page: 0 });
  const page = asked.drawing === drawing ? asked.page : 0;
  const request: ScenesRequest = { card: { name: card.name, category: card.category, shapes }, page };
  const { result = NONE, isCurrent } = useSuggestions<SceneChoices>(wanted ? request : undefined);
  return {
    ...result,
    isCurrent,
    showOthers: () => ask({ drawing, page: page + 1 }),
    isChosen: ({ picture }) => asNumbers(picture).join() === shown,
    stepFor: ({ step }) => ({ ...step, edits: [...removal, ...step.edits] }),
  };
}
