import { convertRgbToHsl } from 'culori/fn';
import { type Hex, luminance, toRgb } from '../../../engine/core/colour.ts';
import { recordOf } from '../../../engine/core/list.ts';
import { fail, type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import {
  described,
  either,
  type Field,
  isMap,
  keys,
  mapOf,
  notation,
  optional,
  tidyText,
  translated,
  withSchemaKeywords,
} from '../../../engine/formats/fields.ts';
import type { DeckLanguages } from '../../../engine/language/language.ts';
import { nearest, quotable } from '../../../engine/language/suggest.ts';
import { COLOURS, type Colour, SHAPES } from '../rules/features.ts';
import {
  type EverydayColour,
  everydayWord,
  idsBySlot,
  Names,
  type OwnColour,
  shapeWord,
  wordsOf,
} from '../rules/names.ts';
import { COLOUR_NAMES } from '../rules/words.ts';
import { parseColour } from './parse-colour.ts';
import { CARD_FILE, PALETTE } from './words.ts';

export type Palette = Readonly<Record<Colour, Hex>>;

export type PaletteEntry = Omit<OwnColour, 'id'> & { readonly colour: Hex };
export type WrittenPalette = Readonly<Record<string, Hex | PaletteEntry>>;

export interface DeckColours {
  readonly palette: Palette;
  /** A colour is named as it is shown, so a `blue` that is painted green has the id `blue` and the name green. */
  readonly names: Names;
}

const css = withSchemaKeywords({ anyOf: [{ type: 'string' }] }, notation(CARD_FILE.hex, parseColour));

export function paletteField(languages: DeckLanguages): Field<WrittenPalette> {
  const name = translated(languages);
  const named = keys({
    colour: described('A CSS colour in quotes, such as "#1f6fc4".', css),
    name: optional('The name, or one for each language. An everyday colour needs none.', name),
    ...recordOf(SHAPES, (shape) => optional(`The words for a ${shape} in this colour.`, name)),
  }) as Field<PaletteEntry>;
  return withSchemaKeywords(
    { anyOf: [{ propertyNames: { enum: COLOURS } }, { minProperties: 3, maxProperties: 3 }] },
    mapOf(either<Hex | PaletteEntry>([css, named], (typed) => (isMap(typed) ? named : css))),
  );
}

/**
 * The deck's colours, with built-in ones for those that it leaves out. `placeOf` gives the place of a key of the
 * palette, or of the whole palette if no key is given.
 */
export function coloursOf(
  written: WrittenPalette,
  builtIn: Palette,
  languages: DeckLanguages,
  placeOf: (...key: string[]) => Place,
): DeckColours {
  requireValidIds(Object.keys(written), languages, placeOf);
  const slots = idsBySlot(Object.keys(written));
  const entries = recordOf(COLOURS, (slot): PaletteEntry => {
    const entry = written[slots[slot]] ?? builtIn[slot];
    return typeof entry === 'string' ? { colour: entry } : entry;
  });
  const palette = recordOf(COLOURS, (slot) => entries[slot].colour);
  const own = recordOf(COLOURS, (slot) => ownColour(tidyText(slots[slot]), entries[slot], languages));
  const seen = recordOf(COLOURS, (slot): OwnColour => {
    const { everyday, name } = own[slot];
    const fittingWords = everydayWordsFor(palette[slot]);
    return !everyday || name || fittingWords.includes(everyday)
      ? own[slot]
      : { ...own[slot], everyday: fittingWords[0] };
  });
  const printed = recordOf(COLOURS, (slot): OwnColour => {
    const alike = COLOURS.filter(
      (other) => !seen[other].name && seen[other].everyday && seen[other].everyday === seen[slot].everyday,
    ).sort((a, b) => luminance(palette[a]) - luminance(palette[b]));
    const shade = alike[0] === slot ? 'dark' : alike.at(-1) === slot ? 'light' : undefined;
    return alike.length > 1 ? { ...seen[slot], shade } : seen[slot];
  });
  const isAsWritten = COLOURS.every((slot) => printed[slot] === own[slot]);
  return { palette, names: new Names(printed, languages, isAsWritten ? undefined : new Names(own, languages)) };
}

/**
 * A warning for each colour whose key is the name of another, or that has no name and does not look like its key, such
 * as a `blue` that is set to green.
 */
export function misnamedColourProblems({ names }: DeckColours, placeOf: (key: string) => Place): Problem[] {
  return COLOURS.flatMap((slot) => {
    const { id, everyday } = names.colours[slot];
    const words = { id, looks: names.name(slot) };
    if (names.isMisleading(slot)) return warning('colour-name', PALETTE.misleading(words), placeOf(id));
    if (!everyday || everyday === (names.asWritten ?? names).colours[slot].everyday) return [];
    return warning('colour-name', PALETTE.repainted({ id, looks: COLOUR_NAMES[everyday] }), placeOf(id));
  });
}

export function isValidColourId(id: string, languages: DeckLanguages): boolean {
  return (
    /^\p{L}[\p{L}\p{M}\d _-]*$/u.test(id) &&
    (everydayWord(id, languages) !== undefined || !wordsOf(id).some((word) => shapeWord(word, languages)))
  );
}

function requireValidIds(ids: readonly string[], languages: DeckLanguages, placeOf: (...key: string[]) => Place): void {
  const own = ids.filter((id) => !(COLOURS as readonly string[]).includes(id));
  if (own[0] !== undefined && ids.length !== COLOURS.length) {
    const meant =
      ids.length < COLOURS.length && !everydayWord(own[0], languages) ? nearest(own[0], COLOURS) : undefined;
    if (meant) fail('schema', PALETTE.slip({ id: quotable(own[0]), word: meant }), placeOf(own[0]));
    fail('schema', PALETTE.three({ count: ids.length }), placeOf());
  }
  const normalised = ids.map((id) => wordsOf(id).join(' '));
  ids.forEach((id, index) => {
    if (!isValidColourId(id, languages)) fail('schema', PALETTE.badId({ id: quotable(id) }), placeOf(id));
    const first = normalised.indexOf(normalised[index] as string);
    if (first < index) fail('schema', PALETTE.twice({ id, other: ids[first] as string }), placeOf(id));
  });
}

function ownColour(id: string, { colour: _, ...words }: PaletteEntry, languages: DeckLanguages): OwnColour {
  const { name } = words;
  const everyday = typeof name === 'string' ? everydayWord(name, languages) : undefined;
  if (everyday) return { ...words, id, name: undefined, everyday };
  const all = typeof name === 'string' ? [] : [id, ...Object.values(name ?? {})];
  return { ...words, id, everyday: all.map((word) => everydayWord(word, languages)).find(Boolean) };
}

/** The HSL hue at which each colour word's range begins. */
const HUES: readonly (readonly [number, EverydayColour])[] = [
  [0, 'red'],
  [15, 'orange'],
  [42, 'yellow'],
  [68, 'green'],
  [178, 'blue'],
  [258, 'purple'],
  [298, 'pink'],
  [345, 'red'],
];

/** The everyday words that people would accept for a colour, the likeliest first. The limits are our own choice. */
export function everydayWordsFor(colour: Hex): EverydayColour[] {
  const [r, g, b] = toRgb(colour);
  const { h = 0, l } = convertRgbToHsl({ r, g, b });
  const chroma = Math.max(r, g, b) - Math.min(r, g, b);
  const wordAt = (hue: number, light: number): EverydayColour => {
    const [, word = 'red'] = HUES.findLast(([from]) => (hue + 360) % 360 >= from) ?? [];
    if (word === 'red' && light > 0.68) return 'pink';
    if (word === 'pink' && light < 0.37) return hue < 325 ? 'purple' : 'red';
    if (word === 'orange' && (light < 0.36 || (chroma < 0.45 && light < 0.6))) return 'brown';
    return word === 'yellow' && light < 0.3 ? (hue < 52 ? 'brown' : 'green') : word;
  };
  const hues = [0, -8, 8]
    .flatMap((turn) => [0, -0.08, 0.08].map((lift) => wordAt(h + turn, l + lift)))
    // Yellow gets no such leeway, since the commonest oranges lie just below it.
    .filter((word) => word !== 'yellow' || wordAt(h, l) !== 'orange');
  const greys: EverydayColour[] = l < 0.18 ? ['black'] : l < 0.3 ? ['grey', 'black'] : ['grey'];
  return chroma < 0.04 ? greys : chroma < 0.1 ? [...greys, ...hues] : chroma < 0.2 ? [...hues, ...greys] : hues;
}
