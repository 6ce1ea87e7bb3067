import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { recordOf } from '../../../engine/core/list.ts';
import type { Text } from '../../../engine/language/language.ts';
import { findNamed } from '../../../engine/language/named.ts';
import { quotable, suggestion } from '../../../engine/language/suggest.ts';
import { LOG_KEYS, onlyKind, PlayerNames } from '../../../engine/score/read-log.ts';
import type { Value } from '../../../engine/score/value.ts';
import { parseChoice, unknownChoice } from '../rules/choices.ts';
import type { Choice } from '../rules/features.ts';
import { COMBINATIONS, FEATURES } from '../rules/features.ts';
import { SHAPES_RULES } from '../rules/games.ts';
import type { SavedAnswers, ScoringDeck, ShapesLog, ShapesRound, ShapesVariant } from './log.ts';
import { NO_CARDS } from './log.ts';
import { SHAPES_LOG } from './words.ts';
/** Choices come out as output spells them, and each round holds its card's answers. */
export function readShapesLog(log: Value, game: ShapesVariant, deck: ScoringDeck = NO_CARDS): ShapesLog {
  const { players, rounds, boxSize, categories, final } = log.fields(...LOG_KEYS, 'boxSize', 'categories', 'final');
  const names = new PlayerNames(players, { ...SHAPES_RULES.players, ...(final.given && { least: 1 }) });
  const onTable =
    categories.maybe((list) => list.items().map((item) => item.text())) ?? deck.categories.map(({ id }) => id);
  const named = onTable.map((id) => ({ id, name: deck.categories.find((category) => category.id === id)?.name }));
  const pick =
    game === 'category'
      ? (value: Value): string => findNamed(named, value.text())[0]?.id ?? value.unknown(onTable)
      : choice;
  return {
    version: FORMAT_VERSION,
    game,
    players: names.players,
    boxSize:
      boxSize.maybe((value) => value.whole(1)) ?? Math.max(1, deck.cards.filter(({ answers }) => answers).length),
    categories: game === 'category' ? onTable : undefined,
    rounds: rounds.maybe((list) => list.items().map((round) => shapesRound(round, names, pick, deck))) ?? [],
    final: final.maybe((piles) =>
      names.each(piles, (pile) => {
        const { pictures, choices } = pile.fields('pictures', 'choices');
        return { pictures: pictures.whole(0), choices: choices.maybe((value) => value.whole(0)) ?? 0 };
      }),
    ),
  };
}

function choice(value: Value): Choice {
  return parseChoice(value.text()) ?? value.refuse(unknownChoice(value.text()));
}

function shapesRound(round: Value, names: PlayerNames, pick: (value: Value) => string, deck: ScoringDeck): ShapesRound {
  const fields = round.fields('card', 'picks', 'answers', 'winners', 'second', 'secondChoice');
  if (onlyKind(round, fields, ['picks', 'winners']) === 'winners') {
    const { card, winners, second, secondChoice } = round.fields('card', 'winners', 'second', 'secondChoice');
    const seconds = second.maybe(names.names) ?? [];
    // Several seconds are a tie, in which nobody keeps a card.
    return {
      card: card.maybe((value) => value.text()),
      winners: names.names(winners),
      second: seconds.length === 1 ? seconds[0] : undefined,
      secondChoice: secondChoice.maybe(choice),
    };
  }
  const { card, picks, answers } = round.fields('card', 'picks', 'answers');
  const saved = answers.maybe(savedAnswers);
  return {
    ...(saved ? { card: card.text(), answers: saved } : lookUp(card, deck)),
    picks: names.each(picks, (value) => value.maybe(pick)),
  };
}

function lookUp(card: Value, { cards }: ScoringDeck): { card: string; answers: SavedAnswers } {
  const typed = card.text();
  const hint = (): Text =>
    suggestion(
      typed,
      cards.map(({ id }) => id),
    );
  const found =
    findNamed(cards, typed)[0] ??
    card.refuse(SHAPES_LOG.unknownCard({ card: quotable(typed), hint: hint() }), 'impossible');
  return {
    card: found.id,
    answers: found.answers ?? card.refuse(SHAPES_LOG.unplayable({ card: found.id }), 'impossible'),
  };
}

function savedAnswers(answers: Value): SavedAnswers {
  const { category, points, missing, unique } = answers.fields('category', 'points', 'missing', 'unique');
  const scale = points.fields(...FEATURES);
  return {
    category: category.text(),
    points: recordOf(FEATURES, (feature) => scale[feature].whole(0)),
    missing: missing.word(COMBINATIONS),
    unique: unique.word(COMBINATIONS),
  };
}
