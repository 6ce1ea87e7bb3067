import type { PrintOptions } from '../../../engine/print/options.ts';
import { compacted, iconSprite, type Packed } from '../../../engine/score/sprites.ts';
import { isPlayable, type ShapesDeck } from '../deck/deck.ts';
import { pictureDifficulty } from '../picture/coverage.ts';
import type { Picture } from '../picture/picture.ts';
import { featureToken, type Look } from '../print/cards/swatch.ts';
import type { Difficulty } from '../rules/difficulty.ts';
import { FEATURES } from '../rules/features.ts';
import type { SavedAnswers } from '../rules/log/log.ts';
import {
  coarsened,
  colourDrawings,
  type PageCard,
  pageFacts,
  type ShapesPageDeck,
  signDrawings,
} from './score/page-deck.ts';

export interface PlayCard extends PageCard {
  readonly answers: SavedAnswers;
  readonly difficulty: Difficulty;
}

/** The drawings that show colours come twice, so that the page can switch its patterns on and off. */
export interface ShapesPlayDeck extends ShapesPageDeck {
  readonly cards: readonly PlayCard[];
  /** Takes the place of `art` while the patterns are on. */
  readonly patternedArt: string;
  /** The prefix of the ids of the categories' icons and of the signs, which have no patterns. */
  readonly signArt: string;
  /** Whether the patterns are on at first. */
  readonly patterns: boolean;
}

/** A little wider than on the cards, since a phone shows a picture smaller. */
const PATTERN_PITCH = 2.2;
const ICON_PIXELS = 160;
/** Darker than on the cards, since a grey button on a screen looks switched off. */
const SHAPE_GREY = '#46505e';

function drawingsIn(art: string, look: Look): string[] {
  const features = FEATURES.map((feature) => iconSprite(art + feature, featureToken(feature, 34, look), 40));
  return [...colourDrawings(art, look, PATTERN_PITCH), ...features];
}

/** What the play page needs of a deck. */
export async function packForPlay(
  deck: ShapesDeck,
  art: string,
  { lang, patterns }: PrintOptions,
): Promise<Packed<ShapesPlayDeck>> {
  const { palette } = deck.settings;
  const facts = pageFacts(deck, art);
  const pictures = new Map(deck.cards.filter(isPlayable).map(({ id, picture }) => [id, picture]));
  const cards = facts.cards.map(
    (card) => ({ ...card, difficulty: pictureDifficulty(pictures.get(card.id) as Picture) }) as PlayCard,
  );
  const patternedArt = `${art}patterned-`;
  return {
    deck: { ...facts, cards, patternedArt, signArt: art, patterns },
    drawings: [
      ...drawingsIn(art, { palette, patterns: false, ink: 'full', shapeGrey: SHAPE_GREY }),
      ...drawingsIn(patternedArt, { palette, patterns: true, ink: 'full', shapeGrey: SHAPE_GREY }).map(compacted),
      ...(await signDrawings(deck, art, lang, (icon) => coarsened(icon, ICON_PIXELS))),
    ],
  };
}
