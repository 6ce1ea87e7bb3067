import type { DeckLanguages, Name } from '../../../../engine/language/language.ts';
import { vocabulary } from '../../../../engine/language/vocabulary.ts';
import { figureBounds } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';
import { wordsOf } from '../../rules/names.ts';
import { obstaclesOf } from './room.ts';
import type { ThemeName } from './themes.ts';
import { SUBJECT_SPELLINGS } from './words.ts';

/** The themes that suit a drawing, each with a cost: 0 is just right, and 5 will do. */
export type Suitability = Partial<Readonly<Record<ThemeName, number>>>;

const ANYWHERE: Suitability = { party: 3, lights: 4, frame: 3.5, border: 4.5 };
const OUTDOORS: Suitability = { ...ANYWHERE, meadow: 0, mountains: 2, night: 2, rain: 2, snow: 4.5, fireworks: 5 };
const INDOORS: Suitability = { party: 0, lights: 0.5, frame: 0.5, border: 1 };
const UNKNOWN: Suitability = { ...OUTDOORS, meadow: 1, party: 1, frame: 2 };
const ON_WHEELS: Suitability = { ...OUTDOORS, road: -1, meadow: 3 };

const BY_SUBJECT: Readonly<Record<keyof typeof SUBJECT_SPELLINGS, Suitability>> = {
  afloat: { ...ANYWHERE, sea: -4, night: 5 },
  submerged: { underwater: -4, sea: 1, frame: 3, border: 3, lights: 6, party: 6 },
  flying: { ...OUTDOORS, mountains: 0.5 },
  nocturnal: { ...ANYWHERE, night: -4, fireworks: 2, mountains: 4 },
  wintry: { ...ANYWHERE, snow: -4, night: 1, lights: 2, mountains: 2 },
};

const BY_CATEGORY: ReadonlyMap<string, Suitability> = new Map([
  ...['mammals', 'birds', 'farm'].map((id) => [id, OUTDOORS] as const),
  ...['insects', 'plants'].map((id) => [id, { ...OUTDOORS, rain: 0.5, mountains: 4, snow: 7 }] as const),
  ...['furniture', 'dishes', 'toys'].map((id) => [id, INDOORS] as const),
  ['buildings', { ...OUTDOORS, night: 1, fireworks: 3 }],
  ['professions', { ...UNKNOWN, party: 0, fireworks: 3 }],
  ['vehicles', { ...UNKNOWN, sea: 1 }],
]);

const subjectWord = vocabulary(SUBJECT_SPELLINGS);

/** A word in `names` decides, the earliest first. Failing that, the category does. */
export function suitabilityOf(
  picture: Picture,
  category: string | undefined,
  names: readonly (Name | undefined)[],
  languages: DeckLanguages,
): Suitability {
  const subject = names
    .flatMap((name) => (typeof name === 'string' ? name : Object.values(name ?? {})))
    .flatMap((name) => wordsOf(name ?? ''))
    .map((word) => subjectWord(word, languages))
    .find(Boolean);
  if (subject) return BY_SUBJECT[subject];
  if (category === 'vehicles' && hasWheels(picture)) return ON_WHEELS;
  return BY_CATEGORY.get(category ?? '') ?? UNKNOWN;
}

/** Whether the drawing rests on at least two circles. */
function hasWheels(picture: Picture): boolean {
  const { bounds } = obstaclesOf(picture.map(({ figure }) => figure));
  const lowest = picture.filter(({ figure }) => {
    const { y, height } = figureBounds(figure);
    return figure.kind === 'circle' && y + height > bounds.y + bounds.height - 4;
  });
  return lowest.length >= 2;
}
