import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { planSheets } from '../../../src/engine/export/sheets.ts';
import { deckOf } from '../../support/build.ts';
import { readJson } from '../../support/files.ts';
import { exported, rgbOf, unlike } from './support.ts';

/** A cell of a sheet, found as Tabletop Simulator finds it. */
async function cellOf(url, { NumWidth, NumHeight }, index) {
  const sheet = sharp(fileURLToPath(url));
  const whole = await sheet.metadata();
  const [width, height] = [whole.width / NumWidth, whole.height / NumHeight];
  const [left, top] = [(index % NumWidth) * width, Math.floor(index / NumWidth) * height];
  return sheet.extract({ left, top, width, height }).raw().toBuffer();
}

test.each([
  [1, 1],
  [2, 1],
  [69, 1],
  [70, 2],
  [71, 2],
])(
  'each CardID of %i cards shows its card, on %i sheets',
  async (count, sheets) => {
    // Past the built-in cards, the same pictures come again under other ids.
    const deck = deckOf(Math.min(count, 54), count > 54 ? copies(count - 54) : {});
    const flags = { parts: 'picture-cards', dpi: 30 };
    const [tts, png] = [await exported('tts', deck, flags), await exported('png', deck, flags)];
    const [state, ...others] = readJson(tts.savedObject).ObjectStates;
    const cards = state.ContainedObjects ?? [state];
    expect([state.Name, cards.length, others]).toEqual([count === 1 ? 'Card' : 'Deck', count, []]);
    expect(state.DeckIDs).toEqual(count === 1 ? undefined : cards.map(({ CardID }) => CardID));
    expect(Object.keys(state.CustomDeck)).toHaveLength(sheets);

    const hidden = [];
    for (const sheet of Object.values<{ NumWidth; NumHeight; FaceURL; BackURL }>(state.CustomDeck)) {
      expect(sheet).toMatchObject({ UniqueBack: true, BackIsHidden: false });
      expect([sheet.NumWidth, sheet.NumHeight]).toSatisfy(([x, y]) => x >= 2 && x <= 10 && y >= 2 && y <= 7);
      for (const url of [sheet.FaceURL, sheet.BackURL])
        hidden.push(await cellOf(url, sheet, sheet.NumWidth * sheet.NumHeight - 1));
    }
    for (const cell of hidden) expect([unlike(cell, hidden[0], 0), cell[0] < 200]).toEqual([0, true]);

    for (const [index, { CardID, CustomDeck }] of cards.entries()) {
      const key = Math.floor(CardID / 100);
      const sheet = state.CustomDeck[key];
      expect(CustomDeck).toEqual({ [key]: sheet });
      const { front, back } = png.pieces[index];
      expect(unlike(await cellOf(sheet.FaceURL, sheet, CardID % 100), await rgbOf(png.path(front)), 0), front).toBe(0);
      expect(unlike(await cellOf(sheet.BackURL, sheet, CardID % 100), await rgbOf(png.path(back)), 0), back).toBe(0);
    }
  },
  60_000,
);

function copies(count) {
  const cards = join(deckOf(count), 'cards');
  return Object.fromEntries(
    readdirSync(cards).map((name) => [`cards/my-${name}`, readFileSync(join(cards, name), 'utf8')]),
  );
}

test('a sheet is RGB in whole cells and within 4096 px, at any dpi', async () => {
  const { pieces, path } = await exported('sheet', deckOf(1), { parts: 'picture-cards', dpi: 5000 });
  const [{ front, pixels, dpi, sheet }] = pieces;
  expect([pixels, sheet]).toEqual([
    { width: 2047, height: 2047 },
    { columns: 2, rows: 2, cell: 0 },
  ]);
  expect(await sharp(path(front)).metadata()).toMatchObject({ width: 4094, height: 4094, channels: 3, density: dpi });
}, 60_000);

test('Emotions has its decks, board and figures, in proportion, at the base URL, and names no card', async () => {
  const base = 'https://example.org/my%20game/';
  const { savedObject, path } = await exported('tts', 'emotions', { dpi: 20, baseUrl: 'https://example.org/my game' });
  const states = readJson(savedObject).ObjectStates;
  expect(states.map(({ Name }) => Name)).toEqual([...Array(3).fill('Deck'), ...Array(9).fill('Custom_Tile')]);
  const [emotions, , tokens] = states;
  expect(emotions.Transform.rotZ).toBe(180);
  expect(tokens.Transform.scaleZ / emotions.Transform.scaleZ).toBeCloseTo(25 / 87, 3);

  const cards = states.flatMap(({ ContainedObjects = [] }) => ContainedObjects);
  expect(new Set(cards.map(({ Nickname, Description }) => Nickname + Description))).toEqual(new Set(['']));
  for (const key of ['CardID', 'GUID']) expect(new Set(cards.map((card) => card[key])).size).toBe(cards.length);
  const urls = [...JSON.stringify(states).matchAll(/URL":"(.*?)"/g)].map(([, url]) => url);
  expect(urls.length).toBeGreaterThan(cards.length);
  for (const url of new Set(urls))
    expect(url.startsWith(base) && existsSync(path(url.slice(base.length))), url).toBe(true);
});

test('a short last sheet is no sharper than a full one, which would mark its cards', () => {
  const pieces = Array.from({ length: 70 }, (_, id) => ({ id: `${id}`, kind: 'emotion', width: 56, height: 87 }));
  const plans = planSheets('cards', pieces as never, { dpi: 300, bleed: 0, ink: 'full' });
  expect(plans.map(({ entries }) => entries[0].dpi)).toEqual([170, 170]);
});
