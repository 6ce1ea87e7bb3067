import type { DeckLanguages, Name } from '../../../../engine/language/language.ts';
import { vocabulary } from '../../../../engine/language/vocabulary.ts';
import type { CardFile } from '../../deck/readers/yaml/card-schema.ts';
import { findCategory, type ShapesSettings } from '../../deck/settings.ts';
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

type Subject = keyof typeof SUBJECT_SPELLINGS;

const BY_SUBJECT: Readonly<Record<Subject, Suitability>> = {
  afloat: { ...ANYWHERE, sea: -6, moonlitSea: -2 },
  submerged: { underwater: -6, sea: 0, moonlitSea: 2, frame: 5, border: 5, wreath: 5, party: 8, confetti: 9 },
  flying: { ...OUTDOORS, mountains: 0.5 },
  nocturnal: { ...ANYWHERE, night: -6, fireworks: 2, mountains: 3 },
  meteorological: INDOORS,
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

/** The themes that would make a card seem to belong to a category with such a subject. */
const MISLEADING: Readonly<Record<Subject, readonly ThemeName[]>> = {
  afloat: ['sea', 'moonlitSea'],
  submerged: ['sea', 'moonlitSea', 'underwater'],
  flying: [],
  nocturnal: ['night', 'moonlitSea'],
  wintry: ['snow'],
  meteorological: ['meadow', 'road', 'mountains', 'sea', 'moonlitSea', 'night', 'snow', 'rain'],
};

const subjectWord = vocabulary(SUBJECT_SPELLINGS);

/** The subject of the first word in these names that has one. */
function subjectOf(names: readonly (Name | undefined)[], languages: DeckLanguages): Subject | undefined {
  return names
    .flatMap((name) => (typeof name === 'string' ? name : Object.values(name ?? {})))
    .flatMap(wordsOf)
    .map((word) => subjectWord(word, languages))
    .find(Boolean);
}

/**
 * A word in the card's name decides, or one in its category's; failing that, the category does. A theme is left out if
 * it shows another of the deck's own categories, as waves would on a toy boat in a deck that has Toys and Sea.
 */
export function suitabilityOf(drawing: Picture, card: Partial<CardFile>, settings: ShapesSettings): Suitability {
  const { categories, ownCategories = [], languages } = settings;
  const category = card.category === undefined ? undefined : findCategory(settings, card.category);
  const subjectOfCategory = subjectOf([category?.id, category?.name], languages);
  const subject = subjectOf([card.name], languages) ?? subjectOfCategory;
  const isOnWheels = category?.id === 'vehicles' && hasWheels(drawing);
  const usual = isOnWheels ? ON_WHEELS : (BY_CATEGORY.get(category?.id ?? '') ?? UNKNOWN);
  const misleading = categories.flatMap((other) => {
    const otherSubject = ownCategories.includes(other.id) && subjectOf([other.id, other.name], languages);
    return otherSubject && otherSubject !== subjectOfCategory ? MISLEADING[otherSubject] : [];
  });
  const themes = Object.entries(subject ? BY_SUBJECT[subject] : usual);
  return Object.fromEntries(themes.filter(([theme]) => !misleading.includes(theme as ThemeName)));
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
