import type { Card, PieceKind, Side } from '../../../engine/print/piece.ts';
import { phrasesIn } from '../deck/deck.ts';
import type { Kit } from '../kit.ts';
import { actionCardsAt } from '../rules/cards.ts';
import { phraseBack, secretBack } from './backs.ts';
import { actionFront, emotionFront, isJoker } from './fronts.ts';
import { layoutOf } from './layout.ts';
import { mannerSide, phraseFront } from './phrase-fronts.ts';
import { CARD_WORDS } from './words.ts';

/** The emotions, then the level's mini-games and jokers, all with one back. */
export function emotionCards({ deck, options: { lang }, level }: Kit): Card[] {
  const layout = layoutOf(deck.settings.card);
  const back = secretBack(lang.say(deck.settings.title), layout);
  const card = (id: string, kind: PieceKind, draw: Side['draw']): Card => ({
    id,
    kind,
    ...layout.card,
    front: { draw },
    back,
  });
  return [
    ...deck.emotions.map((each) => card(each.id, 'emotion', (bleed) => emotionFront(each, layout, lang, bleed))),
    ...actionCardsAt(level).map((id) =>
      card(id, isJoker(id) ? 'joker' : 'mini-game', (bleed) => actionFront(id, layout, lang, bleed)),
    ),
  ];
}

/** The phrases of the build's language, then the Coolness/Silliness card. */
export function phraseCards({ deck, options: { lang } }: Kit): Card[] {
  const layout = layoutOf(deck.settings.card);
  const back = phraseBack(lang.say(CARD_WORDS.phrase), layout);
  const phrases = phrasesIn(deck, lang).map(
    (phrase): Card => ({
      id: phrase.id,
      kind: 'phrase',
      ...layout.card,
      front: { draw: (bleed) => phraseFront(phrase, layout, lang, bleed) },
      back,
    }),
  );
  const coolness: Card = {
    id: 'coolness',
    kind: 'coolness',
    ...layout.card,
    front: { draw: (bleed) => mannerSide('coolness', layout, lang, bleed) },
    back: { draw: (bleed) => mannerSide('silliness', layout, lang, bleed) },
  };
  return [...phrases, coolness];
}
