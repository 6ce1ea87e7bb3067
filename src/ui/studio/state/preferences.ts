import { unlessThrown } from '../../../engine/core/problem.ts';
import { isMap } from '../../../engine/formats/fields.ts';

const KEY = 'shapedeck-studio';

/** What is remembered for every deck. It is checked where it is used, like anything that was typed. */
export interface Preferences {
  readonly lang?: unknown;
  /** Flags that describe the user's printer, as typed. */
  readonly printer?: unknown;
}

/** Holds the preferences in memory when the browser refuses to store them. */
let unkept: Preferences = {};

export function preferences(): Preferences {
  const kept: unknown = unlessThrown(() => JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  return { ...(isMap(kept) ? kept : {}), ...unkept };
}

export function prefer(changed: Preferences): void {
  const all = { ...preferences(), ...changed };
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    unkept = {};
  } catch {
    unkept = all;
  }
}
