import * as v from 'valibot';
import { usePlay } from '../../../../ui/play/context.ts';
import type { PlayScreens, Way } from '../../../../ui/play/contract.ts';
import { AloneEmblem, WallEmblem } from '../../../../ui/play/emblems.tsx';
import { QuizScreen } from '../../../../ui/play/screens/quiz.tsx';
import { WallScreen } from '../../../../ui/play/screens/wall.tsx';
import { isQuizOver } from '../../../../ui/play/state/quiz.ts';
import { hasTeamPoints, isWallOver, newWall, WALL, type Wall } from '../../../../ui/play/state/wall.ts';
import { PLAY } from '../../../../ui/play/words.ts';
import type { EmotionsPlayDeck } from '../../report/play-deck.ts';
import { ActScreen } from './act.tsx';
import { Difficulties } from './difficulties.tsx';
import { ActEmblem, OnScreen } from './emblems.tsx';
import { LittleFace, Portrait } from './faces.tsx';
import { faceOnWall, whichFeeling } from './questions.tsx';
import {
  CHOICES,
  type Choices,
  emotionWithId,
  hasEmotions,
  idsOf,
  newRounds,
  type Rounds,
  restoreRounds,
  withQuiz,
} from './rounds.ts';
import { EMOTIONS_PLAY } from './words.ts';

type EmotionsWay<Progress> = Way<EmotionsPlayDeck, Choices, Progress>;

const guess: EmotionsWay<Rounds> = {
  id: 'guess',
  name: EMOTIONS_PLAY.guess,
  hint: EMOTIONS_PLAY.guessHint,
  Emblem: () => <AloneEmblem screen={<OnScreen />} />,
  begin: ({ deck, choices, random }) => newRounds(deck, choices, random, true),
  restore: restoreRounds,
  isOver: ({ quiz }) => isQuizOver(quiz),
  Screen({ deck, progress, change }) {
    const { lang } = usePlay();
    return (
      <QuizScreen
        quiz={progress.quiz}
        change={(move) => change((now) => withQuiz(now, move(now.quiz)))}
        questionOf={(id) => whichFeeling(emotionWithId(deck, id), deck, progress, lang)}
      />
    );
  },
};

const act: EmotionsWay<Rounds> = {
  ...guess,
  id: 'act',
  name: EMOTIONS_PLAY.act,
  hint: EMOTIONS_PLAY.actHint,
  Emblem: ActEmblem,
  begin: ({ deck, choices, random }) => newRounds(deck, choices, random, false),
  Screen: ActScreen,
};

const onTheWall: EmotionsWay<Wall> = {
  id: 'wall',
  name: PLAY.wall,
  hint: PLAY.wallHint,
  Emblem: () => <WallEmblem screen={<OnScreen />} />,
  begin: ({ deck, random }) => newWall(idsOf(deck), random),
  restore(stored, deck) {
    const wall = v.parse(WALL, stored);
    return hasEmotions(deck, wall.cards) ? wall : undefined;
  },
  isOver: isWallOver,
  hasPoints: hasTeamPoints,
  Screen: ({ deck, progress, change }) => (
    <WallScreen wall={progress} change={change} questionOf={(id) => faceOnWall(emotionWithId(deck, id), deck)} />
  ),
};

export const screens: PlayScreens<EmotionsPlayDeck, Choices> = {
  id: 'emotions',
  ways: [guess, act, onTheWall],
  Cover: ({ deck: { emotions } }) => (emotions[0] ? <Portrait emotion={emotions[0]} /> : <LittleFace family="joy" />),
  choicesFrom: (stored) => v.parse(CHOICES, { ...(stored as object) }),
  MenuFields: Difficulties,
  obstacle: ({ emotions }) => (emotions.length === 0 ? EMOTIONS_PLAY.nonePlayable : undefined),
};
