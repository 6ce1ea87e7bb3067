import * as v from 'valibot';
import type { PlayScreens, Way } from '../../../../ui/play/contract.ts';
import { AloneEmblem, TogetherEmblem, WallEmblem } from '../../../../ui/play/emblems.tsx';
import { QuizScreen } from '../../../../ui/play/screens/quiz.tsx';
import { WallScreen } from '../../../../ui/play/screens/wall.tsx';
import { isQuizOver, newQuiz, QUIZ, type Quiz } from '../../../../ui/play/state/quiz.ts';
import { hasTeamPoints, isWallOver, newWall, WALL, type Wall } from '../../../../ui/play/state/wall.ts';
import { PLAY } from '../../../../ui/play/words.ts';
import type { ShapesPlayDeck } from '../../report/play-deck.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { Picture } from '../picture.tsx';
import { cardWithId, hasCards } from './cards.ts';
import { asDrawn, type Choices, choicesFrom, chosenCards, chosenIds, gamesOf } from './choices.ts';
import { MenuFields, SettingsFields } from './fields.tsx';
import { questionAbout } from './question.tsx';
import { beginTogether, restoreTogether, type Together } from './together/game.ts';
import { TogetherScreen } from './together/screen.tsx';
import { SHAPES_PLAY } from './words.ts';

type ShapesWay<Progress> = Way<ShapesPlayDeck, Choices, Progress>;

const alone: ShapesWay<{ game: ShapesVariant; quiz: Quiz }> = {
  id: 'alone',
  name: SHAPES_PLAY.alone,
  hint: SHAPES_PLAY.aloneHint,
  Emblem: AloneEmblem,
  begin: ({ deck, choices, random }) => ({ game: choices.game, quiz: newQuiz(chosenIds(deck, choices), random) }),
  restore(stored, deck) {
    const { game, quiz } = v.parse(v.object({ game: v.picklist(gamesOf(deck)), quiz: QUIZ }), stored);
    return hasCards(deck, [...quiz.chosen, ...quiz.rest, ...quiz.cards]) ? { game, quiz } : undefined;
  },
  isOver: ({ quiz }) => isQuizOver(quiz),
  Screen: ({ deck, choices, progress: { game, quiz }, change }) => (
    <QuizScreen
      quiz={quiz}
      change={(move) => change((now) => ({ game, quiz: move(now.quiz) }))}
      questionOf={(id) => questionAbout(cardWithId(deck, id), game, asDrawn(deck, choices))}
    />
  ),
};

const together: ShapesWay<Together> = {
  id: 'together',
  name: SHAPES_PLAY.together,
  hint: SHAPES_PLAY.togetherHint,
  Emblem: TogetherEmblem,
  players: { least: SHAPES_RULES.players.least, most: 4, mostOnPhone: 2 },
  begin: beginTogether,
  restore: restoreTogether,
  isOver: ({ stage }) => stage === 'over',
  hasPoints: ({ log }) => (log.rounds?.length ?? 0) > 0,
  logOf: ({ log }) => log,
  Screen: TogetherScreen,
};

const onTheWall: ShapesWay<{ game: ShapesVariant; wall: Wall }> = {
  id: 'wall',
  name: PLAY.wall,
  hint: PLAY.wallHint,
  Emblem: WallEmblem,
  begin: ({ deck, choices, random }) => ({ game: choices.game, wall: newWall(chosenIds(deck, choices), random) }),
  restore(stored, deck) {
    const { game, wall } = v.parse(v.object({ game: v.picklist(gamesOf(deck)), wall: WALL }), stored);
    return hasCards(deck, wall.cards) ? { game, wall } : undefined;
  },
  isOver: ({ wall }) => isWallOver(wall),
  hasPoints: ({ wall }) => hasTeamPoints(wall),
  Screen: ({ deck, choices, progress: { game, wall }, change }) => (
    <WallScreen
      wall={wall}
      change={(move) => change((now) => ({ game, wall: move(now.wall) }))}
      questionOf={(id) => questionAbout(cardWithId(deck, id), game, asDrawn(deck, choices))}
    />
  ),
};

export const screens: PlayScreens<ShapesPlayDeck, Choices> = {
  id: 'shapes',
  ways: [alone, together, onTheWall],
  Cover: ({ deck }) => <Picture deck={deck} card={deck.cards[0]} />,
  choicesFrom,
  MenuFields,
  SettingsFields,
  obstacle(deck, choices) {
    if (deck.cards.length === 0) return SHAPES_PLAY.nonePlayable;
    return chosenCards(deck, choices).length === 0 ? SHAPES_PLAY.noneChosen : undefined;
  },
};
