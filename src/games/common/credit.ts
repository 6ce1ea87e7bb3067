// Where a deck's author and licence are printed.

import type { Box } from '../../engine/core/geometry.ts';
import { creditText } from '../../engine/deck/credit.ts';
import type { Deck } from '../../engine/game.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import { group } from '../../engine/scene/draw.ts';
import { type Block, prose, stack } from '../../engine/scene/flow.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { SOFT_INK } from '../../engine/scene/style.ts';
import { centredBold, fitText } from '../../engine/scene/text.ts';

/** The height that the credit takes on a box, in the units of the box's design. */
const CREDIT_HEIGHT = 9;

/** The small print that ends the rules: the deck's own credit, and then `origin`, which names the game that they follow. */
export function smallPrint({ settings }: Deck, origin: Text, lang: Language, size: number): Block {
  const credit = creditText(settings.credit);
  const last = prose(lang.fonts, lang.say(origin), { size, fill: SOFT_INK });
  if (!credit) return last;
  return stack(size / 4, [prose(lang.fonts, lang.say(credit), { size: size * 1.15, weight: 'bold' }), last]);
}

/** The text on the back of a box, which makes room below itself for the deck's credit. */
export function blurbWithCredit({ settings }: Deck, blurb: Text, lang: Language, box: Box): Drawing {
  const credit = creditText(settings.credit, '\n');
  const height = credit ? box.height - CREDIT_HEIGHT - 1 : box.height;
  const above = fitText(lang.fonts, lang.say(blurb), { ...box, height }, { size: 4, align: 'centre' }).drawing;
  if (!credit) return above;
  const below = { ...box, y: box.y + box.height - CREDIT_HEIGHT, height: CREDIT_HEIGHT };
  return group(above, fitText(lang.fonts, lang.say(credit), below, centredBold(3.2)).drawing);
}
