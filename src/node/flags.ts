import { checkedFlag, checkedFlags, type Flags, type TypedFlags } from '../engine/deck/flags.ts';
import { whole } from '../engine/formats/fields.ts';
import { GAMES } from '../games/index.ts';

export function parseFlags(typed: TypedFlags): Flags {
  return checkedFlags(typed, GAMES);
}

export function parsePort(typed: unknown): number {
  return checkedFlag('--port', whole(0, 65535), typed);
}
