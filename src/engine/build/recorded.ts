import { attempt } from '../core/problem.ts';
import { checkedFlags, type Flags, gameFlags, kebab } from '../deck/flags.ts';
import { isMap } from '../formats/fields.ts';
import type { Deck, Game } from '../game.ts';
import { ENGLISH } from '../language/language.ts';
import { PAPERS, type PrintOptions, withDefaults } from '../print/options.ts';
import type { ManifestFile } from './manifest.ts';

// A manifest records a file's looks: every print option, `copies`, and the games' flags that choose no cards.

/** The looks that are no print options. They stand beside those in a manifest, if they were given. */
export function ownLooks(flags: Readonly<Record<string, unknown>>, games: readonly Game[]): Flags {
  const names = gameFlags(games).flatMap(([name, { choosesCards }]) => (choosesCards ? [] : name));
  return Object.fromEntries(['copies', ...names].map((name) => [name, flags[name]]));
}

export function optionsOf(flags: Flags, deck: Deck): PrintOptions {
  return withDefaults(flags, deck.settings.languages);
}

/** The options that a file was built with. */
export function recordedOptions(file: ManifestFile, deck: Deck): PrintOptions {
  return optionsOf(flagsOf(file, [deck.settings.game]), deck);
}

/** Every look that these flags come to. */
function looksOf(flags: Flags, games: readonly Game[]): Readonly<Record<string, unknown>> {
  return {
    ...withDefaults({ ...flags, lang: undefined }),
    lang: flags.lang ?? ENGLISH.code,
    ...ownLooks(flags, games),
  };
}

/** `flags`, with the looks of `printed` in place of their own. */
export function withLooks(flags: Flags, printed: Flags, games: readonly Game[]): Flags {
  const looks = looksOf({}, games);
  return { ...Object.fromEntries(Object.entries(flags).filter(([name]) => !(name in looks))), ...printed };
}

const recorded = new WeakMap<ManifestFile, Flags>();

/**
 * The fewest flags that build a file as it was built. What only follows from another flag is left out, so that it
 * still follows when that flag is changed: the thickness from the layout, or patterns from the ink.
 */
export function flagsOf(file: ManifestFile, games: readonly Game[]): Flags {
  const known = recorded.get(file);
  if (known) return known;
  const names = looksOf({}, games);
  // A manifest is a file like any other, and may have been edited.
  const all = Object.entries({ ...file.options, ...ownLooks(file, games) }).flatMap(([name, value]) =>
    name in names ? Object.entries(attempt([], () => checkedFlags({ [name]: typed(value) }, games)) ?? {}) : [],
  );
  const needed = all.filter(
    ([name, value]) => !same(value, looksOf({ ...Object.fromEntries(all), [name]: undefined }, games)[name]),
  );
  recorded.set(file, Object.fromEntries(needed));
  return Object.fromEntries(needed);
}

/** What to type to get the looks of `wanted` where those of `usual` would hold, such as `--paper letter`. */
export function flagWords(wanted: Flags, usual: Flags, games: readonly Game[]): string[] {
  const [to, from] = [looksOf(wanted, games), looksOf(usual, games)];
  const fallback: Record<string, unknown> = {
    copies: 1,
    ...Object.fromEntries(gameFlags(games).map(([name, flag]) => [name, flag.usual])),
  };
  return Object.keys(to).flatMap((name) => {
    const value = typed(to[name] ?? fallback[name]);
    const isSaid = wanted[name] !== undefined || usual[name] !== undefined;
    if (!isSaid || value === undefined || same(value, typed(from[name] ?? fallback[name]))) return [];
    return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${kebab(name)}` : `--${kebab(name)} ${value}`;
  });
}

/** A value as a user would type it. */
function typed(value: unknown): unknown {
  if (!Array.isArray(value) && !isMap(value)) return value;
  // Only numbers are joined: whatever else an edited manifest holds is refused as it stands.
  if (Object.values(value).some((each) => typeof each !== 'number')) return value;
  if (Array.isArray(value)) return value.join(',');
  return Object.entries(PAPERS).find(([, size]) => same(size, value))?.[0] ?? `${value.width}x${value.height}`;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
