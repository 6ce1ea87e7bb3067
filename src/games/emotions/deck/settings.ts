import type { Settings } from '../../../engine/deck/settings.ts';
import { type Field, optional, possiblyEmptyList, wholeNumber, word } from '../../../engine/formats/fields.ts';
import { EMOTIONS_RULES } from '../rules/board.ts';

/** A player needs some choice of cards to add to the row. */
export const SMALLEST_HAND = 3;

/** The parts that a plain build leaves out, unless deck.yaml asks for them. */
const EXTRA_PARTS = ['flash-cards', 'worksheets'] as const;

interface OwnKeys {
  readonly 'extra-parts'?: readonly string[];
  readonly hand?: number;
}

/** The keys of deck.yaml that only Emotions has. */
export const SETTING_FIELDS: Readonly<Record<keyof OwnKeys, Field<unknown>>> = {
  'extra-parts': optional(
    'Emotions: the parts that a plain build writes as well as the game.',
    possiblyEmptyList(word(EXTRA_PARTS)),
  ),
  hand: optional(
    `Emotions: how many cards each player holds, ${EMOTIONS_RULES.hand} if left out.`,
    wholeNumber(SMALLEST_HAND, EMOTIONS_RULES.hand),
  ),
};

export function extraPartsOf({ own }: Settings): readonly string[] {
  return (own.file as OwnKeys)['extra-parts'] ?? [];
}

export function handOf({ own }: Settings): number {
  return (own.file as OwnKeys).hand ?? EMOTIONS_RULES.hand;
}
