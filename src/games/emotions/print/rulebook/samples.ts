import { cyclic, groupBy, range } from '../../../../engine/core/list.ts';
import type { Emotion } from '../../deck/deck.ts';
import { type Family, STRONGEST } from '../../rules/cards.ts';

// The emotions that the booklets show. A user's deck may have few, or none of a family.

/** The best example of a family: the emotion that has the family's name, or else the strongest that is not a blend. */
export function typicalEmotion(emotions: readonly Emotion[], family: Family): Emotion | undefined {
  const pure = emotions.filter((emotion) => emotion.family === family && !emotion.blend);
  return pure.find(({ id }) => id === family) ?? pure.toSorted((a, b) => b.strength - a.strength)[0];
}

/** Picks `count` emotions to show, from different families as far as the deck allows. */
export function showcase(emotions: readonly Emotion[], count: number): Emotion[] {
  const typical = emotions.flatMap(({ family }) => typicalEmotion(emotions, family) ?? []);
  return takeRepeating([...typical, ...emotions], count);
}

/** Picks `count` emotions that could be mistaken for the first of them, as far as the deck has them. */
export function lookAlikes(emotions: readonly Emotion[], count: number): Emotion[] {
  const chosen = ['amazement', 'delight', 'puzzlement', 'fright', 'admiration'];
  return takeRepeating(
    [...chosen.flatMap((id) => emotions.filter((emotion) => emotion.id === id)), ...emotions],
    count,
  );
}

/** One family from mild to strong: anger, if the deck has it. */
export function risingScale(emotions: readonly Emotion[]): Emotion[] {
  const families = groupBy(emotions, ({ family }) => family);
  const members = families.get('anger') ?? [...families.values()][0] ?? [];
  return range(STRONGEST).flatMap((index) => members.find(({ strength }) => strength === index + 1) ?? []);
}

function takeRepeating(preferred: readonly Emotion[], count: number): Emotion[] {
  const distinct = [...new Set(preferred)];
  return distinct.length > 0 ? range(count).map((index) => cyclic(distinct, index)) : [];
}
