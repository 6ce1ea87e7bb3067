import type { Level } from './board.ts';

export const EKMAN_FAMILIES = ['joy', 'anger', 'surprise', 'sadness', 'fear', 'contempt', 'disgust'] as const;
/** Ekman's seven, and the two that Plutchik's wheel adds. */
export const FAMILIES = [...EKMAN_FAMILIES, 'trust', 'anticipation'] as const;
export type Family = (typeof FAMILIES)[number];

export const STRONGEST = 3;

const MINI_GAMES = ['clap', 'gesture', 'word'] as const;
const JOKERS = ['colour-joker', 'black-joker'] as const;
export type ActionCard = (typeof MINI_GAMES)[number] | (typeof JOKERS)[number];

/** The cards that are shuffled in among the emotions. */
export function actionCardsAt(level: Level): readonly ActionCard[] {
  return level === 'novice' ? ['clap'] : [...MINI_GAMES, ...JOKERS];
}

export function isJoker(id: ActionCard): boolean {
  return JOKERS.some((joker) => joker === id);
}
