import type { Settings } from '../../../engine/deck/settings.ts';
import { type Field, optional, wholeNumber } from '../../../engine/formats/fields.ts';
import { EMOTIONS_RULES } from '../rules/board.ts';

/** A player needs some choice of cards to add to the row. */
export const SMALLEST_HAND = 3;

interface OwnKeys {
  readonly hand?: number;
}

/** The keys of deck.yaml that only Emotions has. */
export const SETTING_FIELDS: Readonly<Record<keyof OwnKeys, Field<unknown>>> = {
  hand: optional(
    `Emotions: how many cards each player holds, ${EMOTIONS_RULES.hand} if left out.`,
    wholeNumber(SMALLEST_HAND, EMOTIONS_RULES.hand),
  ),
};

export function handOf({ own }: Settings): number {
  return (own.file as OwnKeys).hand ?? EMOTIONS_RULES.hand;
}
