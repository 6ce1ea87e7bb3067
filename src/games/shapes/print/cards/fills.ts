import { recordOf } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { COLOURS, SHAPES } from '../../rules/features.ts';
import { Names } from '../../rules/names.ts';
import { FILL_NAMES } from '../../rules/words.ts';

/** What `swatch` draws for each colour. */
export const FILLS = { blue: 'solid', pink: 'striped', yellow: 'wavy' } as const;

/** Names the colours by their fills, as in "striped circle", for cards that are printed without colour. */
export function fillNames({ colours, languages }: Names, lang: Language): Names {
  return new Names(
    recordOf(COLOURS, (colour) => ({
      id: colours[colour].id,
      name: lang.say(FILL_NAMES[FILLS[colour]]),
      ...recordOf(SHAPES, (shape) => lang.say(FILL_NAMES[`${FILLS[colour]}-${shape}`])),
    })),
    languages,
  );
}
