import { FORMAT_VERSION } from '../../../../engine/core/generator.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { fold } from '../../../../engine/core/strings.ts';
import { WANTED } from '../../../../engine/formats/words.ts';
import { findNamed } from '../../../../engine/language/named.ts';
import { quotable, suggestion } from '../../../../engine/language/suggest.ts';
import { LOG_KEYS, onlyKind, PlayerNames } from '../../../../engine/score/read-log.ts';
import type { Value } from '../../../../engine/score/value.ts';
import { COLOURS, COMBINATIONS, FEATURES, SHAPES } from '../features.ts';
import { SHAPES_RULES } from '../games.ts';
import { Names } from '../names.ts';
import {
  NO_CARDS,
  type SavedAnswers,
  type ScoringDeck,
  type ShapesLog,
  type ShapesRound,
  type ShapesVariant,
} from './log.ts';
import { colourIds, namesIn, namesOfDeck } from './names.ts';
import { SHAPES_LOG } from './words.ts';

/** Choices come out as output spells them, and each round holds its card's answers. */
export function readShapesLog(log: Value, game: ShapesVariant, deck: ScoringDeck = NO_CARDS): ShapesLog {
  const fields = log.fields(...LOG_KEYS, 'boxSize', 'colours', 'categories', 'final');
  const { players, rounds, boxSize, categories, final } = fields;
  const colours = coloursIn(fields.colours, rounds, deck);
  const names = namesIn({ colours }, deck);
  const typedNames = new Names(names.colours, log.languages);
  const choice = (value: Value): string =>
    names.id(typedNames.choice(value.text()) ?? value.refuse(names.unknownChoice(value.text())));
  const roster = new PlayerNames(players, { ...SHAPES_RULES.players, ...(final.given && { least: 1 }) });
  const onTable =
    categories.maybe((list) => list.items().map((item) => item.text())) ?? deck.categories.map(({ id }) => id);
  const known = [...deck.categories, ...(deck.otherCategories ?? [])];
  const named = categories.given ? onTable.map((id) => known.find((each) => each.id === id) ?? { id }) : known;
  const category = (value: Value): string => {
    const id = findNamed(named, value.text(), log.languages)[0]?.id ?? value.unknown(onTable);
    if (onTable.includes(id)) return id;
    // A log that does not list its categories may be from cards that were filled up with built-in ones.
    if (onTable.length >= COMBINATIONS.length) value.unknown(onTable);
    onTable.push(id);
    return id;
  };
  const reading = { roster, names, deck, choice, pick: game === 'category' ? category : choice };
  return {
    version: FORMAT_VERSION,
    game,
    players: roster.players,
    boxSize:
      boxSize.maybe((value) => value.whole(1)) ?? Math.max(1, deck.cards.filter(({ answers }) => answers).length),
    colours,
    categories: game === 'category' ? onTable : undefined,
    rounds: rounds.maybe((list) => list.items().map((round) => shapesRound(round, reading))) ?? [],
    final: final.maybe((piles) =>
      roster.each(piles, (pile) => {
        const { pictures, choices } = pile.fields('pictures', 'choices');
        return { pictures: pictures.whole(0), choices: choices.maybe((value) => value.whole(0)) ?? 0 };
      }),
    ),
  };
}

interface Reading {
  readonly roster: PlayerNames;
  readonly names: Names;
  readonly deck: ScoringDeck;
  pick(value: Value): string;
  choice(value: Value): string;
}

/** Those that the log lists, or else those of its first saved answers, or else the deck's. */
function coloursIn(listed: Value, rounds: Value, deck: ScoringDeck): readonly string[] | undefined {
  const inside = (value: Value | undefined, key: string): Value | undefined =>
    value?.isMap ? value.field(key) : undefined;
  const points = rounds
    .maybe((list) => list.items())
    ?.map((round) => inside(inside(round, 'answers'), 'points'))
    .find((value) => value?.isMap);
  const ids =
    listed.maybe((list) => list.items().map((item) => item.text())) ??
    points?.entries().flatMap(([key]) => (SHAPES.some((shape) => shape === fold(key)) ? [] : key));
  const spelt = new Set(ids?.map(fold));
  if (!ids || ids.length !== COLOURS.length || spelt.size !== ids.length)
    return listed.given ? listed.wrong(WANTED.items({ count: COLOURS.length })) : colourIds(deck);
  const same = (known: readonly string[] = COLOURS): boolean => known.every((id) => spelt.has(fold(id)));
  return same() ? undefined : same(colourIds(deck)) ? colourIds(deck) : ids;
}

function shapesRound(round: Value, { roster, names, pick, choice, deck }: Reading): ShapesRound {
  const fields = round.fields('card', 'picks', 'answers', 'winners', 'second', 'secondChoice');
  if (onlyKind(round, fields, ['picks', 'winners']) === 'winners') {
    const { card, winners, second, secondChoice } = round.fields('card', 'winners', 'second', 'secondChoice');
    const seconds = second.maybe(roster.names) ?? [];
    // Several seconds are a tie, in which nobody keeps a card.
    return {
      card: card.maybe((value) => value.text()),
      winners: roster.names(winners),
      second: seconds.length === 1 ? seconds[0] : undefined,
      secondChoice: secondChoice.maybe(choice),
    };
  }
  const { card, picks, answers } = round.fields('card', 'picks', 'answers');
  const saved = answers.maybe((value) => savedAnswers(value, names));
  return {
    ...(saved ? { card: card.text(), answers: saved } : lookUp(card, deck, names)),
    picks: roster.each(picks, (value) => value.maybe(pick)),
  };
}

function lookUp(card: Value, deck: ScoringDeck, names: Names): { card: string; answers: SavedAnswers } {
  const { cards } = deck;
  const typed = card.text();
  const ids = (): string[] => cards.map(({ id }) => id);
  const found =
    findNamed(cards, typed, card.languages)[0] ??
    card.refuse(SHAPES_LOG.unknownCard({ card: quotable(typed), hint: suggestion(typed, ids()) }), 'impossible');
  if (names !== namesOfDeck(deck)) card.refuse(SHAPES_LOG.otherColours({ card: found.id }), 'impossible');
  return {
    card: found.id,
    answers: found.answers ?? card.refuse(SHAPES_LOG.unplayable({ card: found.id }), 'impossible'),
  };
}

function savedAnswers(answers: Value, names: Names): SavedAnswers {
  const { category, points, missing, unique } = answers.fields('category', 'points', 'missing', 'unique');
  const ids = FEATURES.map(names.id);
  const scale = points.fields(...ids);
  return {
    category: category.text(),
    points: recordOf(ids, (id) => (scale[id] as Value).whole(0)),
    missing: missing.word(COMBINATIONS.map(names.id)),
    unique: unique.word(COMBINATIONS.map(names.id)),
  };
}
