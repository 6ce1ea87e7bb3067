import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxOf, centreOf, grow } from '../../../../engine/core/geometry.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { at, fitted, group, path, rect, reusable } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import type { Phrase } from '../../deck/deck.ts';
import { EMOTIONS_TERMS } from '../../rules/words.ts';
import { FAMILY_COLOURS, LILAC, PLUM } from '../art/style.ts';
import { ART_BOX, bubble, COOL_ART, SILLY_ART, smiley } from './art.ts';
import { SAND } from './backs.ts';
import { type CardLayout, rows } from './layout.ts';
import { fitPhrase, fitRule, phraseRows } from './lettering.ts';
import { NOTE } from './signs.ts';
import { CARD_WORDS, OPENING_RULES } from './words.ts';

const COMMA = 'M1.9-1.2A2 2 0 1 0 0 0.8Q-0.2 2.2-1.6 2.8L-1.2 3.6Q2.2 2.4 1.9-1.2Z';
const QUOTES = reusable([-2.4, 2.4].map((x) => at({ x, scale: 0.9 }, path(COMMA, { fill: LILAC }))));
/** The speaker and the singer show no emotion, since a phrase can be said in any mood. */
const SPEAKER = reusable(smiley(LILAC, 'M-15-16v7M19-16v7M3 14a12 6 0 1 0 0.01 0'));
const SINGER = reusable(smiley(LILAC, 'M-25-12Q-16-4-7-12M11-12Q20-4 29-12M3 10a8 10 0 1 0 0.01 0'));

export function phraseFront({ text, rhymes }: Phrase, layout: CardLayout, lang: Language, bleed: number): Drawing {
  const { card, safe, unit } = layout;
  const place = phraseRows(layout);
  const speech = grow({ ...safe, height: place.mark.height + place.phrase.height + 3 * unit }, 0.6);
  const [x, y] = centreOf(place.mark);
  const foot = safe.y + safe.height;
  const caption = { size: 3.6 * unit, weight: 'bold', fill: PLUM } as const;
  return group(
    rect(grow(boxOf(card), bleed), { fill: SAND, wash: true }),
    bubble(speech, 5 * unit, 7 * unit, 1 - (18 * unit) / speech.width, {
      fill: WHITE,
      stroke: PLUM,
      width: 0.4 * unit,
    }),
    at({ x, y: y + unit, scale: 0.85 * unit }, rhymes ? NOTE : QUOTES),
    fitPhrase(text, layout).drawing,
    at(
      { x: safe.x + safe.width - 8 * unit, y: foot - 7.4 * unit, scale: 0.148 * unit, flip: true },
      rhymes ? SINGER : SPEAKER,
    ),
    rhymes &&
      label(
        lang.fonts,
        lang.say(CARD_WORDS.singable),
        [safe.x + unit, foot - 3.4 * unit],
        caption,
        safe.width - 19 * unit,
      ),
  );
}

const MANNERS = {
  coolness: { art: COOL_ART, colour: FAMILY_COLOURS.surprise },
  silliness: { art: SILLY_ART, colour: FAMILY_COLOURS.trust },
} as const;
export type Manner = keyof typeof MANNERS;

/** One side of the Coolness and Silliness card, which says how the players act in the opening. */
export function mannerSide(manner: Manner, layout: CardLayout, lang: Language, bleed: number): Drawing {
  const { card, safe, unit } = layout;
  const { art, colour } = MANNERS[manner];
  const place = rows(grow(safe, -2 * unit), unit, { name: 12, art: 'rest', rule: 23 });
  const name = lang.say(EMOTIONS_TERMS[manner]);
  return group(
    rect(grow(boxOf(card), bleed), { fill: mix(colour, WHITE, 0.5), wash: true }),
    rect(safe, { fill: WHITE, stroke: colour, width: 0.4 * unit }, 4 * unit),
    label(lang.fonts, name, centreOf(place.name), centredBold(7.6 * unit), place.name.width),
    fitted(ART_BOX, grow(place.art, 0, -unit), art),
    fitRule(lang.say(OPENING_RULES[manner]), place.rule, layout),
  );
}
