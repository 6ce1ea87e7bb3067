import { EMOTIONS_RULES, LEVELS, PATHS } from '../../games/emotions/rules/board.ts';
import { LETTERS, LEVEL_NAMES } from '../../games/emotions/words.ts';
import { parseChoice, unknownChoice } from '../../games/shapes/rules/choices.ts';
import { type Choice, COMBINATIONS, FEATURES } from '../../games/shapes/rules/features.ts';
import { SHAPES_RULES } from '../../games/shapes/rules/games.ts';
import { FORMAT_VERSION } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { recordOf } from '../core/list.ts';
import { fold } from '../core/strings.ts';
import { READING, WANTED } from '../formats/words.ts';
import type { Text } from '../language/language.ts';
import { oneOf } from '../language/messages.ts';
import { findNamed, type Named } from '../language/named.ts';
import { quotable, suggestion } from '../language/suggest.ts';
import {
  type ByPlayer,
  type EmotionsLog,
  type EmotionsRound,
  type GameLog,
  type SavedAnswers,
  SHAPES_GAMES,
  type ShapesGame,
  type ShapesLog,
  type ShapesRound,
} from './log.ts';
import { type Locator, Value } from './value.ts';
import { FOULS, GAME_NAMES, LOG } from './words.ts';

/** The cards that a log's rounds are looked up in, where it has not saved their answers. */
export interface ScoringDeck {
  /** A card that is not playable has no answers. */
  readonly cards: readonly (Named & { readonly answers?: SavedAnswers })[];
  /** Those on the choice cards. */
  readonly categories: readonly Named[];
}

const COMMON = ['$schema', 'version', 'generator', 'date', 'game', 'players', 'rounds'] as const;

/**
 * Checks the form of a log, and gives it tidy and complete: names as in `players`, choices as output spells them, and
 * each card's answers saved in its round. Whether the game could have gone that way is for its rules to say.
 */
export function readLog(raw: unknown, deck: ScoringDeck, locate: Locator = () => ({})): GameLog {
  const log = new Value(raw, [], locate);
  if (!log.isMap) log.refuse(LOG.notALog());
  const version = log.field('version');
  if (Number(quotable(version.raw)) > FORMAT_VERSION)
    version.refuse(READING.laterVersion({ version: Number(version.raw), known: FORMAT_VERSION }), 'version');
  version.maybe((value) => value.whole(1));
  if (!log.field('players').given) log.refuse(LOG.notALog());
  const rounds = log.field('rounds');
  if (Array.isArray(rounds.raw) && rounds.raw.length > LIMITS.rounds)
    rounds.refuse(LOG.tooLong({ most: LIMITS.rounds }), 'limit');
  const game = log.field('game').word([...SHAPES_GAMES, 'emotions'], GAME_NAMES);
  return game === 'emotions' ? emotionsLog(log) : shapesLog(log, game, deck);
}

/** Reads players' names. One that differs from a player's only in case or accents is that player's. */
class Table {
  readonly players: readonly string[];

  constructor(list: Value, { least, most }: { least: number; most: number }) {
    const items = list.items();
    if (items.length < least || items.length > most) list.refuse(LOG.players({ least, most, count: items.length }));
    this.players = items.map((item) => item.text());
    const again = this.players.findIndex((name, seat) => this.players.indexOf(name) < seat);
    items[again]?.refuse(FOULS['named-twice']({ player: quotable(this.players[again]) }));
  }

  private known(typed: string): string {
    const alike = this.players.filter((player) => fold(player) === fold(typed));
    return alike.length === 1 ? (alike[0] as string) : typed.normalize('NFC').trim();
  }

  readonly name = (value: Value): string => this.known(value.text());

  readonly names = (value: Value): string[] => (typeof value.raw === 'string' ? [value] : value.items()).map(this.name);

  /** A player for whom `read` gives nothing is left out. */
  each<T>(map: Value, read: (value: Value) => T | undefined): ByPlayer<T> {
    const found = new Map<string, T>();
    for (const [typed, value] of map.given ? map.entries() : []) {
      const player = this.known(typed);
      if (found.has(player)) value.refuse(FOULS['named-twice']({ player: quotable(player) }));
      const result = read(value);
      if (result !== undefined) found.set(player, result);
    }
    return Object.fromEntries(found);
  }
}

/** The one of `kinds` that a round has. */
function kindOf<Kind extends string>(round: Value, fields: Record<Kind, Value>, kinds: readonly Kind[]): Kind {
  const [kind, other] = kinds.filter((each) => fields[each].given && fields[each].raw !== false);
  return kind && !other ? kind : round.refuse(LOG.oneKind({ keys: oneOf(kinds) }));
}

function shapesLog(log: Value, game: ShapesGame, deck: ScoringDeck): ShapesLog {
  const { players, rounds, boxSize, categories, final } = log.fields(...COMMON, 'boxSize', 'categories', 'final');
  const table = new Table(players, { ...SHAPES_RULES.players, ...(final.given && { least: 1 }) });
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
    players: table.players,
    boxSize:
      boxSize.maybe((value) => value.whole(1)) ?? Math.max(1, deck.cards.filter(({ answers }) => answers).length),
    categories: game === 'category' ? onTable : undefined,
    rounds: rounds.maybe((list) => list.items().map((round) => shapesRound(round, table, pick, deck))) ?? [],
    final: final.maybe((piles) =>
      table.each(piles, (pile) => {
        const { pictures, choices } = pile.fields('pictures', 'choices');
        return { pictures: pictures.whole(0), choices: choices.maybe((value) => value.whole(0)) ?? 0 };
      }),
    ),
  };
}

function choice(value: Value): Choice {
  return parseChoice(value.text()) ?? value.refuse(unknownChoice(value.text()));
}

function shapesRound(round: Value, table: Table, pick: (value: Value) => string, deck: ScoringDeck): ShapesRound {
  const fields = round.fields('card', 'picks', 'answers', 'winners', 'second', 'secondChoice');
  if (kindOf(round, fields, ['picks', 'winners']) === 'winners') {
    const { card, winners, second, secondChoice } = round.fields('card', 'winners', 'second', 'secondChoice');
    const seconds = second.maybe(table.names) ?? [];
    // Several seconds are a tie, in which nobody keeps a card.
    return {
      card: card.maybe((value) => value.text()),
      winners: table.names(winners),
      second: seconds.length === 1 ? seconds[0] : undefined,
      secondChoice: secondChoice.maybe(choice),
    };
  }
  const { card, picks, answers } = round.fields('card', 'picks', 'answers');
  const saved = answers.maybe(savedAnswers);
  return {
    ...(saved ? { card: card.text(), answers: saved } : lookUp(card, deck)),
    picks: table.each(picks, (value) => value.maybe(pick)),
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
    findNamed(cards, typed)[0] ?? card.refuse(LOG.unknownCard({ card: quotable(typed), hint: hint() }), 'impossible');
  return { card: found.id, answers: found.answers ?? card.refuse(LOG.unplayable({ card: found.id }), 'impossible') };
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

function emotionsLog(log: Value): EmotionsLog {
  const { players, rounds, level, long, paths, opening, start, marker } = log.fields(
    ...COMMON,
    'level',
    'long',
    'paths',
    'opening',
    'start',
    'marker',
  );
  const table = new Table(players, EMOTIONS_RULES.players);
  if (opening.given && start.given) start.refuse(LOG.bothStarts());
  if (marker.given && !start.given) start.wrong(WANTED.keys);
  return {
    version: FORMAT_VERSION,
    game: 'emotions',
    level: level.maybe((value) => value.word(LEVELS, LEVEL_NAMES)) ?? 'enthusiast',
    long: long.maybe((value) => value.truth()) ?? false,
    players: table.players,
    paths: table.each(paths, (path) => path.maybe((value) => value.word(PATHS))),
    opening: opening.maybe((value) => {
      const { votes, lead } = value.fields('votes', 'lead');
      return { votes: table.each(votes, (vote) => vote.maybe(table.name)), lead: lead.maybe(table.name) };
    }),
    start: start.maybe((value) => {
      const fields = value.fields('lead', 'positions', 'marker', 'letters');
      return {
        lead: fields.lead.maybe(table.name) ?? (table.players[0] as string),
        positions: table.each(fields.positions, (position) => (position.given ? position.whole(0) : null)),
        marker: fields.marker.maybe(table.name) ?? marker.maybe(table.name),
        letters: fields.letters.maybe((letters) =>
          table.each(letters, (letter) =>
            letter.word(['P', 'K'] as const, { P: LETTERS['letter-p'], K: LETTERS['letter-k'] }),
          ),
        ),
      };
    }),
    rounds: rounds.maybe((list) => list.items().map((round) => emotionsRound(round, table))) ?? [],
  };
}

function emotionsRound(round: Value, table: Table): EmotionsRound {
  const kinds = ['votes', 'miniGame', 'correct', 'slip'] as const;
  const fields = round.fields(...kinds);
  switch (kindOf(round, fields, kinds)) {
    case 'votes':
      return { votes: table.each(fields.votes, (vote) => vote.maybe(table.name)) };
    case 'miniGame':
      return { miniGame: fields.miniGame.truth() as true };
    case 'correct':
      return { correct: table.names(fields.correct) };
    case 'slip':
      return { slip: table.name(fields.slip) };
  }
}
