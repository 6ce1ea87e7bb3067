import type { Size } from '../../../../engine/core/geometry.ts';
import type { Card, PieceKind, Side } from '../../../../engine/print/piece.ts';
import { phrasesIn } from '../../deck/deck.ts';
import { actionCardsAt, isJoker } from '../../rules/cards.ts';
import type { Kit } from '../kit.ts';
import { emotionBack, phraseBack } from './backs.ts';
import { actionFront, emotionFront } from './fronts.ts';
import { layoutOf } from './layout.ts';
import { type Manner, mannerSide, phraseFront } from './phrase-fronts.ts';
import { CARD_WORDS } from './words.ts';

function cardOf(id: string, kind: PieceKind, size: Size, draw: Side['draw'], back: Side): Card {
  return { id, kind, ...size, front: { draw }, back };
}

/** The emotions, then the level's mini-games and jokers, all with one back. */
export function emotionCards({ deck, options: { lang }, level }: Kit): Card[] {
  const layout = layoutOf(deck.settings);
  const back = emotionBack(lang.say(deck.settings.title), layout);
  const card = (id: string, kind: PieceKind, draw: Side['draw']): Card => cardOf(id, kind, layout.card, draw, back);
  return [
    ...deck.emotions.map((each) => card(each.id, 'emotion', (bleed) => emotionFront(each, layout, lang, bleed))),
    ...actionCardsAt(level).map((id) =>
      card(id, isJoker(id) ? 'joker' : 'mini-game', (bleed) => actionFront(id, layout, lang, bleed)),
    ),
  ];
}

/** The phrases of the build's language, then the Coolness/Silliness card. */
export function phraseCards({ deck, options: { lang } }: Kit): Card[] {
  const layout = layoutOf(deck.settings);
  const back = phraseBack(lang.say(CARD_WORDS.phrase), layout);
  const side = (manner: Manner): Side => ({ draw: (bleed) => mannerSide(manner, layout, lang, bleed) });
  return [
    ...phrasesIn(deck, lang).map((phrase) =>
      cardOf(phrase.id, 'phrase', layout.card, (bleed) => phraseFront(phrase, layout, lang, bleed), back),
    ),
    cardOf('coolness', 'coolness', layout.card, side('coolness').draw, side('silliness')),
  ];
}
