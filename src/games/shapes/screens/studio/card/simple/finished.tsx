import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cyclic, range } from '../../../../../../engine/core/list.ts';
import { useCardDownload } from '../../../../../../ui/studio/card-download.ts';
import { useStudio } from '../../../../../../ui/studio/contract.ts';
import type { Palette } from '../../../../deck/colours.ts';
import { THEME_NAMES } from '../../../../edit/scenery/index.ts';
import { countFaults } from '../../../../picture/checks.ts';
import { countsOf } from '../../../../picture/picture.ts';
import { COMBINATIONS } from '../../../../rules/features.ts';
import { CombinationIcon, Shapes, StillPicture } from '../figures.tsx';
import type { Scenes } from '../scenes.ts';
import { CARD_SCENERY, CARD_SCREEN } from '../words.ts';
import { CARD_VIEW } from './drawing.tsx';
import type { Easel } from './easel.ts';
import { NextSheet, OtherScenes, ToySymbol } from './symbols.tsx';
import { ToyButton } from './toy-button.tsx';
import { SIMPLE_MODE } from './words.ts';

const CONFETTI = 27;

interface Props {
  readonly id: string;
  readonly easel: Easel;
  readonly scenes: Scenes;
  onNext(): void;
}

/** The finished card, with other scenes to try, and the way on to the next card. */
export function Finished({ id, easel, scenes, onNext }: Props): VNode {
  const { say } = useStudio();
  const { scene } = easel;
  const { palette } = easel.settings;
  const download = useCardDownload(id);
  // Each picture is downloaded once, however often the button is tapped.
  const [printed, setPrinted] = useState<Easel['scene']>();
  const isPlayable = countFaults(countsOf(scene.picture)).length === 0;
  return (
    <>
      <div class="simple-stage">
        <svg class="simple-card finished" viewBox={CARD_VIEW} role="img" aria-label={say(CARD_SCREEN.canvas)}>
          <Shapes picture={scene.picture} palette={palette} />
        </svg>
        <Confetti palette={palette} />
      </div>
      <div class="simple-scenes">
        {scenes.choices.map((choice, index) => (
          <ToyButton
            key={index}
            label={THEME_NAMES[choice.theme]}
            look="scene"
            pressed={scenes.isChosen(choice)}
            disabled={!scenes.isCurrent}
            onTap={() => scenes.isChosen(choice) || easel.finish(scenes.stepFor(choice))}
          >
            <StillPicture picture={choice.picture} palette={palette} marked={[]} />
          </ToyButton>
        ))}
        {scenes.hasOthers && (
          <ToyButton label={CARD_SCENERY.others} look="others" disabled={!scenes.isCurrent} onTap={scenes.showOthers}>
            <OtherScenes />
          </ToyButton>
        )}
      </div>
      <div class="simple-tools after">
        <ToyButton label={SIMPLE_MODE.keepDrawing} look="keep-drawing" onTap={easel.keepDrawing}>
          <ToySymbol name="pencil" />
        </ToyButton>
        <ToyButton
          label={CARD_SCREEN.print}
          look={download.isBusy ? 'print busy' : 'print'}
          disabled={!isPlayable || printed === scene}
          onTap={() => download.start().then((isDone) => isDone && setPrinted(scene))}
        >
          <ToySymbol name={printed === scene ? 'done' : 'print'} />
        </ToyButton>
        <ToyButton label={SIMPLE_MODE.next} look="go" onTap={onNext}>
          <NextSheet>
            <StillPicture picture={scene.picture} palette={palette} marked={[]} />
          </NextSheet>
        </ToyButton>
      </div>
    </>
  );
}

/** Shapes that burst from the middle of the card, once. */
function Confetti({ palette }: { palette: Palette }): VNode {
  return (
    <div class="confetti">
      {range(CONFETTI).map((index) => (
        <span key={index} style={{ '--turn': index / CONFETTI, '--reach': cyclic([1, 0.6, 0.8, 0.45], index) }}>
          <CombinationIcon combination={cyclic(COMBINATIONS, 4 * index)} palette={palette} />
        </span>
      ))}
    </div>
  );
}
