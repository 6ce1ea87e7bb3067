import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Point, type Size } from '../../../../engine/core/geometry.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import { at, clipped, fitted, group, type Layers, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { pill } from '../../../common/box.ts';
import { blurbWithCredit } from '../../../common/credit.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { EMOTIONS_RULES } from '../../rules/board.ts';
import type { Family } from '../../rules/cards.ts';
import { HEROES } from '../art/heroes/index.ts';
import { FAMILY_COLOURS, LILAC, PLUM } from '../art/style.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import type { Kit } from '../kit.ts';
import { EMOTIONS_RULEBOOK } from '../rulebook/words.ts';
import type { BoxArt } from './net.ts';
import type { PlannedBox } from './plan.ts';
import { TUCK_BOX, TUCK_CONTENTS } from './words.ts';

/** The front and the back are designed on this rectangle centred on 0,0, then scaled. */
const DESIGN = boxAround([0, 0], 66, 100);
const PLATE = { fill: WHITE, stroke: mix(LILAC, PLUM, 0.5), width: 0.4 };

/** A framed face of this family, centred on x, y. If the deck has none of the family, its first emotion is used. */
function portrait({ deck }: Kit, family: Family, [x, y]: Point, side: number, rotate = 0): Drawing {
  const { emotions } = deck;
  const members = emotions.filter((each) => each.family === family && !each.blend);
  const emotion = members.find(({ strength }) => strength === 2) ?? members[0] ?? emotions[0];
  const frame = boxAround([0, 0], side);
  const inner = grow(frame, -side / 22);
  return at(
    { x, y, rotate },
    rect(frame, PLATE, side / 9),
    emotion &&
      clipped(
        boxOutline(inner, side / 14),
        rect(inner, { fill: mix(FAMILY_COLOURS[emotion.family], WHITE, 0.6), wash: true }),
        fitted(FACE_BOX, inner, drawPortrait(emotion)),
      ),
  );
}

export function boxArt(kit: Kit, { cardCount, pile }: PlannedBox): BoxArt {
  const { lang } = kit.options;
  const count = lang.say(TUCK_CONTENTS.cards({ count: cardCount }));
  const contents = pile ? lang.say(TUCK_CONTENTS[pile]) : count;
  const paper = (size: Size): Drawing => faceWallpaper(size, 0, Math.max(9, Math.max(size.width, size.height) / 12));
  const onWallpaper = (size: Size, design: Box, ...layers: Layers): Drawing =>
    group(paper(size), fitted(design, boxOf(size), layers));
  const title = (box: Box, size: number): Drawing =>
    fitText(lang.fonts, lang.say(kit.deck.settings.title), box, { ...centredBold(size, PLUM), leading: 1.1 }).drawing;
  /** The title over a smaller line, on a plate 58 by 22 centred on 0,0. */
  const plate = (words: string): Drawing =>
    group(
      rect(boxAround([0, 0], 58, 22), PLATE, 6),
      title(boxAround([0, -3.2], 52, 13), 11.5),
      label(lang.fonts, words, [0, 6.3], centredBold(3.6), 50),
    );
  const spine = (size: Size): Drawing => onWallpaper(size, boxAround([0, 0], 70, 30), plate(contents));

  return {
    plain: (size) => rect(boxOf(size), { fill: LILAC, wash: true }),
    side: spine,
    lid: spine,
    front: (size) =>
      onWallpaper(
        size,
        DESIGN,
        at({ y: -31 }, plate(lang.say(EMOTIONS_RULEBOOK.tagline))),
        portrait(kit, 'anger', [-16, -3.5], 24, -8),
        portrait(kit, 'surprise', [16, -3.5], 24, 8),
        portrait(kit, 'joy', [0, 19.5], 32),
        pill(lang.fonts, lang.say(TUCK_BOX.players(EMOTIONS_RULES.players)), -15, 42, 28),
        pill(lang.fonts, lang.say(TUCK_BOX.time), 15, 42, 28),
      ),
    back(size) {
      const [x, y] = centreOf(boxOf(size));
      const families: Family[] = ['sadness', 'disgust', 'fear'];
      const blurb = fitted(
        DESIGN,
        boxAround([0, 0], size.height, size.width),
        families.map((family, index) => portrait(kit, family, [(index - 1) * 20, -35], 18.5)),
        rect(boxAround([0, 6], 58, 57), PLATE, 5),
        blurbWithCredit(kit.deck, TUCK_BOX.blurb, lang, boxAround([0, -0.5], 51, 38)),
        HEROES.map(({ emblem }, index) => at({ x: (index - 3) * 7.6, y: 26, scale: 0.07 }, emblem)),
        pill(lang.fonts, count, 0, 42, 40),
      );
      return group(paper(size), at({ x, y, rotate: 90 }, blurb));
    },
  };
}
