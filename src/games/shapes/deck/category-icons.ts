// What stands for a category on the pieces and pages: its icon's file, or else the picture of one of its own cards.

import { WHITE } from '../../../engine/core/colour.ts';
import { boundsOfBoxes, fitting } from '../../../engine/core/geometry.ts';
import { transformOutline } from '../../../engine/core/path.ts';
import { collectingProblemsAsync, type Problem, warning } from '../../../engine/core/problem.ts';
import { findNamed } from '../../../engine/language/named.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import { countFaults } from '../picture/checks.ts';
import { figureBounds, figureOutline } from '../picture/figure.ts';
import type { Picture } from '../picture/picture.ts';
import type { Palette } from './colours.ts';
import { type PictureCard, readShapesDeck, type ShapesDeck, UNCHECKED } from './deck.ts';
import { ICON_BOX, type Icon, readIcons } from './icon.ts';
import type { Category } from './settings.ts';
import { CARD_FILE } from './words.ts';

/** The line round each shape is wider than on a card, so that it still shows in an icon of 13 mm. */
const WHITE_LINE = 1.2;
/** A drawing of fewer shapes keeps its scenery in an icon, or a child would take it for a choice card. */
const FEWEST_IN_ICON = 3;

/** The icons of these categories, by id. A category that is left out is shown by its name. */
export async function categoryIcons(
  deck: ShapesDeck,
  categories: readonly Category[],
  problems: Problem[],
): Promise<Map<string, Icon>> {
  const icons = await readIcons(categories, problems);
  const pictured = categories.filter(takesCardPicture);
  const whole = pictured.length > 0 ? await wholeDeck(deck) : deck;
  for (const category of pictured) {
    const card = iconCardOf(whole, category, problems);
    if (card) icons.set(category.id, pictureIcon(card.picture, deck.settings.palette));
  }
  return icons;
}

export function takesCardPicture({ icon, byName }: Category): boolean {
  return !icon && !byName;
}

/** A card that is built alone must get the same back as it has in its deck. */
async function wholeDeck(deck: ShapesDeck): Promise<ShapesDeck> {
  const { within } = deck.source;
  const read =
    within && (await collectingProblemsAsync([], () => readShapesDeck(within, deck.settings, undefined, UNCHECKED)));
  return read ?? deck;
}

/** The cards that could stand for a category. */
export function drawnCardsOf({ cards }: ShapesDeck, { id }: Category): PictureCard[] {
  return cards.filter(({ category, answers }) => category?.id === id && answers);
}

/** The card that deck.yaml names for a category, or else its first card whose questions all have one answer. */
export function iconCardOf(deck: ShapesDeck, category: Category, problems: Problem[] = []): PictureCard | undefined {
  const own = drawnCardsOf(deck, category);
  const { iconCard, name } = category;
  const [named] = iconCard ? findNamed(own, iconCard.card, deck.settings.languages) : [];
  if (iconCard && !named)
    problems.push(
      warning('icon-card', CARD_FILE.noIconCard({ category: name, card: quotable(iconCard.card) }), iconCard.place),
    );
  return named ?? own.find(({ answers }) => answers && countFaults(answers.counts).length === 0);
}

/** A card's drawing, without its scenery, enlarged to fill an icon. */
export function pictureIcon(picture: Picture, palette: Palette): Icon {
  const drawing = picture.filter(({ origin }) => !origin.isScenery);
  const shapes = drawing.length >= FEWEST_IN_ICON ? drawing : picture;
  const map = fitting(boundsOfBoxes(shapes.map(({ figure }) => figureBounds(figure))), ICON_BOX);
  return shapes.map(({ figure, colour }) => ({
    outline: transformOutline(figureOutline(figure), map),
    paint: { fill: palette[colour], stroke: WHITE, width: WHITE_LINE, evenOdd: false },
  }));
}
