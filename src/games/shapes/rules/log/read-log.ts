import * as v from 'valibot';
import { FORMAT_VERSION } from '../../../../engine/core/generator.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { fail } from '../../../../engine/core/problem.ts';
import { fold } from '../../../../engine/core/strings.ts';
import { converted, type Field, isMap, word } from '../../../../engine/formats/fields.ts';
import { READING, WANTED } from '../../../../engine/formats/words.ts';
import type { DeckLanguages } from '../../../../engine/language/language.ts';
import { findNamed } from '../../../../engine/language/named.ts';
import { quotable, suggestion, unknownValue } from '../../../../engine/language/suggest.ts';
import {
  count,
  listOf,
  logKeys,
  orNothing,
  roundOfOneKind,
  text,
  valueAtKey,
} from '../../../../engine/score/log-fields.ts';
import type { LogFile } from '../../../../engine/score/log-file.ts';
import { LOG_KEYS, PlayerNames } from '../../../../engine/score/read-log.ts';
import { COLOURS, COMBINATIONS, FEATURES, SHAPES } from '../features.ts';
import { type Pile, SHAPES_RULES } from '../games.ts';
import { Names } from '../names.ts';
import {
  type CalledRound,
  NO_CARDS,
  type PickedRound,
  type SavedAnswers,
  type ScoringDeck,
  type ShapesLog,
  type ShapesRound,
  type ShapesVariant,
} from './log.ts';
import { colourIds, namesIn, namesOfDeck } from './names.ts';
import { SHAPES_LOG } from './words.ts';

const pile: Field<Pile> = logKeys({ pictures: count(0), choices: v.optional(count(0), 0) });

/**
 * Reads and checks a log. In the result, choices are given by their ids, and each round with picks has its card's
 * answers.
 */
export function readShapesLog(log: LogFile, game: ShapesVariant, deck: ScoringDeck = NO_CARDS): ShapesLog {
  log.requireOnly([...LOG_KEYS, 'boxSize', 'colours', 'categories', 'final']);
  const colours = coloursIn(log, deck);
  const names = namesIn({ colours }, deck);
  const roster = new PlayerNames(log, { ...SHAPES_RULES.players, ...(log.has('final') && { least: 1 }) });
  const choice = choiceField(new Names(names.colours, log.languages));
  const { category, onTable } = categoriesIn(log, deck);
  const round = roundOfOneKind<ShapesRound>(
    {
      picks: pickedRound(roster, game === 'category' ? category : choice, names, cardField(deck, names, log.languages)),
      winners: calledRound(roster, choice),
    },
    ['card', 'answers', 'second', 'secondChoice'],
  );
  return {
    version: FORMAT_VERSION,
    game,
    players: roster.players,
    boxSize: log.readIfGiven('boxSize', count(1)) ?? Math.max(1, deck.cards.filter(({ answers }) => answers).length),
    colours,
    categories: game === 'category' ? onTable : undefined,
    rounds: log.readIfGiven('rounds', listOf(round)) ?? [],
    final: log.readIfGiven('final', roster.each(pile)),
  };
}

/** The game's colour ids: those that the log lists, or else those of its first saved answers, or else the deck's. */
function coloursIn(log: LogFile, deck: ScoringDeck): readonly string[] | undefined {
  const rounds = log.readIfGiven('rounds', listOf(v.unknown())) ?? [];
  const points = rounds.map((round) => valueAtKey(valueAtKey(round, 'answers'), 'points')).find(isMap);
  const listed = log.readIfGiven('colours', listOf(text));
  const ids = listed ?? Object.keys(points ?? {}).filter((key) => !SHAPES.some((shape) => shape === fold(key)));
  const foldedIds = new Set(ids.map(fold));
  if (ids.length !== COLOURS.length || foldedIds.size !== ids.length) {
    if (!listed) return colourIds(deck);
    const wanted = WANTED.items({ count: COLOURS.length });
    log.refuse(['colours'], READING.wrongValue({ key: 'colours', value: quotable(listed), wanted }));
  }
  const same = (known: readonly string[] = COLOURS): boolean => known.every((id) => foldedIds.has(fold(id)));
  return same() ? undefined : same(colourIds(deck)) ? colourIds(deck) : ids;
}

function choiceField(names: Names): Field<string> {
  return converted(text, (typed) => names.id(names.choice(typed) ?? fail('schema', names.unknownChoice(typed))));
}

/**
 * The ids of the categories on the table, and the field that reads a picked category. Reading a pick may add to
 * `onTable`.
 */
function categoriesIn(log: LogFile, deck: ScoringDeck): { category: Field<string>; onTable: readonly string[] } {
  const listed = log.readIfGiven('categories', listOf(text));
  const onTable = listed ?? deck.categories.map(({ id }) => id);
  const known = [...deck.categories, ...(deck.otherCategories ?? [])];
  const named = listed?.map((id) => known.find((each) => each.id === id) ?? { id }) ?? known;
  const category = converted(text, (typed) => {
    const id = findNamed(named, typed, log.languages)[0]?.id;
    if (id !== undefined && onTable.includes(id)) return id;
    if (id === undefined || onTable.length >= COMBINATIONS.length)
      fail('schema', unknownValue('category', typed, onTable));
    // If a log does not list its categories, its choice cards may have been filled up with built-in ones, so accept
    // those too.
    onTable.push(id);
    return id;
  });
  return { category, onTable };
}

function calledRound(roster: PlayerNames, choice: Field<string>): Field<CalledRound> {
  const written = logKeys({
    card: v.optional(text),
    winners: roster.names,
    second: v.optional(roster.names),
    secondChoice: v.optional(choice),
  });
  return converted(written, ({ card, winners, second = [], secondChoice }) => ({
    card,
    winners,
    // Several players in second place are a tie, in which nobody keeps a card.
    second: second.length === 1 ? second[0] : undefined,
    secondChoice,
  }));
}

type PlayedCard = Pick<PickedRound, 'card' | 'answers'>;

/** A round that has not saved its card's answers takes them from the deck. */
function pickedRound(
  roster: PlayerNames,
  pick: Field<string>,
  names: Names,
  cardOfDeck: Field<PlayedCard>,
): Field<PickedRound> {
  const picks = roster.each(orNothing(pick));
  const saved = logKeys({ card: text, answers: answersField(names), picks });
  const lookedUp = converted(logKeys({ card: cardOfDeck, picks }), (round) => ({ ...round.card, picks: round.picks }));
  return v.lazy((round) => (valueAtKey(round, 'answers') === undefined ? lookedUp : saved));
}

function cardField(deck: ScoringDeck, names: Names, languages: DeckLanguages): Field<PlayedCard> {
  return converted(text, (typed) => {
    const [found] = findNamed(deck.cards, typed, languages);
    if (!found) {
      const ids = deck.cards.map(({ id }) => id);
      fail('impossible', SHAPES_LOG.unknownCard({ card: quotable(typed), hint: suggestion(typed, ids) }));
    }
    const { id: card, answers } = found;
    if (names !== namesOfDeck(deck)) fail('impossible', SHAPES_LOG.otherColours({ card }));
    return { card, answers: answers ?? fail('impossible', SHAPES_LOG.unplayable({ card })) };
  });
}

function answersField(names: Names): Field<SavedAnswers> {
  const combination = word(COMBINATIONS.map(names.id));
  const points = logKeys(recordOf(FEATURES.map(names.id), () => count(0)));
  return logKeys({ category: text, points, missing: combination, unique: combination });
}
