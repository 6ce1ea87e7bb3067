import type { VNode } from 'preact';
import { Options } from '../../../../ui/options.tsx';
import { Tick } from '../../../../ui/play/answers.tsx';
import { usePlay } from '../../../../ui/play/context.ts';
import type { ChoiceProps } from '../../../../ui/play/contract.ts';
import { Caption } from '../../../../ui/score/components.tsx';
import { typicalFace } from '../../face/little.ts';
import type { EmotionsPlayDeck } from '../../report/play-deck.ts';
import { Smiley } from './faces.tsx';
import { type Choices, DIFFICULTIES, type Difficulty } from './rounds.ts';
import { EMOTIONS_PLAY, PLAY_DIFFICULTIES } from './words.ts';

const UNLIKE = (['joy', 'sadness', 'anger'] as const).map((family) => ({ family }));
const ALIKE = (['small-smile', 'smile', 'laugh'] as const).map((mouth) => ({
  family: 'joy' as const,
  face: { ...typicalFace('joy'), mouth },
}));

/** Three unlike smileys, letters, or three smileys that are much alike. */
function Sample({ difficulty }: { difficulty: Difficulty }): VNode {
  return (
    <svg viewBox="-160 -52 320 104" aria-hidden="true">
      {difficulty === 'names' ? (
        <text y="34">A b c</text>
      ) : (
        (difficulty === 'alike' ? ALIKE : UNLIKE).map((smiley, index) => (
          <g key={index} transform={`translate(${(index - 1) * 105})`}>
            <Smiley {...smiley} />
          </g>
        ))
      )}
    </svg>
  );
}

export function Difficulties({ choices, onChange }: ChoiceProps<EmotionsPlayDeck, Choices>): VNode {
  const { say } = usePlay();
  return (
    <Options
      legend={say(EMOTIONS_PLAY.difficulty)}
      look="games difficulties bare"
      options={DIFFICULTIES}
      chosen={choices.difficulty}
      content={(difficulty) => (
        <>
          <Sample difficulty={difficulty} />
          <Caption words={say(PLAY_DIFFICULTIES[difficulty])} />
          {difficulty === choices.difficulty && <Tick />}
        </>
      )}
      onChoose={(difficulty) => onChange({ difficulty })}
    />
  );
}
