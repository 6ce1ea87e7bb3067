import { type Hex, mix, WHITE } from '../../../engine/core/colour.ts';
import { boxOf, centreOf, cornersOf, type Point, type Size } from '../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../engine/core/list.ts';
import type { Language } from '../../../engine/language/language.ts';
import { type Edge, edge, type Flap, type Net, netOf, PAPER, tab } from '../../../engine/print/net.ts';
import { glueArea } from '../../../engine/print/net-piece.ts';
import { at, group, polygon, rect } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK } from '../../../engine/scene/style.ts';
import { label } from '../../../engine/scene/text.ts';
import { house, PLANTS } from '../board/houses.ts';
import { FOOT } from '../board/layout.ts';
import { LILAC } from '../style.ts';
import { TRAY } from './words.ts';

/** The width of each face of a triangular tube, and its length. The post is as long as Letter paper allows. */
export const TUBES = {
  post: { width: 58, height: 254 },
  beam: { width: 36, height: 180 },
  top: { width: 36, height: 44 },
} as const satisfies Record<string, Size>;

export const FLOOR: Size = { width: 100, height: 150 };
/** From the tray's back wall to the board: the post stands in between, with its ridge against that wall. */
export const BEHIND = (TUBES.post.width * Math.sqrt(3)) / 2 + 6 * PAPER;
export const SLOT_WIDTH = 4 * PAPER;

/** The tubes are hidden behind the board, so they take little ink. */
const PALE = mix(LILAC, WHITE, 0.55);

export type TrayNets = Readonly<Record<'tray' | keyof typeof TUBES, Net>>;

export function trayNets(lang: Language): TrayNets {
  const tube = (name: keyof typeof TUBES, letter: string): Net =>
    tubeNet(TUBES[name], letter, lang.say(TRAY[name]), lang.say(TRAY.glue));
  return { tray: trayNet(), post: tube('post', 'E'), beam: tube('beam', 'F'), top: tube('top', 'G') };
}

function plain(size: Size, fill: Hex = LILAC): Drawing {
  return rect(boxOf(size), { fill, wash: true });
}

/** A row of houses and trees. A wall hangs from the floor, so it is drawn upside down. */
function street(size: Size): Drawing {
  const count = Math.floor(size.width / 16);
  const row = range(count).map((index) =>
    at(
      { x: (index - (count - 1) / 2) * 15, scale: 0.85 },
      index % 3 === 0 ? cyclic(PLANTS, index / 3) : house(index + count),
    ),
  );
  return group(plain(size), at({ x: size.width / 2, y: 5.5, rotate: 180 }, row));
}

function trayNet(): Net {
  const lining = 2 * PAPER;
  /** `slot` is measured from the wall's left end. */
  const wall = (name: string, side: Edge, slot?: number): Flap[] => {
    const slotted = (art: (size: Size) => Drawing, shift: number): Pick<Flap, 'art' | 'windows'> => {
      if (slot === undefined) return { art };
      const hole = ({ height }: Size): Point[] =>
        cornersOf({ x: slot - shift - SLOT_WIDTH / 2, y: 0, width: SLOT_WIDTH, height });
      return {
        art: (size) => group(art(size), polygon(hole(size), { stroke: INK, width: 1 })),
        windows: (size) => [hole(size)],
      };
    };
    return [
      { name, on: edge('floor', side), height: FOOT, ...slotted(street, 0) },
      {
        name: `${name} lining`,
        on: edge(name, 'bottom'),
        height: FOOT - lining,
        inset: [lining, lining],
        fold: 180,
        ...slotted(plain, lining),
      },
    ];
  };
  return netOf(
    { name: 'floor', ...FLOOR, art: plain },
    ...wall('left', 'left', BEHIND),
    ...wall('right', 'right', FLOOR.height - BEHIND),
    ...wall('back', 'top'),
    ...wall('front', 'bottom'),
    tab('A', edge('back', 'right'), edge('left', 'left')),
    tab('B', edge('back', 'left'), edge('right', 'right')),
    tab('C', edge('front', 'left'), edge('left', 'right')),
    tab('D', edge('front', 'right'), edge('right', 'left')),
  );
}

function tubeNet(face: Size, letter: string, name: string, glue: string): Net {
  const [x, y] = centreOf(boxOf(face));
  const glued = (): Drawing =>
    group(
      glueArea(cornersOf(boxOf(face))),
      at(
        { x, y, rotate: -90 },
        label(name, [0, -4], { size: 7, weight: 'bold', align: 'centre' }, face.height - 6),
        label(glue, [0, 5], { size: 3.6, align: 'centre' }, face.height - 4),
      ),
    );
  const side = (which: 'left' | 'right'): Flap => ({
    name: which,
    on: edge('face', which),
    height: face.width,
    fold: 120,
    art: (size) => plain(size, PALE),
  });
  return netOf({ name: 'face', ...face, art: glued }, side('left'), side('right'), {
    ...tab(letter, edge('left', 'bottom'), edge('right', 'bottom')),
    fold: 120,
  });
}
