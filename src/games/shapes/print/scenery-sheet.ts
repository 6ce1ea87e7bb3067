import { boxOf, type Size } from '../../../engine/core/geometry.ts';
import { chunks } from '../../../engine/core/list.ts';
import type { Language } from '../../../engine/language/language.ts';
import { fitted, group } from '../../../engine/scene/draw.ts';
import type { Drawing, Frame } from '../../../engine/scene/frame.ts';
import { label } from '../../../engine/scene/text.ts';
import type { ShapesSettings } from '../deck/settings.ts';
import type { CardScenery } from '../edit/scenery/deck-scenery.ts';
import { THEME_NAMES } from '../edit/scenery/words.ts';
import { pictureFront } from './cards/front.ts';

/** As wide as A4 and as high as Letter, so that it prints on either. */
const PAGE: Size = { width: 210, height: 279 };
const MARGIN = 14;
const ROWS = 3;
const ROW_HEIGHT = 85;
const SIDE = 58;
const GAP = 4;

/** Pages that show each card's scenes side by side, with the numbers by which they are chosen. */
export function scenerySheet(
  cards: readonly CardScenery[],
  { card: size, palette }: ShapesSettings,
  lang: Language,
): Frame[] {
  const look = { palette, patterns: false, ink: 'full' } as const;
  const row = ({ card, scenes }: CardScenery, index: number): Drawing => {
    const top = MARGIN + index * ROW_HEIGHT;
    return group(
      label(lang.fonts, card, [MARGIN, top + 3], { size: 5, weight: 'bold' }, PAGE.width - 2 * MARGIN),
      scenes.map(({ number, theme, picture }, at) => {
        const box = { x: MARGIN + at * (SIDE + GAP), y: top + 9, width: SIDE, height: SIDE };
        const caption = `${number}. ${lang.say(THEME_NAMES[theme])}`;
        return [
          fitted(boxOf(size), box, pictureFront(picture, size, look, 0)),
          label(lang.fonts, caption, [box.x + SIDE / 2, box.y + SIDE + 5], { size: 3.8, align: 'centre' }, SIDE),
        ];
      }),
    );
  };
  return chunks(cards, ROWS).map((onPage) => ({ ...PAGE, content: group(onPage.map(row)) }));
}
