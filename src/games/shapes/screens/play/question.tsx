import type { Text } from '../../../../engine/language/language.ts';
import { joined } from '../../../../engine/language/messages.ts';
import { NO_PICK, type Question } from '../../../../ui/play/question.ts';
import { nameOf } from '../../../../ui/score/components.tsx';
import type { PlayCard, ShapesPlayDeck } from '../../report/play-deck.ts';
import { combine } from '../../rules/features.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { namesOfDeck } from '../../rules/log/names.ts';
import { Picture, shapesOn } from '../picture.tsx';
import { optionOf, Points } from './art.tsx';
import { columnsFor, picksOf, pointsFor, rightPicks } from './cards.ts';
import { ProvingCard } from './proof/card.tsx';
import { Scene } from './scene.tsx';
import { PROOFS, QUESTIONS } from './words.ts';

/** What a game asks about a card, when the choice cards on the `table` are to be had. */
export function questionAbout(
  card: PlayCard,
  game: ShapesVariant,
  deck: ShapesPlayDeck,
  table: readonly string[] = picksOf(game, deck),
): Question {
  const picks = picksOf(game, deck);
  const right = rightPicks(game, card, deck, table);
  const nameOfPick = (pick: string): Text => optionOf({ game, deck, pick }).name;
  const pointsOf = (pick: string): number => pointsFor(pick, card, deck);
  const countOf = (pick: string): number =>
    shapesOn(card).filter(({ colour, figure }) => namesOfDeck(deck).id(combine(colour, figure.kind)) === pick).length;

  function answerIs(answer: string): Text {
    const choice = nameOfPick(answer);
    if (game === 'perception') return PROOFS.perception({ choice, points: pointsOf(answer) });
    return game === 'category' ? PROOFS.category({ card: nameOf(card), choice }) : PROOFS[game]({ choice });
  }

  function whyNot(pick: string): Text | undefined {
    if (game === 'perception') return PROOFS.fewerPoints({ points: pointsOf(pick) });
    return game === 'category' ? undefined : PROOFS.otherCount({ choice: nameOfPick(pick), count: countOf(pick) });
  }

  return {
    sign: <Scene game={game} deck={deck} card={card} />,
    words: QUESTIONS[game],
    columns: columnsFor(picks),
    options: picks.map((pick) => ({
      ...optionOf({ game, deck, pick }),
      isRight: right.includes(pick),
      afterwards:
        game === 'perception'
          ? { badge: <Points points={pointsOf(pick)} />, words: PROOFS.points({ points: pointsOf(pick) }) }
          : undefined,
    })),
    card: (props) => (
      <ProvingCard
        {...props}
        game={game}
        deck={deck}
        card={card}
        answer={right.find((each) => each === props.pick) ?? right[0]}
      />
    ),
    thumbnail: () => <Picture card={card} deck={deck} />,
    explanation: (pick) =>
      right.includes(pick) ? answerIs(pick) : joined(' ', [answerIs(right[0]), pick !== NO_PICK && whyNot(pick)]),
  };
}
