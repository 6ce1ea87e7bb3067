import type { VNode } from 'preact';
import { type Credit, creditText } from '../engine/deck/credit.ts';
import type { Text } from '../engine/language/language.ts';

/** A deck's author and licence, if it names either. */
export function CreditLine({ credit, say }: { credit?: Credit; say(text: Text): string }): VNode | null {
  const text = creditText(credit);
  return text ? <p class="hint credit">{say(text)}</p> : null;
}
