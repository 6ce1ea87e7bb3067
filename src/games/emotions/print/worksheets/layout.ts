import { type Box, boxAround, centreOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import { best, range } from '../../../../engine/core/list.ts';
import type { Language, Text } from '../../../../engine/language/language.ts';
import { fitted, group, rect } from '../../../../engine/scene/draw.ts';
import { type Block, prose, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing, Paint } from '../../../../engine/scene/frame.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { COLUMN_WIDTH } from '../../../common/booklet.ts';
import { worksheetTop } from '../../../common/worksheet.ts';
import { FACE_BOX } from '../../face/index.ts';
import { PLUM } from '../art/style.ts';
import { EMOTION_WORKSHEETS } from './words.ts';

/** The height that is left below a page's heading, in mm. */
export const BODY_HEIGHT = 232;
const GAP = 3;
/** The share of a cell's height that its name takes. */
const NAME_SHARE = 0.2;

/** A worksheet's title, the line for the child's name, and what to do. */
export function taskHeading(title: Text, task: Text, lang: Language): Block {
  const drawTitle = (box: Box): Drawing =>
    label(lang.fonts, lang.say(title), [box.x, centreOf(box)[1]], { size: 9, weight: 'bold', fill: PLUM }, box.width);
  return stack(3, [
    worksheetTop(drawTitle, EMOTION_WORKSHEETS.pupil, lang),
    prose(lang.fonts, lang.say(task), { size: 4.6, markup: true }),
  ]);
}

/** Fills the page with a cell for each item, in as many columns as make the cells' pictures largest. */
export function cellGrid<T>(items: readonly T[], draw: (item: T, cell: Box) => Drawing): Block {
  const gridOf = (across: number, width: number): Size & { across: number; down: number } => {
    const down = Math.ceil(items.length / across);
    const cellWidth = (width + GAP) / across - GAP;
    return { across, down, width: cellWidth, height: Math.min(cellWidth * 1.25, (BODY_HEIGHT + GAP) / down - GAP) };
  };
  // The columns are counted for one width, so that a page is arranged alike on every paper.
  const { across } = best(
    range(items.length).map((index) => gridOf(index + 1, COLUMN_WIDTH)),
    ({ width, height }) => Math.min(width, height * (1 - NAME_SHARE)),
  );
  return (width) => {
    const grid = gridOf(across, width);
    const cells = items.map((item, index) => {
      const row = Math.floor(index / grid.across);
      // A last row that is not full is centred.
      const absent = Math.max(0, (row + 1) * grid.across - items.length);
      const x = ((index % grid.across) + absent / 2) * (grid.width + GAP);
      return draw(item, { x, y: row * (grid.height + GAP), width: grid.width, height: grid.height });
    });
    return { drawing: group(cells), height: grid.down * (grid.height + GAP) - GAP };
  };
}

/** A frame round a picture that is drawn within `FACE_BOX`, with a name under it. */
export function namedPicture(picture: Drawing, name: string, cell: Box, frame: Paint, { fonts }: Language): Drawing {
  const inner = grow(cell, -cell.width / 28);
  const nameHeight = inner.height * NAME_SHARE;
  const side = Math.min(inner.width, inner.height - nameHeight);
  const foot = inner.y + inner.height - nameHeight;
  const style = { ...centredBold(nameHeight * 0.58), leading: 1 };
  return group(
    rect(cell, frame, cell.width / 14),
    fitted(FACE_BOX, boxAround([centreOf(cell)[0], foot - side / 2], side), picture),
    fitText(fonts, name, { ...inner, y: foot + nameHeight * 0.1, height: nameHeight * 0.9 }, style).drawing,
  );
}
