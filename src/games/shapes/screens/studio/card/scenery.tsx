import type { VNode } from 'preact';
import { range } from '../../../../../engine/core/list.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import type { Palette } from '../../../deck/colours.ts';
import type { CardFile } from '../../../deck/readers/yaml/card-schema.ts';
import type { EditStep } from '../../../edit/editor/actions.ts';
import { SCENES_SHOWN } from '../../../edit/editor/scene-choices.ts';
import { isScenery, sceneryRemoval, THEME_NAMES } from '../../../edit/scenery/index.ts';
import { StillPicture } from './figures.tsx';
import { useScenes } from './scenes.ts';
import { CARD_SCENERY } from './words.ts';

interface Props {
  readonly card: CardFile;
  readonly palette: Palette;
  onStep(step: EditStep): void;
}

/** Three scenes that would finish the card, as pictures to tap. */
export function SceneryChoice({ card, palette, onStep }: Props): VNode {
  const { say } = useStudio();
  const scenes = useScenes(card);
  const { choices, isCurrent, hasOthers } = scenes;
  const hasScenery = card.shapes.some(isScenery);
  const hasNone = isCurrent && choices.length === 0;
  const repainted = choices[0]?.repainted.size ?? 0;
  return (
    <div class="card-scenery" aria-busy={!isCurrent}>
      <h3>{say(hasNone ? CARD_SCENERY.none : hasScenery ? CARD_SCENERY.change : CARD_SCENERY.finish)}</h3>
      <div class="scenes" hidden={hasNone}>
        {choices.map((choice, index) => (
          <button
            key={index}
            type="button"
            disabled={!isCurrent}
            aria-pressed={scenes.isChosen(choice)}
            aria-label={say(THEME_NAMES[choice.theme])}
            title={say(THEME_NAMES[choice.theme])}
            onClick={() => onStep(scenes.stepFor(choice))}
          >
            <StillPicture picture={choice.picture} palette={palette} marked={[]} />
          </button>
        ))}
        {!isCurrent && choices.length === 0 && range(SCENES_SHOWN).map((index) => <span key={index} />)}
      </div>
      {repainted > 0 && <p class="hint">{say(CARD_SCENERY.repaints)}</p>}
      <div class="buttons">
        {hasOthers && <Button label={CARD_SCENERY.others} icon="shuffle" look="quiet" onClick={scenes.showOthers} />}
        {hasScenery && (
          <Button
            label={CARD_SCENERY.remove}
            icon="cross"
            look="quiet"
            onClick={() => onStep({ edits: sceneryRemoval(card.shapes), selection: [] })}
          />
        )}
      </div>
    </div>
  );
}
