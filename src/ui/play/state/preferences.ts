import * as v from 'valibot';
import { unlessThrown } from '../../../engine/core/problem.ts';
import { read, write } from '../../score/state/storage.ts';

const KEY = 'shapedeck.play-preferences';

/** The time limits that an adult may set, in seconds. With 0 there is none. */
export const TIME_LIMITS = [0, 30, 15, 8] as const;

const PREFERENCES = v.object({
  sound: v.fallback(v.boolean(), false),
  seconds: v.fallback(v.picklist(TIME_LIMITS), 0),
  /** The key of the deck that was chosen last. */
  deck: v.fallback(v.string(), ''),
  /** What was chosen in the menu, by the key of each deck. */
  choices: v.fallback(v.record(v.string(), v.unknown()), {}),
});

export type Preferences = v.InferOutput<typeof PREFERENCES>;

export function readPreferences(): Preferences {
  return v.parse(PREFERENCES, { ...unlessThrown(() => JSON.parse(read(KEY) ?? '')) });
}

export function writePreferences(changed: Partial<Preferences>): void {
  write(KEY, JSON.stringify({ ...readPreferences(), ...changed }));
}
