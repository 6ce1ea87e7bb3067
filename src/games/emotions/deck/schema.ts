import * as v from 'valibot';
import { recordOf } from '../../../engine/core/list.ts';
import {
  described,
  either,
  type Field,
  keys,
  list,
  mapOf,
  numberFrom,
  optional,
  tidied,
  translated,
  wants,
  whole,
  word,
  words,
} from '../../../engine/formats/fields.ts';
import { header } from '../../../engine/formats/validate.ts';
import { knownCodes } from '../../../engine/language/built-in.ts';
import { vocabulary } from '../../../engine/language/vocabulary.ts';
import { MODES, PATHS } from '../rules/board.ts';
import { FAMILIES, STRONGEST } from '../rules/cards.ts';
import { FACE_EXTRAS, FACE_PARTS, type Face, PART_NAMES } from '../rules/faces.ts';
import { FAMILY_NAMES, MODE_NAMES } from '../rules/words.ts';
import { EMOTIONS_DECK } from './words.ts';

const MOST_TILT = 30;

/** A list, or its one item. */
function oneOrMore<T>(item: Field<T>): Field<T[]> {
  const items = tidied<T[]>((typed) => [typed].flat(), v.array(item));
  return either<T[]>([v.array(item) as Field<T[]>, item as Field<never>], () => items);
}

const face = v.pipe(
  keys({
    ...recordOf(PART_NAMES, (part) =>
      optional(`The form of this part: ${FACE_PARTS[part][0]} if left out.`, word(FACE_PARTS[part])),
    ),
    tilt: optional("The head's tilt, in degrees clockwise.", numberFrom(-MOST_TILT, MOST_TILT)),
    extras: optional('What else shows, such as tears or a blush.', oneOrMore(word(FACE_EXTRAS))),
  }),
  v.transform((given) => ({
    ...recordOf(PART_NAMES, (part) => given[part] ?? FACE_PARTS[part][0]),
    tilt: given.tilt ?? 0,
    extras: FACE_EXTRAS.filter((extra) => given.extras?.includes(extra)),
  })),
) as Field<Face>;

const family = word(FAMILIES, vocabulary(FAMILY_NAMES));

const emotionKeys = keys({
  id: optional('For --only and the manifest. It is made from the English name if left out.', words),
  name: described('The name, or one for each language.', translated),
  family: described('The family of feelings that it belongs to.', family),
  blend: optional('The second family, for a feeling that blends two.', family),
  strength: described('From 1, mild, to 3, strong.', whole(1, STRONGEST)),
  exclamation: described('What someone who feels it might cry out.', translated),
  face: described('The face to copy, part by part.', face),
});

/** One item of emotions.yaml. */
export const emotionSchema: typeof emotionKeys = v.pipe(
  emotionKeys,
  v.forward(
    v.rawCheck(({ dataset, addIssue }) => {
      if (dataset.typed && dataset.value.blend === dataset.value.family)
        addIssue({ input: dataset.value.blend, message: wants(EMOTIONS_DECK.otherFamily) });
    }),
    ['blend'],
  ),
);

type Phrases = Readonly<Record<string, { readonly plain?: string[]; readonly rhymes?: string[][] } | undefined>>;

export const phrasesSchema = (): Field<Phrases> =>
  keys({
    ...header,
    ...recordOf(knownCodes(), (lang) =>
      optional(
        `The phrases to print under --lang ${lang}.`,
        keys({
          plain: optional('Phrases that can be said in any mood.', list(words)),
          rhymes: optional('Rhymes to sing, each as a list of its lines.', list(oneOrMore(words))),
        }),
      ),
    ),
  }) as Field<Phrases>;

export const boardSchema = keys({
  ...header,
  ...recordOf(PATHS, (path) =>
    optional(
      `The modes of the ${path} path, by house number.`,
      mapOf(word(MODES, vocabulary(MODE_NAMES), EMOTIONS_DECK.mode)),
    ),
  ),
});
