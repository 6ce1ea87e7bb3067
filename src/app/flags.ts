import { type BuildFlags, FLAG_NAMES, flagsSchema, kebab } from '../deck/print-schema.ts';
import { validate } from '../deck/validate.ts';

/** Flags as a command line or a script gives them: a length may be `2` or `"0.125in"`. */
export type TypedFlags = { readonly [Name in keyof BuildFlags]?: unknown };

/** The flags that were given, checked as deck.yaml's `print` is. A wrong one is wrong usage. */
export function parseFlags(typed: TypedFlags): Partial<BuildFlags> {
  const given = FLAG_NAMES.filter((name) => typed[name] !== undefined);
  const value = Object.fromEntries(given.map((name) => [`--${kebab(name)}`, typed[name]]));
  return validate(flagsSchema(given, '--'), { value, placeOf: () => ({}) }, 'usage');
}
