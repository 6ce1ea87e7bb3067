import { checkedFlags, type Flags, type TypedFlags } from '../engine/deck/flags.ts';
import { GAMES } from '../games/index.ts';

export function parseFlags(typed: TypedFlags): Flags {
  return checkedFlags(typed, GAMES);
}
