import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, centreOf, grow } from '../../../../engine/core/geometry.ts';
import { chunks } from '../../../../engine/core/list.ts';
import { at, group, rect, straight } from '../../../../engine/scene/draw.ts';
import { type Block, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { MINT, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, fitText } from '../../../../engine/scene/text.ts';
import { WHOLE_PAGE } from '../../../common/taster.ts';
import type { Category } from '../../deck/settings.ts';
import { COMBINATIONS, type Combination, SHAPES } from '../../rules/features.ts';
import { combinationToken } from '../cards/swatch.ts';
import type { Context } from './context.ts';

/** Up to this many categories get a row of their own. More would leave no room for a hand, so they share spaces. */
const MOST_IN_OWN_ROW = 4;
const HEIGHT = WHOLE_PAGE - 11;
const GAP = 4;
/** The share of a space that its category takes, under its shape. */
const CATEGORY_SHARE = 0.36;

/** A space to slap. */
interface Space {
  readonly combination?: Combination;
  readonly category?: Category;
}

/** The sheet that stands in for the choice cards, and is not cut. */
export function mat(context: Context): Block[] {
  const { booklet, say, categories } = context;
  const hasOwnRow = categories.length <= MOST_IN_OWN_ROW;
  const shapes = COMBINATIONS.map((combination, index) => ({
    combination,
    category: hasOwnRow ? undefined : categories[index],
  }));
  const rows: Space[][] = [
    ...chunks(shapes, SHAPES.length),
    ...(hasOwnRow && categories.length > 0 ? [categories.map((category) => ({ category }))] : []),
  ];
  const spaces: Block = (width) => {
    const height = (HEIGHT + GAP) / rows.length;
    const drawings = rows.map((row, down) => {
      const pitch = (width + GAP) / row.length;
      return row.map((space, across) =>
        drawSpace(space, { x: across * pitch, y: down * height, width: pitch - GAP, height: height - GAP }, context),
      );
    });
    return { drawing: group(drawings), height: HEIGHT };
  };
  return [stack(3, [booklet.heading(say('mat')), spaces])];
}

function drawSpace({ combination, category }: Space, box: Box, { kit }: Context): Drawing {
  const { lang } = kit.options;
  const frame = rect(grow(box, -0.5), { stroke: mix(TEAL, WHITE, 0.35), width: 0.6 }, 7);
  const shapeIn = (room: Box, shape: Combination): Drawing => {
    const [x, y] = centreOf(room);
    return at({ x, y }, combinationToken(shape, Math.min(room.width, room.height) * 0.66, kit.look));
  };
  const categoryIn = (room: Box, shown: Category, nameSize: number): Drawing => {
    const [x] = centreOf(room);
    const nameHeight = 1.5 * nameSize;
    const side = Math.min(room.width, room.height - nameHeight);
    const nameBox = boxAround([x, room.y + room.height - nameHeight / 2], room.width, nameHeight);
    return group(
      at({ x, y: room.y + (room.height - nameHeight) / 2, scale: side / 100 }, kit.emblem(shown).full),
      fitText(lang.fonts, lang.say(shown.name), nameBox, { ...centredBold(nameSize), leading: 1.1 }).drawing,
    );
  };
  if (!combination) return group(frame, category && categoryIn(grow(box, -5), category, 5));
  if (!category) return group(frame, shapeIn(box, combination));

  const upper = { ...box, height: box.height * (1 - CATEGORY_SHARE) };
  const lower = { ...box, y: box.y + upper.height, height: box.height - upper.height };
  return group(
    frame,
    shapeIn({ ...upper, y: upper.y + 1 }, combination),
    straight([box.x + 8, lower.y], [box.x + box.width - 8, lower.y], { stroke: MINT, width: 0.4 }),
    categoryIn(grow(lower, -4, -2.2), category, 4),
  );
}
