/** A player's name may be `__proto__`: build these maps with Object.fromEntries, and read them with Object.entries. */
export type ByPlayer<T> = Readonly<Record<string, T>>;

/** What every game's log has, as it is saved. The state of a game is always the replay of its log. */
export interface GameLog<Round extends object = object> {
  readonly version: number;
  /** One of its referee's `variants`. */
  readonly game: string;
  /** Clockwise. */
  readonly players: readonly string[];
  readonly rounds: readonly Round[];
}
