import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type Box, boxAround, grow, overlapArea, type Point } from '../../../src/engine/core/geometry.ts';
import { best, range, sum } from '../../../src/engine/core/list.ts';
import { allLanguages, language } from '../../../src/engine/language/built-in.ts';
import { netArea } from '../../../src/engine/print/nets.ts';
import { PAPERS, withDefaults } from '../../../src/engine/print/options.ts';
import { tilesOf } from '../../../src/engine/print/tiles.ts';
import { toSvg } from '../../../src/engine/render/svg.ts';
import type { EmotionsDeck } from '../../../src/games/emotions/deck/deck.ts';
import { houseArt } from '../../../src/games/emotions/print/board/houses.ts';
import { boardPicture, boardPiece } from '../../../src/games/emotions/print/board/index.ts';
import { BOARD_SIZE, houseCentre, siteOf } from '../../../src/games/emotions/print/board/layout.ts';
import { legend } from '../../../src/games/emotions/print/board/legend.ts';
import { FIGURE } from '../../../src/games/emotions/print/props/figures.ts';
import { HOUSES, MODES, type Mode, PATHS, START, TOWER } from '../../../src/games/emotions/rules/board.ts';
import { MODE_NAMES, SPECIAL_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built, onPage } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';

const LANGS = allLanguages().map(({ code }) => code);
const { width, height } = BOARD_SIZE;
const deck = (await loadDeck(locateDeck('emotions'))) as EmotionsDeck;
const kit = { deck, options: withDefaults({}), level: 'enthusiast' } as const;
const sites = PATHS.flatMap((path) => range(TOWER).map((number) => ({ path, number, ...siteOf(path, number) })));

/** The board on one sheet, and where its points lie on that page. */
async function whole(flags = {}, folder = 'emotions') {
  const { pages, pieces } = await built(folder, { parts: 'board', paper: 'a3', ...flags });
  const locate = ([x, y]: Point) => onPage(pieces[0].front, [x - width / 2, y - height / 2]);
  const textAt = (point: Point) =>
    pages[0]
      .letters()
      .filter(({ box }) => overlapArea(box, boxAround(locate(point), 6)) > 0)
      .map(({ letter }) => letter)
      .join('');
  return { pages, locate, textAt, text: pages[0].text };
}

describe('the houses', () => {
  test('each touches an edge that a clip can reach, along more than a figure’s width', () => {
    for (const { plot } of [...sites, siteOf('green', TOWER)]) {
      expect(plot.x === 0 || plot.y === 0 || plot.x + plot.width === width).toBe(true);
      expect(Math.min(plot.width, plot.height)).toBeGreaterThan(FIGURE.height);
      expect(overlapArea(plot, { x: 0, y: 0, width, height })).toBe(plot.width * plot.height);
    }
  });

  test('none overlaps another or the legend, and each borders on the next', () => {
    const boxes = [...sites.map(({ plot }) => plot), siteOf('red', TOWER).plot, legend(kit).box];
    for (const box of boxes) expect(boxes.filter((other) => overlapArea(box, other) > 0)).toEqual([box]);
    for (const { path, number, plot } of sites)
      expect(overlapArea(grow(plot, 1), siteOf(path, number + 1).plot)).toBeGreaterThan(16);
    expect(houseCentre('green', TOWER)).toEqual(houseCentre('red', TOWER));
  });

  test('no two are drawn alike', () => {
    const drawn = range(2 * HOUSES).map((index) => JSON.stringify(houseArt(index + 1)));
    expect(new Set(drawn).size).toBe(2 * HOUSES);
  });
});

describe('the printed board', () => {
  test('is one sheet of A3, with each number on its house', async () => {
    const { pages, textAt } = await whole();
    expect(pages).toHaveLength(1);
    for (const { stop, number } of sites) expect(textAt(stop)).toBe(String(number));
    expect(textAt(siteOf('green', TOWER).stop)).toBe('21');
  });

  test.each(LANGS)('names every icon in %s', async (lang) => {
    const { text } = await whole({ lang });
    for (const name of [...Object.values(MODE_NAMES), ...Object.values(SPECIAL_NAMES)])
      expect(text.replace(/\s/g, '')).toContain(language(lang).say(name).replace(/\s/g, ''));
  });

  test('shows a novice only the green path and its usual modes', async () => {
    const { text, textAt } = await whole({ level: 'novice' });
    for (const { stop, number, path } of sites) expect(textAt(stop)).toBe(path === 'green' ? String(number) : '');
    expect(text).toContain('Squats');
    expect(text).not.toMatch(/Kaleidoscope|Shuffling|Babble|Thirteen|Letter K|Enthusiast/);
  });

  test('has its icons where board.yaml puts them', async () => {
    const free = range(HOUSES + 1).filter((number) => ![START, 13, 14].includes(number));
    const iconsOf = async (modes: readonly Mode[]) => {
      const yaml = `green: {${modes.map((mode, index) => `${free[index]}: ${mode}`).join(', ')}}\nred: {}\n`;
      const folder = join(scratch({ 'deck/deck.yaml': 'game: emotions\n', 'deck/board.yaml': yaml }), 'deck');
      const { pages, locate } = await whole({}, folder);
      const raster = await pages[0].raster(5);
      return modes.map((mode, index) => {
        const [x, y] = locate(siteOf('green', free[index]).icon);
        const pixels = range(400).flatMap((n) => raster.at([x - 5 + (n % 20) / 2, y - 5 + Math.floor(n / 20) / 2]));
        return { mode, pixels };
      });
    };
    const [before, after] = [await iconsOf(MODES), await iconsOf([...MODES.slice(5), ...MODES.slice(0, 5)])];
    for (const { mode, pixels } of after) {
      const likest = best(before, (other) => -sum(range(1200), (n) => Math.abs(pixels[n] - other.pixels[n])));
      expect(likest.mode).toBe(mode);
    }
  });

  test.each(['a4', 'letter'] as const)('is covered by two tiles of %s, which join between houses', async (paper) => {
    const tiles = tilesOf(boardPiece(kit), netArea({ paper: PAPERS[paper], margin: 7 }));
    const [upper, lower] = tiles.map(({ tile }) => tile as Box);
    expect((await built('emotions', { parts: 'board', paper })).pages).toHaveLength(2);
    expect([upper.x, upper.y, upper.width, lower.width, lower.y + lower.height]).toEqual([0, 0, width, width, height]);
    expect(upper.height).toBeGreaterThan(lower.y);
    for (const box of [...sites.map(({ plot }) => plot), legend(kit).box])
      expect(box.y >= lower.y || box.y + box.height <= lower.y).toBe(true);
  });

  test('is light enough as a picture for a phone', () => {
    expect(toSvg({ ...BOARD_SIZE, content: boardPicture(kit) }, { places: 1 }).length).toBeLessThan(70_000);
  });
});
