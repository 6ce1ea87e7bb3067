import { memoize } from '../../../../engine/core/list.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { CHOICES, type Choice, COLOURS, featuresOf } from '../features.ts';
import { BUILT_IN_NAMES, Names, namesOfIds, type OwnColours } from '../names.ts';
import type { SavedAnswers, ScoringDeck, ShapesLog } from './log.ts';

/** Anything that records a game's colour ids: a log, a state or an event. */
export type InColours = Pick<ShapesLog, 'colours'>;

const namesFromColoursJson = memoize((json: string) => new Names(JSON.parse(json) as OwnColours, []));
const namesFromIdsJson = memoize((json: string) => namesOfIds(JSON.parse(json) as string[]));

/** The value of `colours` in a log of this deck. It is undefined for the built-in ids. */
export function colourIds({ colours }: Pick<ScoringDeck, 'colours'>): string[] | undefined {
  const ids = COLOURS.map((slot) => colours?.[slot].id ?? slot);
  return ids.join() === COLOURS.join() ? undefined : ids;
}

export function namesOfDeck({ colours }: Pick<ScoringDeck, 'colours'>): Names {
  return colours ? namesFromColoursJson(JSON.stringify(colours)) : BUILT_IN_NAMES;
}

/**
 * The names for a game's colours. They are the deck's, unless the game was played in other colours, which are then
 * named from their ids.
 */
export function namesIn({ colours: ids = COLOURS }: InColours, deck: Pick<ScoringDeck, 'colours'> = {}): Names {
  if (!(colourIds(deck) ?? COLOURS).every((id) => ids.includes(id))) return namesFromIdsJson(JSON.stringify(ids));
  return namesOfDeck(deck);
}

/** The choice card whose id is exactly `pick`. Reading a log has already turned other spellings into ids. */
export function choiceWithId(pick: string, names: Names): Choice | undefined {
  return CHOICES.find((choice) => names.id(choice) === pick);
}

/** A choice card's name, or a category's. */
export function pickName(pick: string, deck: ScoringDeck, game: InColours): Text {
  const names = namesIn(game, deck);
  const choice = choiceWithId(pick, names);
  const category = [...deck.categories, ...(deck.otherCategories ?? [])].find(({ id }) => id === pick);
  return category?.name ?? (choice ? names.name(choice) : pick);
}

/** What each half of a choice card is worth on a card with these points. */
export function pointsByFeature(pick: string, points: SavedAnswers['points'], names: Names): [Text, number][] {
  const choice = choiceWithId(pick, names);
  return (choice ? featuresOf(choice) : []).map((feature) => [names.name(feature), points[names.id(feature)] ?? 0]);
}
