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
  shortText,
  tidied,
  translated,
  wants,
  wholeNumber,
  withSchemaKeywords,
  word,
  words,
} from '../../../engine/formats/fields.ts';
import { header } from '../../../engine/formats/validate.ts';
import { languageCodes } from '../../../engine/language/built-in.ts';
import type { DeckLanguages } from '../../../engine/language/language.ts';
import { joined } from '../../../engine/language/messages.ts';
import { vocabulary } from '../../../engine/language/vocabulary.ts';
import { MODES, type Mode, PATHS, type PathName } from '../rules/board.ts';
import { FAMILIES, STRONGEST } from '../rules/cards.ts';
import { FACE_EXTRAS, FACE_PARTS, type Face, PART_NAMES } from '../rules/faces.ts';
import { FAMILY_NAMES, MODE_NAMES } from '../rules/words.ts';
import type { Emotion } from './deck.ts';
import { EMOTIONS_DECK, MODE_SPELLINGS } from './words.ts';

const MAX_TILT = 30;

/** Accepts a list, or a single item in place of a list. */
function oneOrMore<T>(item: Field<T>): Field<T[]> {
  const items = tidied<T[]>((typed) => [typed].flat(), v.array(item));
  return either<T[]>([v.array(item) as Field<T[]>, item as Field<never>], () => items);
}

const face = v.pipe(
  keys({
    ...recordOf(PART_NAMES, (part) =>
      optional(`The form of this part: ${FACE_PARTS[part][0]} if left out.`, word(FACE_PARTS[part])),
    ),
    tilt: optional("The head's tilt, in degrees clockwise.", numberFrom(-MAX_TILT, MAX_TILT)),
    extras: optional('What else shows, such as tears or a blush.', oneOrMore(word(FACE_EXTRAS))),
  }),
  v.transform((given) => ({
    ...recordOf(PART_NAMES, (part) => given[part] ?? FACE_PARTS[part][0]),
    tilt: given.tilt ?? 0,
    extras: FACE_EXTRAS.filter((extra) => given.extras?.includes(extra)),
  })),
) as Field<Face>;

export type WrittenEmotion = Omit<Emotion, 'id' | 'place' | 'face' | 'photo'> & {
  readonly id?: string;
  readonly face?: Face;
  readonly photo?: string;
};

const familyWord = vocabulary(FAMILY_NAMES);
const modeWord = vocabulary({
  ...MODE_NAMES,
  'drum-shop': joined(',', [MODE_NAMES['drum-shop'], MODE_SPELLINGS['drum-shop']]),
});

/** One item of emotions.yaml. */
export function emotionSchema(languages: DeckLanguages): Field<WrittenEmotion> {
  const family = word(FAMILIES, (typed) => familyWord(typed, languages));
  const entry = v.pipe(
    keys({
      id: optional('For --only and the manifest. It is made from the English name if left out.', words),
      name: described('The name, or one for each language.', translated(languages)),
      family: described('The family of feelings that it belongs to.', family),
      blend: optional('The second family, for a feeling that blends two.', family),
      strength: described('From 1, mild, to 3, strong.', wholeNumber(1, STRONGEST)),
      exclamation: described('What someone who feels it might cry out.', translated(languages)),
      face: optional('The face to copy, part by part. It may be left out if there is a photo.', face),
      photo: optional('A picture file in the deck, which is shown in place of the face.', shortText),
    }),
    v.forward(
      v.rawCheck(({ dataset, addIssue }) => {
        if (dataset.typed && dataset.value.blend === dataset.value.family)
          addIssue({ input: dataset.value.blend, message: wants(EMOTIONS_DECK.otherFamily) });
      }),
      ['blend'],
    ),
  );
  return withSchemaKeywords({ anyOf: [{ required: ['face'] }, { required: ['photo'] }] }, entry);
}

type Phrases = Readonly<Record<string, { readonly plain?: string[]; readonly rhymes?: string[][] } | undefined>>;

export const phrasesSchema = (languages: DeckLanguages): Field<Phrases> =>
  keys({
    ...header,
    ...recordOf(languageCodes(languages), (lang) =>
      optional(
        `The phrases to print under --lang ${lang}.`,
        keys({
          plain: optional('Phrases that can be said in any mood.', list(words)),
          rhymes: optional('Rhymes to sing, each as a list of its lines.', list(oneOrMore(words))),
        }),
      ),
    ),
  }) as Field<Phrases>;

export const boardSchema = (languages: DeckLanguages): Field<Partial<Record<PathName, Record<string, Mode>>>> =>
  keys({
    ...header,
    ...recordOf(PATHS, (path) =>
      optional(
        `The modes of the ${path} path, by house number.`,
        mapOf(word(MODES, (typed) => modeWord(typed, languages), EMOTIONS_DECK.mode)),
      ),
    ),
  });
