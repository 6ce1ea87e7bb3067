import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import { at, fitted, group, type Layers, path, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { MINT, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { pill } from '../../../common/box.ts';
import { blurbWithCredit } from '../../../common/credit.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import type { Combination } from '../../rules/features.ts';
import { pictureIn } from '../cards/front.ts';
import { combinationToken } from '../cards/swatch.ts';
import type { Kit } from '../kit.ts';
import { type Measures, TAIL } from './measures.ts';
import { DISPENSER } from './words.ts';

type Art = (size: Size) => Drawing;

/** What is printed on each kind of panel, in that panel's own coordinates. */
export type BoxArt = Readonly<Record<'plain' | 'paper' | 'frieze' | 'lid' | 'cover' | 'spine' | 'base', Art>>;

/** The large panels are designed on this square, which is centred on 0,0, and then scaled. */
const DESIGN = boxAround([0, 0], 80);
const PLATE = { fill: WHITE, stroke: mix(MINT, TEAL, 0.5), width: 0.4 };
const TRIO: readonly Combination[] = ['blue-triangle', 'pink-circle', 'yellow-square'];
const ARROW_TO_WINDOW = 'M-3.2 28.8L0 32L3.2 28.8';
const MOST_MOTIFS = 9;

export function boxArt(kit: Kit, cards: readonly PlayableCard[], { capacity, window }: Measures): BoxArt {
  const { look } = kit;
  const { lang } = kit.options;
  const categories = [...new Set(cards.map(({ category }) => category))].slice(0, MOST_MOTIFS);
  const motifs = look.ink === 'mono' ? [] : categories.map((category) => kit.emblem(category).toned);
  const overhang = TAIL.neck + TAIL.bar;

  const plain: Art = (size) => rect(boxOf(size), { fill: MINT, wash: true });
  const paper: Art = (size) => wallpaper(MINT, size, overhang, Math.max(11, size.width / 12), motifs);
  const designed = (size: Size, ...layers: Layers): Drawing => group(paper(size), fitted(DESIGN, boxOf(size), layers));
  const title = (box: Box, size: number): Drawing =>
    fitText(lang.fonts, lang.say(kit.deck.settings.title), box, { ...centredBold(size, TEAL), leading: 1.1 }).drawing;
  const tokens = (count: number, size: number): Drawing[] =>
    range(count).map((index) =>
      at({ x: (index - (count - 1) / 2) * size * 1.45 }, combinationToken(cyclic(TRIO, index), size, look)),
    );
  /** One of six pictures from all over the deck. */
  const snapshot = (index: number, x: number, y: number, side: number, rotate: number): Drawing => {
    const { picture } = cyclic(cards, Math.floor(index * Math.max(1, cards.length / 6)));
    const plate = rect(boxAround([0, 0], side), PLATE, side / 12);
    return at({ x, y, rotate }, plate, pictureIn(boxAround([0, 0], side * 0.9), picture, look));
  };

  return {
    plain,
    paper,
    // A tray's wall hangs from the floor, so it is drawn upside down.
    frieze(size) {
      const [x, y] = centreOf(boxOf(size));
      const token = Math.min(8, size.height * 0.5);
      const count = Math.max(1, Math.floor((size.width - 12) / (token * 1.45)));
      return group(plain(size), at({ x, y, rotate: 180 }, tokens(count, token)));
    },
    // The lid shows no picture, because players would take it for the top card.
    lid: (size) =>
      group(
        paper(size),
        fitted(
          DESIGN,
          { ...boxOf(size), height: size.height - window.height },
          rect(boxAround([0, -5], 70, 46), PLATE, 7),
          at({ y: -16 }, tokens(3, 12)),
          title(boxAround([0, 4], 62, 20), 15),
          rect(boxAround([0, 30], 13), PLATE, 6.5),
          path(ARROW_TO_WINDOW, { stroke: TEAL, width: 1.4 }),
        ),
      ),
    cover: (size) =>
      designed(
        size,
        rect(boxAround([0, -26], 72, 24), PLATE, 6),
        title(boxAround([0, -29.5], 64, 15), 13),
        label(lang.fonts, lang.say(DISPENSER.motto), [0, -18.3], centredBold(3.8), 64),
        snapshot(1, -24.5, 10, 24, -9),
        snapshot(5, 24.5, 10, 24, 9),
        snapshot(3, 0, 7, 31, 0),
        pill(lang.fonts, lang.say(DISPENSER.ages), -16, 33, 28),
        pill(lang.fonts, lang.say(DISPENSER.players), 16, 33, 28),
      ),
    spine(size) {
      const plate = boxAround(centreOf(boxOf(size)), size.width * 0.54, Math.min(16, size.height * 0.5));
      return group(paper(size), rect(plate, PLATE, plate.height / 2), title(grow(plate, -3, -0.5), 10));
    },
    base: (size) =>
      designed(
        size,
        at(
          { rotate: 90 },
          [0, 2, 4].map((index) => snapshot(index, (index - 2) * 12, -24, 22, 0)),
          rect(boxAround([0, 7], 70, 33), PLATE, 5),
          blurbWithCredit(kit.deck, DISPENSER.blurb, lang, boxAround([0, 7], 62, 27)),
          pill(lang.fonts, lang.say(DISPENSER.contents({ count: capacity })), 0, 31, 58),
        ),
      ),
  };
}
