import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, boxOf, grow } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import type { Card, Side } from '../../../../engine/print/piece.ts';
import { at, circle, fitted, group, rect, reusable } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { patterned } from '../../../../engine/scene/pattern.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { EMOTIONS_RULES } from '../../rules/board.ts';
import { HEROES, type Hero } from '../art/heroes/index.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import type { Kit } from '../kit.ts';

/** At this size, all 49 tokens fit on one sheet of A4 or Letter. */
const SIDE = 25;
const DESIGN = boxAround([0, 0], 30);

/** The voting tokens, hero by hero, each set numbered from 1. */
export function tokenCards({ options }: Kit): Card[] {
  const size = { width: SIDE, height: SIDE };
  const box = boxOf(size);
  const mono = options.ink === 'mono';
  // Mono ink leaves the wallpaper out, so a pattern keeps the black number from showing through the paper.
  const backBackground = (bleed: number): Drawing =>
    mono
      ? patterned(boxOutline(grow(box, bleed)), 'waves', 1.3, { stroke: INK, width: 0.35 })
      : faceWallpaper(size, bleed, SIDE / 5);
  return HEROES.flatMap((hero) => {
    const emblem = reusable(hero.emblem);
    // All backs have the same background, so a misaligned back is not marked by a stripe of its neighbour's colour.
    const back: Side = {
      draw: (bleed) =>
        group(
          backBackground(bleed),
          fitted(DESIGN, box, !mono && medal(hero), at({ scale: mono ? 0.18 : 0.135 }, emblem)),
        ),
    };
    return range(EMOTIONS_RULES.players.most).map((index): Card => {
      const draw = (bleed: number): Drawing =>
        group(
          rect(grow(box, bleed), { fill: hero.colour, wash: true }),
          fitted(DESIGN, box, numberSide(index + 1, emblem)),
        );
      return { id: `token-${hero.id}-${index + 1}`, kind: 'token', ...size, front: { draw }, back };
    });
  });
}

/** The disc behind the emblem on a back. It stays 4 mm inside the cut, which is how far a back may be misaligned. */
function medal({ colour }: Hero): Drawing {
  return group(
    circle([0, 0], 10.2, { fill: colour }),
    circle([0, 0], 8.6, { fill: mix(colour, WHITE, 0.65), wash: true }),
  );
}

function numberSide(number: number, emblem: Drawing): Drawing {
  // Upside down, a bare 6 would read as a 9.
  const underlined = number === 6;
  return group(
    rect(grow(DESIGN, -2.4), { fill: WHITE }, 4),
    label(NUNITO_ONLY, String(number), [-5, -1.6], centredBold(21)),
    underlined && rect(boxAround([-5, 8.6], 9.5, 1.8), { fill: INK }, 0.9),
    at({ x: 6.4, y: 6.2, scale: 0.102 }, emblem),
  );
}
