import { FORMAT_VERSION } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { fold } from '../core/strings.ts';
import { READING } from '../formats/words.ts';
import type { DeckLanguages } from '../language/language.ts';
import { oneOf } from '../language/messages.ts';
import { quotable } from '../language/suggest.ts';
import type { ByPlayer, GameLog } from './log.ts';
import type { Referee } from './scoring.ts';
import { type Locator, Value } from './value.ts';
import { IMPOSSIBLE, LOG } from './words.ts';

/** The keys that a log of any game may have. */
export const LOG_KEYS = ['$schema', 'version', 'generator', 'date', 'game', 'players', 'rounds'] as const;

/** Checks what all logs share, and finds whose game it is. `read` does the rest, once that game's cards are at hand. */
export function openLog<Owner extends { readonly referee: Referee }>(
  raw: unknown,
  owners: readonly Owner[],
  languages: DeckLanguages = [],
  locate: Locator = () => ({}),
): { owner: Owner; read(cards?: unknown): GameLog } {
  const log = new Value(raw, [], locate, languages);
  if (!log.isMap) log.refuse(LOG.notALog());
  const version = log.field('version');
  if (Number(quotable(version.raw)) > FORMAT_VERSION)
    version.refuse(READING.laterVersion({ version: Number(version.raw), known: FORMAT_VERSION }), 'version');
  version.maybe((value) => value.whole(1));
  if (!log.field('players').given) log.refuse(LOG.notALog());
  const rounds = log.field('rounds');
  if (Array.isArray(rounds.raw) && rounds.raw.length > LIMITS.rounds)
    rounds.refuse(LOG.tooLong({ most: LIMITS.rounds }), 'limit');
  const names = Object.fromEntries(owners.flatMap(({ referee }) => Object.entries(referee.variants)));
  const variant = log.field('game').word(Object.keys(names), names);
  const owner = ownerOf(variant, owners);
  return { owner, read: (cards) => owner.referee.read(log, variant, cards) };
}

/** Of the games' scorings or screens, the one that has this variant. */
export function ownerOf<Owner extends { readonly referee: Referee }>(variant: string, owners: readonly Owner[]): Owner {
  return owners.find(({ referee }) => Object.hasOwn(referee.variants, variant)) as Owner;
}

/** Reads players' names. One that differs from a player's only in case or accents is that player's. */
export class PlayerNames {
  readonly players: readonly string[];

  constructor(list: Value, { least, most }: { least: number; most: number }) {
    const items = list.items();
    if (items.length < least || items.length > most) list.refuse(LOG.players({ least, most, count: items.length }));
    this.players = items.map((item) => item.text());
    const again = this.players.findIndex((name, seat) => this.players.indexOf(name) < seat);
    items[again]?.refuse(IMPOSSIBLE['named-twice']({ player: quotable(this.players[again]) }));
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
      if (found.has(player)) value.refuse(IMPOSSIBLE['named-twice']({ player: quotable(player) }));
      const result = read(value);
      if (result !== undefined) found.set(player, result);
    }
    return Object.fromEntries(found);
  }
}

/** The one of `kinds` that a round has. */
export function onlyKind<Kind extends string>(round: Value, fields: Record<Kind, Value>, kinds: readonly Kind[]): Kind {
  const [kind, other] = kinds.filter((each) => fields[each].given && fields[each].raw !== false);
  return kind && !other ? kind : round.refuse(LOG.oneKind({ keys: oneOf(kinds) }));
}
