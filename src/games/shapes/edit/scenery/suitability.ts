import type { DeckLanguages, Name } from '../../../../engine/language/language.ts';
import { vocabulary } from '../../../../engine/language/vocabulary.ts';
import { figureBounds } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';
import { wordsOf } from '../../rules/names.ts';
import { obstaclesOf } from './room.ts';
import type { ThemeName } from './themes.ts';
import { SUBJECT_SPELLINGS } from './words.ts';

/** The themes that suit a drawing, each with a cost: 0 suits well, less suits best, and 11 is a last resort. */
export type Suitability = Partial<Readonly<Record<ThemeName, number>>>;

const ANYWHERE: Suitability = { party: 5, lights: 6.5, frame: 5.5, border: 6, wreath: 6, confetti: 11 };
const OUTDOORS: Suitability = { ...ANYWHERE, meadow: 0, mountains: 1.5, night: 3, rain: 2, snow: 6, fireworks: 7 };
const INDOORS: Suitability = { party: 0, lights: 0.5, frame: 1, border: 1.5, wreath: 2, confetti: 5 };
const UNKNOWN: Suitability = { ...OUTDOORS, meadow: 0.5, party: 2.5, frame: 4.5 };
const ON_WHEELS: Suitability = { ...OUTDOORS, road: -3, meadow: 3 };

const BY_SUBJECT: Readonly<Record<keyof typeof SUBJECT_SPELLINGS, Suitability>> = {
  afloat: { ...ANYWHERE, sea: -6, moonlitSea: -2 },
  submerged: { underwater: -6, sea: 0, moonlitSea: 2, frame: 5, border: 5, wreath: 5, party: 8, confetti: 9 },
  flying: { ...OUTDOORS, mountains: 0.5 },
  nocturnal: { ...ANYWHERE, night: -6, fireworks: 2, mountains: 3 },
  wintry: { ...ANYWHERE, snow: -6, night: 0, lights: 3, mountains: 1 },
};

const BY_CATEGORY: ReadonlyMap<string, Suitability> = new Map([
  ...['mammals', 'birds', 'farm'].map((id) => [id, OUTDOORS] as const),
  ...['insects', 'plants'].map((id) => [id, { ...OUTDOORS, rain: 0.5, mountains: 3, snow: 8 }] as const),
  ...['furniture', 'dishes', 'toys'].map((id) => [id, INDOORS] as const),
  ['buildings', { ...OUTDOORS, night: 2, fireworks: 4 }],
  ['professions', { ...UNKNOWN, party: 1.5, fireworks: 4.5 }],
  ['vehicles', { ...UNKNOWN, sea: 0.5, moonlitSea: 3 }],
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
