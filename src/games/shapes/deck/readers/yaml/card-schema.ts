import * as v from 'valibot';
import type { Point } from '../../../../../engine/core/geometry.ts';
import { memoizeWeakly, recordOf } from '../../../../../engine/core/list.ts';
import {
  booleanField,
  described,
  either,
  exactly,
  type Field,
  isMap,
  keys,
  list,
  number,
  optional,
  positive,
  possiblyEmptyList,
  translated,
  truthOrNumber,
  wholeNumber,
  word,
  words,
} from '../../../../../engine/formats/fields.ts';
import { header } from '../../../../../engine/formats/validate.ts';
import { type DeckLanguages, ENGLISH, type Name } from '../../../../../engine/language/language.ts';
import type { Entry } from '../../../picture/expand.ts';
import { COLOURS, type Colour, SHAPES, type ShapeKind } from '../../../rules/features.ts';
import { type Names, shapeWord } from '../../../rules/names.ts';
import { CARD_FILE } from '../../words.ts';

export type LabelledEntry = Entry & { readonly part?: string; readonly lock?: boolean };

export interface CardFile {
  readonly name?: Name;
  readonly artist?: string;
  readonly category: string;
  readonly shapes: readonly LabelledEntry[];
}

const count = described('How many there are in all.', wholeNumber(1));
const commonFields = (languages: DeckLanguages) => ({
  repeat: optional(
    'Copies, each shifted from the last.',
    keys({ count, dx: optional('The step to the right.', number), dy: optional('The step down.', number) }),
  ),
  ring: optional(
    'Copies, turned evenly and clockwise about the point x, y.',
    keys({
      count,
      x: described('The centre of the ring, from the left.', number),
      y: described('The centre of the ring, from the top.', number),
    }),
  ),
  mirror: optional(
    'Adds a reflected twin of each copy: true about x = 50, a number about that x.',
    truthOrNumber(CARD_FILE.mirror, languages),
  ),
  part: optional('A label, used in messages.', words),
  lock: optional('fix and remix keep this colour.', booleanField(languages)),
});
const placed = {
  x: described('The centre, from 0 at the left to 100.', number),
  y: described('The centre, from 0 at the top to 100.', number),
  size: described("A circle's diameter, a square's side or a triangle's base.", positive),
  rotate: optional('Degrees clockwise about x, y.', number),
};
const height = optional("A triangle's height, apex up. Equilateral if left out.", positive);

export interface CardFields {
  readonly entry: Field<LabelledEntry>;
  readonly card: Field<CardFile>;
}

const fieldsById = memoizeWeakly((names: Names) => fieldsWith(colourField(names, names.colour), names.languages));
const fieldsByName = memoizeWeakly((names: Names) =>
  fieldsWith(
    colourField(names, (typed) => names.shownAs(typed) ?? names.colour(typed)),
    names.languages,
  ),
);

/** The schema for this data of a card, in a deck with these colours. */
export function cardField(data: unknown, names: Names): Field<CardFile> {
  return (usesShownNames(data, names) ? fieldsByName : fieldsById)(names).card;
}

/** Whether a card's words mean the names that are shown, in a deck where the same words are ids of other colours. */
export function usesShownNames(data: unknown, names: Names): boolean {
  const wordsIn = (entries: unknown): string[] =>
    (Array.isArray(entries) ? entries : [])
      .filter(isMap)
      .flatMap(({ colour, group }) => (typeof colour === 'string' ? colour : wordsIn(group)));
  return names.hasMisleadingKey && isMap(data) && names.areShownNames(wordsIn(data.shapes));
}

function colourField(names: Names, read: (typed: string) => Colour | undefined): Field<Colour> {
  // An unknown word is answered with the names that are shown, unless two colours have the same one.
  const shown = COLOURS.map((colour) => names.word(colour, ENGLISH));
  const known = new Set(shown).size === COLOURS.length ? shown : COLOURS.map(names.id);
  return v.pipe(
    word(known, (typed) => known[COLOURS.indexOf(read(typed) as Colour)]),
    v.transform((name) => COLOURS[known.indexOf(name)]),
  ) as Field<Colour>;
}

export function fieldsWith(paletteColour: Field<Colour>, languages: DeckLanguages): CardFields {
  const common = commonFields(languages);
  const shapeOf = <const Kind extends ShapeKind>(kinds: readonly Kind[]): Field<Kind> =>
    described(
      'A square stays square, and a circle round.',
      word(kinds, (typed) => shapeWord(typed, languages)),
    );
  const triangleWord = shapeOf(['triangle']);
  const colour = described('One of the three colours of the palette.', paletteColour);
  const sized = { colour, ...placed };
  const circleOrSquare = keys(
    { shape: shapeOf(['circle', 'square']), ...sized, ...common },
    recordOf(['height', 'points'], () => CARD_FILE.onlyTriangles),
  );
  const anyShape = keys({ shape: shapeOf(SHAPES), ...sized, height, ...common });
  const triangle = keys({ shape: triangleWord, ...sized, height, ...common });
  const triangleByPoints = keys(
    {
      shape: v.optional(triangleWord),
      colour,
      points: described(
        'The three corners, each as [x, y].',
        exactly(3, exactly(2, number)) as Field<unknown> as Field<Point[]>,
      ),
      ...common,
    },
    recordOf(['x', 'y', 'size', 'height', 'rotate'], () => CARD_FILE.placedByPoints),
  );
  const group: Field<LabelledEntry> = keys(
    {
      group: described(
        'Entries that are scaled, rotated about 0,0, shifted and copied together.',
        list(v.lazy(() => entry)),
      ),
      x: optional('The shift to the right.', number),
      y: optional('The shift down.', number),
      rotate: optional("Degrees clockwise about the group's own 0,0.", number),
      scale: optional('1 leaves the size as it is.', positive),
      ...common,
    },
    recordOf(['shape', 'colour', 'size', 'height', 'points'], () => CARD_FILE.insideGroup),
  );

  const entry: Field<LabelledEntry> = either<LabelledEntry>(
    [circleOrSquare, triangle, triangleByPoints, group],
    (typed) => {
      if (!isMap(typed)) return anyShape;
      if ('group' in typed) return group;
      const shape = typeof typed.shape === 'string' ? shapeWord(typed.shape, languages) : undefined;
      if (shape === 'circle' || shape === 'square') return circleOrSquare;
      return 'points' in typed ? triangleByPoints : anyShape;
    },
  );

  const card: Field<CardFile> = keys(
    {
      ...header,
      name: optional('The name, or one for each language.', translated(languages)),
      artist: optional('Who drew it. It is printed small on the back.', words),
      category: described('A built-in category, or one from deck.yaml.', words),
      shapes: described('Painted in order: later ones lie on top.', possiblyEmptyList(entry)),
    },
    recordOf(['points', 'missing', 'unique', 'answers', 'dominant'], () => CARD_FILE.computed),
  );
  return { entry, card };
}

/** The label of the group that holds a card's scenery. Like a key, it is the same in every language. */
export const SCENERY_LABEL = 'scenery';

/** Scenery holds a group for each motif. Loose shapes under its label are the user's own, and are never replaced. */
export function isScenery(entry: LabelledEntry): boolean {
  return 'group' in entry && entry.part === SCENERY_LABEL && entry.group.some((inner) => 'group' in inner);
}
