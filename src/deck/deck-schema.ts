import * as v from 'valibot';
import type { Hex } from '../core/colour.ts';
import type { Size } from '../core/geometry.ts';
import { recordOf } from '../core/list.ts';
import type { Text } from '../core/text.ts';
import { WANTED } from '../i18n/reading.ts';
import type { PointsScale } from '../rules/answers.ts';
import { COLOURS, type Colour } from '../rules/features.ts';
import { parseColour } from './css-colour.ts';
import {
  described,
  either,
  exactly,
  type Field,
  isMap,
  keys,
  length,
  mapOf,
  notation,
  optional,
  published,
  translated,
  wants,
  whole,
  word,
  words,
} from './fields.ts';
import { type BuildFlags, FLAG_NAMES, flagsSchema, namedSize } from './print-schema.ts';
import { header } from './validate.ts';

export const GAMES = ['shapes', 'emotions'] as const;
export type Game = (typeof GAMES)[number];

/** deck.yaml, as written. */
export interface DeckFile {
  readonly game?: Game;
  readonly title?: Text;
  readonly card?: Size;
  readonly palette?: Partial<Record<Colour, Hex>>;
  readonly points?: Partial<PointsScale>;
  readonly categories?: Readonly<Record<string, { readonly name?: Text; readonly icon?: string }>>;
  readonly print?: Partial<BuildFlags>;
}

const CARD_SIDE = { least: 30, most: 600 };
const CARD_PRESETS: Readonly<Record<string, Size>> = {
  'square-80': { width: 80, height: 80 },
  'square-70': { width: 70, height: 70 },
  'square-89': { width: 88.9, height: 88.9 },
  poker: { width: 63.5, height: 88.9 },
  'mini-euro': { width: 44, height: 68 },
};

const side = length(CARD_SIDE.least, CARD_SIDE.most);
const measured = keys({ width: described('Across, in mm.', side), height: described('Down, in mm.', side) });
const named = namedSize(CARD_PRESETS, '70x90', CARD_SIDE);

const scale = v.pipe(
  exactly(3, whole(0, 99)),
  v.check(
    ([first = 0, second = 0, third = 0]) => first >= second && second >= third && first > third,
    wants(WANTED.scale),
  ),
) as Field<unknown> as Field<PointsScale['shapes']>;

const cssColour = published({ anyOf: [{ type: 'string' }] }, notation(WANTED.hex, parseColour));

const category = keys({
  name: optional('The name, or one for each of en, cs and ru.', translated),
  icon: v.optional(described('An SVG file in the deck, such as icons/fish.svg.', words)),
});

export const deckSchema: Field<DeckFile> = keys({
  ...header,
  game: optional('The game that the deck is for: shapes if left out.', word(GAMES)),
  title: optional('The title, or one for each of en, cs and ru.', translated),
  card: v.optional(
    described(
      `The size of a card: {width, height} in mm, or one of ${Object.keys(CARD_PRESETS).join(', ')}.`,
      either([measured, named], (typed) => (isMap(typed) ? measured : named)),
    ),
  ),
  palette: v.optional(
    described(
      'The colour to print for each of the three.',
      keys(recordOf(COLOURS, () => optional('A CSS colour in quotes, such as "#1f6fc4".', cssColour))),
    ),
  ),
  points: v.optional(
    described(
      'What the most frequent, the next and the rarest are worth.',
      keys({
        shapes: optional('For the shapes, highest first.', scale),
        colours: optional('For the colours, highest first.', scale),
      }),
    ),
  ),
  categories: v.optional(described('Added to the built-in ones. Up to 9 may be in use.', mapOf(category))),
  // A deck may come from a stranger, so it cannot ask for files to be overwritten.
  print: v.optional(
    described('Defaults for the flags of build.', flagsSchema(FLAG_NAMES.filter((name) => name !== 'force'))),
  ),
});
