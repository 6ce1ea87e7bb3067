import { WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, boxOf, grow, type Point } from '../../../../engine/core/geometry.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import { CUT } from '../../../../engine/print/marks.ts';
import type { Part, Piece } from '../../../../engine/print/piece.ts';
import { clipped, group, rect } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { START } from '../../rules/board.ts';
import { EMOTIONS_TERMS } from '../../rules/words.ts';
import type { Kit } from '../kit.ts';
import { BOARD_SIZE, MIDDLE, siteOf } from './layout.ts';
import { legend } from './legend.ts';
import { pathArt, pathsAt } from './paths.ts';
import { backdrop, countryside, park, summit, tower } from './scenery.ts';
import { BOARD } from './words.ts';

const BOARD_BOX = boxOf(BOARD_SIZE);
const BATTLEMENTS: Point = [MIDDLE, 49.5];

function town(kit: Kit, legendBottom: number): Drawing {
  const paths = pathsAt(kit.level);
  return group(
    backdrop(),
    park(legendBottom),
    !paths.includes('red') && countryside(),
    summit(),
    paths.map((name) => pathArt(kit, name)),
    tower(),
  );
}

/**
 * The town without its legend or any words, within `BOARD_SIZE`. Only the signs of the two letter houses depend on the
 * language.
 */
export function boardPicture(kit: Kit): Drawing {
  return clipped(boxOutline(BOARD_BOX), town(kit, 0));
}

function signboard(fonts: Fonts, words: string, centre: Point, width: number): Drawing {
  return group(
    rect(boxAround(centre, width, 9), { fill: INK }, 2),
    label(fonts, words, centre, centredBold(6, WHITE, INK), width - 3),
  );
}

export function boardPiece(kit: Kit): Piece {
  const { lang } = kit.options;
  const draw = (bleed: number): Drawing => {
    const { drawing, box } = legend(kit);
    return clipped(
      boxOutline(grow(BOARD_BOX, bleed)),
      town(kit, box.y + box.height),
      pathsAt(kit.level).map((name) => {
        const { doorstep, stop } = siteOf(name, START);
        return signboard(lang.fonts, lang.say(EMOTIONS_TERMS.start), [doorstep[0], stop[1]], 22);
      }),
      signboard(lang.fonts, lang.say(EMOTIONS_TERMS.finish), BATTLEMENTS, 29),
      drawing,
      bleed > 0 && rect(BOARD_BOX, CUT),
    );
  };
  return { id: 'board', kind: 'board', ...BOARD_SIZE, front: { draw } };
}

export function boardPart(kit: Kit): Part {
  return { name: 'board', title: BOARD.part, form: 'nets', compared: true, pieces: () => [boardPiece(kit)] };
}
