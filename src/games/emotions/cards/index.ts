import { CARD_WORDS } from '../../../i18n/emotion-cards.ts';
import type { Card, PieceKind, Side } from '../../../print/piece.ts';
import { actionCardsAt } from '../../../rules/emotion-cards.ts';
import type { Kit } from '../kit.ts';
import { phraseBack, secretBack } from './backs.ts';
import { actionFront, emotionFront, isJoker } from './fronts.ts';
import { layoutOf } from './layout.ts';
import { mannerSide, phraseFront } from './phrase-fronts.ts';

/** The emotions, then the level's mini-games and jokers, all with one back. */
export function emotionCards({ deck, options: { lang }, level }: Kit): Card[] {
  const layout = layoutOf(deck.settings.card);
  const back = secretBack(deck.settings.title[lang], layout);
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
  const back = phraseBack(CARD_WORDS.phrase[lang], layout);
  const phrases = deck.phrases[lang].map(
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
