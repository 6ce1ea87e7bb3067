import { type Box, boxOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import { sum } from '../../../../engine/core/list.ts';
import type { Settings } from '../../../../engine/deck/settings.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';

/** The safe margin: nothing important lies nearer than this to the cut. */
const SAFE_MARGIN = 4;
/** The card size for which all measurements are given. On any other size they are multiplied by `unit`. */
const DESIGN: Size = { width: 56, height: 87 };
const RIM = 2.6;
const SPINE_WIDTH = 6.6;

export interface CardLayout {
  readonly card: Size;
  readonly fonts: Fonts;
  readonly unit: number;
  readonly safe: Box;
  /** The strip down the left edge that still shows in a fanned hand. */
  readonly spine: Box;
  /** The white panel beside the spine. */
  readonly field: Box;
  /** The part of the field that holds text. */
  readonly column: Box;
}

export function layoutOf({ card, fonts }: Pick<Settings, 'card' | 'fonts'>): CardLayout {
  const unit = Math.min(card.width / DESIGN.width, card.height / DESIGN.height);
  const safe = grow(boxOf(card), -SAFE_MARGIN);
  const spine = { ...safe, width: SPINE_WIDTH * unit };
  const left = spine.x + spine.width + 0.9 * unit;
  const field = { x: left, y: RIM, width: card.width - RIM - left, height: card.height - 2 * RIM };
  return { card, fonts, unit, safe, spine, field, column: grow(field, RIM - SAFE_MARGIN - 0.2) };
}

/** Cuts a box into rows of these heights. The row whose height is `'rest'` takes what the others leave. */
export function rows<Name extends string>(
  box: Box,
  unit: number,
  heights: Readonly<Record<Name, number | 'rest'>>,
): Record<Name, Box> {
  const wanted = Object.entries(heights) as [Name, number | 'rest'][];
  const rest = box.height - sum(wanted, ([, height]) => (height === 'rest' ? 0 : height * unit));
  const cut = {} as Record<Name, Box>;
  let { y } = box;
  for (const [name, height] of wanted) {
    cut[name] = { ...box, y, height: height === 'rest' ? rest : height * unit };
    y += cut[name].height;
  }
  return cut;
}
