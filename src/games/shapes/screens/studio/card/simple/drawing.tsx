import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useStudio } from '../../../../../../ui/studio/contract.ts';
import { type EditStep, removeEntries } from '../../../../edit/editor/actions.ts';
import { sceneAfter, selectedShapes } from '../../../../edit/editor/scene.ts';
import { grownOnce, isFull, turnedOnce } from '../../../../edit/editor/simple.ts';
import { CANVAS } from '../../../../picture/picture.ts';
import { COMBINATIONS } from '../../../../rules/features.ts';
import { CombinationIcon, Outlines, Shapes } from '../figures.tsx';
import { CARD_SCREEN, CARD_TOOLS } from '../words.ts';
import { RIM, useDragging } from './drag.ts';
import type { Easel } from './easel.ts';
import { ToySymbol } from './symbols.tsx';
import { ToyButton } from './toy-button.tsx';
import { SIMPLE_MODE } from './words.ts';

export const CARD_VIEW = `${-RIM} ${-RIM} ${CANVAS + 2 * RIM} ${CANVAS + 2 * RIM}`;

interface Props {
  readonly easel: Easel;
  /** Whether the picture is to be finished, and waits for its scenery. */
  readonly isFinishing: boolean;
  onFinish(): void;
}

/** The card, the nine shapes, and the buttons that change the chosen shape. */
export function Drawing({ easel, isFinishing, onFinish }: Props): VNode {
  const { say } = useStudio();
  const { scene, selection, settings, names } = easel;
  const { palette } = settings;
  const canvas = useRef<SVGSVGElement>(null);
  const { drag, pressCard, pressTray, tapTray } = useDragging(canvas, easel);
  const shown = drag?.step ? sceneAfter(scene, drag.step.edits) : scene;
  const isBlank = scene.picture.length === 0;
  const hasChosen = selection.length > 0;

  const tool = (name: 'smaller' | 'bigger' | 'turn' | 'bin', step: EditStep | undefined | false): VNode => (
    <ToyButton
      label={name === 'bin' ? CARD_TOOLS.remove : SIMPLE_MODE[name]}
      look={name === 'bin' ? name : `${name} repeats`}
      disabled={!step}
      onTap={() => step && easel.draw(step)}
    >
      <ToySymbol name={name} />
    </ToyButton>
  );
  return (
    <>
      <div class="simple-stage">
        <svg
          ref={canvas}
          class="simple-card"
          viewBox={CARD_VIEW}
          role="img"
          aria-label={say(CARD_SCREEN.canvas)}
          onPointerDown={pressCard}
        >
          <Shapes picture={shown.picture} palette={palette} />
          <Outlines
            picture={shown.picture}
            shapes={selectedShapes(shown, drag?.step?.selection ?? selection)}
            look="chosen"
          />
        </svg>
      </div>
      <fieldset class="simple-tray">
        <legend class="unseen">{say(CARD_SCREEN.tray)}</legend>
        {COMBINATIONS.map((combination) => (
          <ToyButton
            key={combination}
            label={CARD_SCREEN.add({ shape: names.name(combination) })}
            look="piece repeats"
            disabled={isFull(scene)}
            onPress={(event) => pressTray(event, combination)}
            onTap={() => tapTray(combination)}
          >
            <CombinationIcon combination={combination} palette={palette} />
          </ToyButton>
        ))}
        {isBlank && !drag && <ToySymbol name="hand" />}
      </fieldset>
      <div class="simple-tools">
        {tool('smaller', hasChosen && grownOnce(scene, selection, -1))}
        {tool('bigger', hasChosen && grownOnce(scene, selection, 1))}
        {tool('turn', hasChosen && turnedOnce(scene, selection))}
        {tool('bin', hasChosen && removeEntries(scene, selection))}
        <ToyButton label={SIMPLE_MODE.finish} look={isFinishing ? 'go busy' : 'go'} disabled={isBlank} onTap={onFinish}>
          <ToySymbol name="wand" />
        </ToyButton>
      </div>
      {drag?.carried && drag.hasMoved && !drag.step && (
        <div class="carried-shape" style={{ left: `${drag.at[0]}px`, top: `${drag.at[1]}px` }}>
          <CombinationIcon combination={drag.carried} palette={palette} />
        </div>
      )}
    </>
  );
}
