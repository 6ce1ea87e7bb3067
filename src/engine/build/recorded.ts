import * as v from 'valibot';
import type { Size } from '../core/geometry.ts';
import { isSameData } from '../core/list.ts';
import { type Flags, flagFields, gameFlagNames, gameFlags, kebab, PAPER_SIDE } from '../deck/flags.ts';
import type { Settings } from '../deck/settings.ts';
import { type Field, isMap, keys, length } from '../formats/fields.ts';
import type { Deck, Game } from '../game.ts';
import { ENGLISH } from '../language/language.ts';
import { type PrintOptions, paperPreset, withDefaults } from '../print/options.ts';
import type { ManifestFile } from './manifest.ts';

// Turns a manifest's entries back into flags. The recorded flags of a file are every print option, `copies`, and those
// of the game's own flags that do not choose cards.

/** The recorded flags that are not print options. A manifest lists them beside `options`, if they were given. */
export function extraRecordedFlags(flags: Readonly<Record<string, unknown>>, game: Game): Flags {
  const names = gameFlagNames([game], { choosesCards: false });
  return Object.fromEntries(['copies', ...names].map((name) => [name, flags[name]]));
}

export function optionsOf(flags: Flags, deck: Deck): PrintOptions {
  return withDefaults(flags, deck.settings);
}

/** The options that a file was built with. */
export function recordedOptions(file: ManifestFile, deck: Deck): PrintOptions {
  return optionsOf(flagsOf(file, deck.settings), deck);
}

/** The value of every recorded flag, with defaults filled in for the print options. */
function recordedFlagValues(flags: Flags, game: Game): Readonly<Record<string, unknown>> {
  return {
    ...withDefaults({ ...flags, lang: undefined }),
    lang: flags.lang ?? ENGLISH.code,
    ...extraRecordedFlags(flags, game),
  };
}

/** Returns `flags` with all its recorded flags replaced by `printed`. */
export function withRecordedFlags(flags: Flags, printed: Flags, game: Game): Flags {
  const recorded = recordedFlagValues({}, game);
  return { ...Object.fromEntries(Object.entries(flags).filter(([name]) => !(name in recorded))), ...printed };
}

const paperSide = length(PAPER_SIDE.least, PAPER_SIDE.most);
/** A manifest gives the paper's measures, where a flag gives its name. */
const paperSize = keys({ width: paperSide, height: paperSide });

/**
 * The fewest flags that build a file as it was built. A value that is only the default for another flag is left out, so
 * that it changes with that flag. For example, the thickness depends on the layout, and patterns depend on the ink.
 */
export function flagsOf(file: ManifestFile, { game, languages }: Pick<Settings, 'game' | 'languages'>): Flags {
  const recorded: Flags = { ...file.options, ...extraRecordedFlags(file, game) };
  const fields = { ...flagFields([game], languages) };
  if (isMap(recorded.paper)) fields.paper = paperSize;
  // The user may have edited the manifest, so invalid values are dropped.
  const valid = Object.keys(recordedFlagValues({}, game)).flatMap((name) => {
    const { success, output } = v.safeParse(fields[name] as Field<unknown>, recorded[name]);
    return success ? [[name, output] as const] : [];
  });
  const defaultOf = (name: string): unknown =>
    recordedFlagValues({ ...Object.fromEntries(valid), [name]: undefined }, game)[name];
  return Object.fromEntries(valid.filter(([name, value]) => !isSameData(value, defaultOf(name))));
}

/** The flags to type, such as `--paper letter`, to print as with `wanted` where `usual` would otherwise apply. */
export function flagWords(wanted: Flags, usual: Flags, game: Game): string[] {
  const [to, from] = [recordedFlagValues(wanted, game), recordedFlagValues(usual, game)];
  const fallback: Record<string, unknown> = {
    copies: 1,
    ...Object.fromEntries(gameFlags([game]).map(([name, flag]) => [name, flag.usual])),
  };
  return Object.keys(to).flatMap((name) => {
    const value = asTyped(to[name] ?? fallback[name]);
    const isGiven = wanted[name] !== undefined || usual[name] !== undefined;
    if (!isGiven || value === undefined || isSameData(value, asTyped(from[name] ?? fallback[name]))) return [];
    return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${kebab(name)}` : `--${kebab(name)} ${value}`;
  });
}

/** A value as a user would type it. */
function asTyped(value: unknown): unknown {
  if (Array.isArray(value)) return value.join(',');
  if (typeof value !== 'object') return value;
  const paper = value as Size;
  return paperPreset(paper) ?? `${paper.width}x${paper.height}`;
}
