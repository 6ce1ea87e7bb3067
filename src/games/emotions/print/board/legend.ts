import { WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround } from '../../../../engine/core/geometry.ts';
import { chunks } from '../../../../engine/core/list.ts';
import { capitalised } from '../../../../engine/core/strings.ts';
import { at, group, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { CREAM, INK } from '../../../../engine/scene/style.ts';
import { centredBold, fitText } from '../../../../engine/scene/text.ts';
import { isStarred, MODES } from '../../rules/board.ts';
import { MODE_NAMES, PATH_NAMES, SPECIAL_NAMES } from '../../rules/words.ts';
import { STAR_ICON } from '../art/icons/index.ts';
import { LILAC, PLUM } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { MIDDLE } from './layout.ts';
import { houseSign, housesOf, numberPlate, pathsAt, road } from './paths.ts';
import { BOARD, PATH_SPEECH, SPECIAL_RULES } from './words.ts';

/** The legend's panel starts below the join of the two sheets, and ends above the tray. */
const PANEL = { x: MIDDLE - 71, y: 191, width: 142 };
const PADDING = 4;
const HEAD_HEIGHT = 11;
const GAP = 3;

interface Entry {
  readonly art: Drawing | undefined;
  /** `**These words**` are set in bold. */
  readonly words: string;
}

interface Section {
  readonly entries: readonly Entry[];
  readonly columns: number;
  readonly rowHeight: number;
  /** The room for an entry's picture. */
  readonly indent: number;
}

/** The sections of the legend, which explain only the paths, modes and special houses that this board has. */
function sectionsOf(kit: Kit): Section[] {
  const { lang } = kit.options;
  const paths = pathsAt(kit.level);
  const houses = paths.flatMap((name) => housesOf(kit, name));
  const modes = MODES.filter((mode) => houses.some((house) => house.mode === mode));
  const specials = [...new Set(houses.flatMap(({ special }) => special ?? []))].sort();
  const pathEntries = paths.map((name) => ({
    art: at({ scale: 0.75 }, road(name, 'M-8 0H8'), numberPlate(name, 1, [0, 0])),
    words: `**${capitalised(lang.say(PATH_NAMES[name]))}**\n${lang.say(PATH_SPEECH[name])}`,
  }));
  const modeEntries = modes.map((mode) => ({
    art: houseSign({ mode }, lang),
    words: `**${lang.say(MODE_NAMES[mode])}**`,
  }));
  const starEntries = modes.some(isStarred)
    ? [{ art: at({ scale: 0.075 }, STAR_ICON), words: lang.say(BOARD.starred) }]
    : [];
  const specialEntries = specials.map((special) => ({
    art: houseSign({ special }, lang),
    words: `**${lang.say(SPECIAL_NAMES[special])}**\n${lang.say(SPECIAL_RULES[special])}`,
  }));
  return [
    { entries: pathEntries, columns: paths.length, rowHeight: 16, indent: 21 },
    { entries: [...modeEntries, ...starEntries], columns: 3, rowHeight: 15.6, indent: 15 },
    { entries: specialEntries, columns: 2, rowHeight: 18, indent: 18 },
  ].filter(({ entries }) => entries.length > 0);
}

export function legend(kit: Kit): { drawing: Drawing; box: Box } {
  const [left, width] = [PANEL.x + PADDING, PANEL.width - 2 * PADDING];
  const layers: Drawing[] = [];
  let y = PANEL.y + HEAD_HEIGHT - GAP;
  for (const { entries, columns, rowHeight, indent } of sectionsOf(kit)) {
    if (layers.length > 0) layers.push(rect({ x: left, y: y + GAP / 2 - 0.2, width, height: 0.4 }, { fill: LILAC }));
    y += GAP;
    for (const row of chunks(entries, columns)) {
      row.forEach(({ art, words }, column) => {
        const room = { x: indent + 0.5, y: 0, width: width / columns - indent - 1.5, height: rowHeight };
        layers.push(
          at(
            { x: left + (column * width) / columns, y },
            at({ x: indent / 2 - 0.5, y: rowHeight / 2 }, art),
            fitText(kit.options.lang.fonts, words, room, { size: 3.9, leading: 1.15, markup: true }).drawing,
          ),
        );
      });
      y += rowHeight;
    }
  }
  const box = { ...PANEL, height: y + GAP - PANEL.y };
  const title = kit.options.lang.say(kit.deck.settings.title);
  const banner = [MIDDLE, PANEL.y + 1.5] as const;
  const drawing = group(
    rect(box, { fill: CREAM, stroke: INK, width: 0.5 }, 5),
    rect(boxAround(banner, 84, 15), { fill: WHITE, stroke: PLUM, width: 0.8 }, 7.5),
    fitText(kit.options.lang.fonts, title, boxAround(banner, 74, 13), { ...centredBold(11, PLUM), leading: 1.05 })
      .drawing,
    layers,
  );
  return { drawing, box };
}
