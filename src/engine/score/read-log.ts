import * as v from 'valibot';
import { LIMITS } from '../core/limits.ts';
import { fail } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import { converted, type Field, isMap, tidied, wants } from '../formats/fields.ts';
import { requireKnownVersion } from '../formats/validate.ts';
import { WANTED } from '../formats/words.ts';
import type { DeckLanguages } from '../language/language.ts';
import { quotable } from '../language/suggest.ts';
import type { ByPlayer, GameLog } from './log.ts';
import { count, idOrName, listOf, text } from './log-fields.ts';
import { type Locator, LogFile } from './log-file.ts';
import type { Referee } from './scoring.ts';
import { IMPOSSIBLE, LOG } from './words.ts';

/** The keys that a log of any game may have. */
export const LOG_KEYS = ['$schema', 'version', 'generator', 'date', 'game', 'players', 'rounds'] as const;

/**
 * Checks the keys that all logs share, and finds the game that the log belongs to. Call the result's `read` to check
 * the rest, once that game's cards are loaded.
 */
export function openLog<Owner extends { readonly referee: Referee }>(
  raw: unknown,
  owners: readonly Owner[],
  languages: DeckLanguages = [],
  locate: Locator = () => ({}),
): { owner: Owner; read(cards?: unknown): GameLog } {
  const log = new LogFile(raw, languages, locate);
  log.requireFewValues();
  requireKnownVersion({ value: { version: log.peek('version') }, placeOf: locate });
  log.readIfGiven('version', count(1));
  if (!log.has('players')) log.refuse([], LOG.notALog());
  const rounds = log.peek('rounds');
  if (Array.isArray(rounds) && rounds.length > LIMITS.rounds)
    log.refuse(['rounds'], LOG.tooLong({ most: LIMITS.rounds }), 'limit');
  const names = Object.fromEntries(owners.flatMap(({ referee }) => Object.entries(referee.variants)));
  const variant = log.read('game', idOrName(names, languages));
  const owner = ownerOf(variant, owners);
  return { owner, read: (cards) => owner.referee.read(log, variant, cards) };
}

/** Of the games' scorings or screens, the one that has this variant. */
export function ownerOf<Owner extends { readonly referee: Referee }>(variant: string, owners: readonly Owner[]): Owner {
  return owners.find(({ referee }) => Object.hasOwn(referee.variants, variant)) as Owner;
}

/** A log's players, and the fields that name them. A name that differs from a player's only in case or accents is that player's. */
export class PlayerNames {
  readonly players: readonly string[];
  readonly name: Field<string> = converted(text, (typed) => this.known(typed));
  /** A list of names, or a single one. */
  readonly names: Field<string[]> = tidied((typed) => (typeof typed === 'string' ? [typed] : typed), listOf(this.name));

  constructor(log: LogFile, { least, most }: { least: number; most: number }) {
    const players = log.read('players', listOf(text));
    if (players.length < least || players.length > most)
      log.refuse(['players'], LOG.players({ least, most, count: players.length }));
    const again = players.findIndex((name, seat) => players.indexOf(name) < seat);
    if (again >= 0) log.refuse(['players', again], IMPOSSIBLE['named-twice']({ player: quotable(players[again]) }));
    this.players = players;
  }

  private known(typed: string): string {
    const alike = this.players.filter((player) => fold(player) === fold(typed));
    return alike.length === 1 ? (alike[0] as string) : typed.normalize('NFC').trim();
  }

  /** A value for each of some players. A player for whom `field` gives undefined is left out. */
  each<T>(field: Field<T | undefined>): Field<ByPlayer<T>> {
    // valibot's record would pass over a player called `constructor`, so the entries are checked as a Map.
    const entries = tidied<Map<string, T | undefined>>(
      (typed) => (isMap(typed) ? new Map(Object.entries(typed)) : typed),
      v.map(v.string(), field, wants(WANTED.keys)),
    );
    return converted(entries, (given) => {
      const found = new Map<string, T>();
      for (const [typed, value] of given) {
        const player = this.known(typed);
        if (found.has(player)) fail('schema', IMPOSSIBLE['named-twice']({ player: quotable(player) }));
        if (value !== undefined) found.set(player, value);
      }
      return Object.fromEntries(found);
    });
  }
}
