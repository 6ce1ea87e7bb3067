import * as v from 'valibot';
import type { Point, Size } from '../core/geometry.ts';
import { parseLengths, parseSize } from '../core/length.ts';
import { recordOf } from '../core/list.ts';
import { INKS, LAYOUTS, PAPERS, type PrintOptions, SIDES } from '../core/print-options.ts';
import { fold, LANGS } from '../core/text.ts';
import { LEVEL_NAMES } from '../i18n/emotions.ts';
import { DIFFICULTY_NAMES } from '../i18n/names.ts';
import { WANTED } from '../i18n/reading.ts';
import { vocabulary } from '../i18n/words.ts';
import { LEVELS, type Level } from '../rules/board.ts';
import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.ts';
import {
  either,
  type Field,
  keys,
  LENGTH_PATTERN,
  length,
  list,
  notation,
  numberFrom,
  optional,
  published,
  tidied,
  truth,
  word,
  words,
} from './fields.ts';

/** Every flag of `build`. A deck's `print` setting gives defaults for them. */
export interface BuildFlags extends PrintOptions {
  readonly out: string;
  readonly parts: readonly string[];
  readonly only: readonly string[];
  readonly difficulty: readonly Difficulty[];
  readonly category: readonly string[];
  readonly level: Level;
  readonly changed: boolean;
  readonly skipInvalid: boolean;
  readonly force: boolean;
}

const PAPER_SIDE = { least: 20, most: 2000 };
const MOST_OFFSET = 20;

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
  return published({ anyOf: [{ enum: [...named.keys()] }, measured] }, field);
}

/** A list, or its items with commas between them. */
function several<T>(item: Field<T>): Field<T[]> {
  const split = (typed: unknown): unknown[] =>
    typeof typed === 'string' ? typed.split(',').filter((part) => part.trim()) : [typed];
  const items = tidied<T[]>((typed) => [typed].flat().flatMap(split), list(item));
  return either<T[]>([list(item), words as Field<never>], () => items);
}

const landscape = Object.entries(PAPERS).map(([name, { width, height }]) => [
  `${name}-landscape`,
  { width: height, height: width },
]);

const offsetText = notation(WANTED.offset, (typed): Point | undefined => {
  const offset = parseLengths(typed, typed.includes(';') ? /;/ : /,/);
  return offset?.every((shift) => Math.abs(shift) <= MOST_OFFSET) ? offset : undefined;
});
const offset = published(
  {
    anyOf: [
      { type: 'string', pattern: `^${LENGTH_PATTERN}[,;]${LENGTH_PATTERN}$` },
      { type: 'array', minItems: 2, maxItems: 2 },
    ],
  },
  tidied<Point>((typed) => (Array.isArray(typed) ? typed.join(';') : typed), offsetText),
);

const FLAGS: { readonly [Name in keyof BuildFlags]: Field<BuildFlags[Name]> } = {
  out: v.string() as Field<string>,
  lang: word(LANGS),
  parts: several(words),
  only: several(words),
  difficulty: several(
    word(DIFFICULTIES, vocabulary(recordOf(DIFFICULTIES, (each) => Object.values(DIFFICULTY_NAMES[each])))),
  ),
  category: several(words),
  level: word(LEVELS, vocabulary(recordOf(LEVELS, (each) => Object.values(LEVEL_NAMES[each])))),
  changed: truth,
  skipInvalid: truth,
  force: truth,
  paper: namedSize({ ...PAPERS, ...Object.fromEntries(landscape) }, '297x210', PAPER_SIDE),
  layout: word(LAYOUTS),
  sides: word(SIDES),
  reverse: truth,
  bleed: length(0, 20),
  margin: length(0, 50),
  backOffset: offset,
  backRotate: numberFrom(-5, 5),
  ink: word(INKS),
  patterns: truth,
  thickness: length(0.05, 3),
};

export const FLAG_NAMES = Object.keys(FLAGS) as (keyof BuildFlags)[];

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Flags under the names that users write, such as `back-offset`, each after `prefix`. */
export function flagsSchema(names: readonly (keyof BuildFlags)[], prefix = ''): Field<Partial<BuildFlags>> {
  const typedName = (name: string): string => prefix + kebab(name);
  return v.pipe(
    keys(
      Object.fromEntries(
        names.map((name) => [
          typedName(name),
          optional(`As --${kebab(name)} of shapedeck build.`, FLAGS[name] as Field<unknown>),
        ]),
      ),
    ),
    v.transform((given) =>
      Object.fromEntries(
        names.flatMap((name) => (given[typedName(name)] === undefined ? [] : [[name, given[typedName(name)]]])),
      ),
    ),
  ) as Field<Partial<BuildFlags>>;
}
