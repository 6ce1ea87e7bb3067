import * as v from 'valibot';
import type { Point, Size } from '../core/geometry.ts';
import { parseLengths, parseSize } from '../core/length.ts';
import { fold } from '../core/strings.ts';
import {
  booleanField,
  type Field,
  keys,
  LENGTH_PATTERN,
  length,
  notation,
  numberFrom,
  optional,
  several,
  tidied,
  wholeNumber,
  withSchemaKeywords,
  word,
  words,
} from '../formats/fields.ts';
import { validate } from '../formats/validate.ts';
import { WANTED } from '../formats/words.ts';
import type { Game, GameFlag } from '../game.ts';
import { languageCodes } from '../language/built-in.ts';
import type { DeckLanguages } from '../language/language.ts';
import type { Margins } from '../print/margins.ts';
import { INKS, LAYOUTS, MARKS, PAPERS, type PrintFlags, SIDES } from '../print/options.ts';

/** The flags of `build` that every game has. A deck's `print` setting gives defaults for them. */
export interface BuildFlags extends PrintFlags {
  readonly out: string;
  readonly parts: readonly string[];
  readonly only: readonly string[];
  readonly changed: boolean;
  readonly oneFile: boolean;
  readonly copies: number;
  readonly skipInvalid: boolean;
  readonly force: boolean;
}

/** The flags that were given, including any that belong to a game. */
export type Flags = Partial<BuildFlags> & Readonly<Record<string, unknown>>;

/** Flags as a command line or a script gives them: a length may be `2` or `"0.125in"`. */
export type TypedFlags = { readonly [Name in keyof BuildFlags]?: unknown };

type FlagFields = Readonly<Record<string, Field<unknown>>>;

export const PAPER_SIDE = { least: 20, most: 2000 };
const MOST_OFFSET = 20;
const MOST_COPIES = 100;

/** A preset's name, or `WxH`. */
export function namedSize(
  presets: Readonly<Record<string, Size>>,
  example: string,
  sides: { least: number; most: number },
): Field<Size> {
  const named = new Map(Object.entries(presets));
  const wanted = WANTED.size({ presets: [...named.keys()].join(', '), example, ...sides });
  const field = notation(
    wanted,
    (typed) => {
      const size = named.get(fold(typed)) ?? parseSize(typed);
      return size && Math.min(size.width, size.height) >= sides.least && Math.max(size.width, size.height) <= sides.most
        ? size
        : undefined;
    },
    [...named.keys()],
  );
  const measured = { type: 'string', pattern: `^${LENGTH_PATTERN}[x×]${LENGTH_PATTERN}$` };
  return withSchemaKeywords({ anyOf: [{ enum: [...named.keys()] }, measured] }, field);
}

const landscape = Object.entries(PAPERS).map(([name, { width, height }]) => [
  `${name}-landscape`,
  { width: height, height: width },
]);

const offsetText = notation(WANTED.offset, (typed): Point | undefined => {
  const offset = parseLengths(typed, typed.includes(';') ? /;/ : /,/);
  return offset?.every((shift) => Math.abs(shift) <= MOST_OFFSET) ? offset : undefined;
});
const offset = withSchemaKeywords(
  {
    anyOf: [
      { type: 'string', pattern: `^${LENGTH_PATTERN}[,;]${LENGTH_PATTERN}$` },
      { type: 'array', minItems: 2, maxItems: 2 },
    ],
  },
  tidied<Point>((typed) => (Array.isArray(typed) ? typed.join(';') : typed), offsetText),
);

const MOST_MARGIN = 50;
/**
 * A single comma is read as a decimal comma, as in any other length. A unit at the very end applies to all four
 * margins.
 */
const marginText = notation(WANTED.margin({ most: MOST_MARGIN }), (typed): number | Margins | undefined => {
  const parts = typed.split(typed.includes(';') ? ';' : ',');
  const [each, last] = parts.length === 4 ? [parts, parts[3]] : [[typed], typed];
  const sides = each.map((part) => parseLengths(`${part}|${last}`, /\|/)?.[0] ?? Number.NaN);
  if (!sides.every((side) => side >= 0 && side <= MOST_MARGIN)) return undefined;
  return new Set(sides).size === 1 ? sides[0] : (sides as unknown as Margins);
});
const margin = withSchemaKeywords(
  {
    anyOf: [
      { type: 'number', minimum: 0, maximum: MOST_MARGIN },
      { type: 'string', pattern: `^${LENGTH_PATTERN}(([,;]${LENGTH_PATTERN}){3})?$` },
      { type: 'array', minItems: 4, maxItems: 4 },
    ],
  },
  tidied<number | Margins>((typed) => (Array.isArray(typed) ? typed.join(';') : typed), marginText),
);

const commonFlags = (languages: DeckLanguages): { readonly [Name in keyof BuildFlags]-?: Field<BuildFlags[Name]> } => ({
  out: v.string() as Field<string>,
  lang: word(languageCodes(languages)),
  parts: several(words),
  only: several(words),
  changed: booleanField(languages),
  oneFile: booleanField(languages),
  copies: wholeNumber(1, MOST_COPIES),
  skipInvalid: booleanField(languages),
  force: booleanField(languages),
  paper: namedSize({ ...PAPERS, ...Object.fromEntries(landscape) }, '297x210', PAPER_SIDE),
  layout: word(LAYOUTS),
  sides: word(SIDES),
  reverse: booleanField(languages),
  bleed: length(0, 20),
  gap: length(0, 40),
  marks: word(MARKS),
  cutFiles: booleanField(languages),
  margin,
  backOffset: offset,
  backRotate: numberFrom(-5, 5),
  ink: word(INKS),
  patterns: booleanField(languages),
  thickness: length(0.05, 3),
});

export function gameFlags(games: readonly Game[]): [name: string, flag: GameFlag][] {
  return games.flatMap(({ flags = {} }) => Object.entries(flags));
}

export function flagFields(games: readonly Game[], languages: DeckLanguages): FlagFields {
  const ofGames = gameFlags(games).map(([name, { field }]) => [name, field(languages)]);
  return { ...commonFlags(languages), ...Object.fromEntries(ofGames) };
}

/** Checks the given flags by the same rules as `print` in deck.yaml. An invalid one fails with the code `usage`. */
export function checkedFlags(typed: TypedFlags, games: readonly Game[], languages: DeckLanguages): Flags {
  const values = new Map(Object.entries(typed));
  const given = Object.entries(flagFields(games, languages)).filter(([name]) => values.get(name) !== undefined);
  const value = Object.fromEntries(given.map(([name]) => [`--${kebab(name)}`, values.get(name)]));
  return validate(flagsSchema(Object.fromEntries(given), '--'), { value, placeOf: () => ({}) }, 'usage');
}

/** Checks one flag or argument that `build` does not have, in the same way as `checkedFlags`. */
export function checkedFlag<T>(name: string, field: Field<T>, typed: unknown): T {
  return validate(keys({ [name]: field }), { value: { [name]: typed }, placeOf: () => ({}) }, 'usage')[name] as T;
}

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Flags under the names that users write, such as `back-offset`, each after `prefix`. */
export function flagsSchema(fields: FlagFields, prefix = ''): Field<Flags> {
  const names = Object.keys(fields);
  const typedName = (name: string): string => prefix + kebab(name);
  return v.pipe(
    keys(
      Object.fromEntries(
        names.map((name) => [
          typedName(name),
          optional(`As --${kebab(name)} of shapedeck build.`, fields[name] as Field<unknown>),
        ]),
      ),
    ),
    v.transform((given) =>
      Object.fromEntries(
        names.flatMap((name) => (given[typedName(name)] === undefined ? [] : [[name, given[typedName(name)]]])),
      ),
    ),
  ) as Field<Flags>;
}

/** The names of the games' flags that choose cards, or of those that do not, such as a level. */
export function gameFlagNames(games: readonly Game[], wanted: { readonly choosesCards: boolean }): string[] {
  return gameFlags(games).flatMap(([name, { choosesCards = false }]) =>
    choosesCards === wanted.choosesCards ? name : [],
  );
}
