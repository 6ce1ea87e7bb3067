import { boxOf, type Size } from '../../src/engine/core/geometry.ts';
import { chunks } from '../../src/engine/core/list.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { withDefaults } from '../../src/engine/print/options.ts';
import { group, type Layers, rect } from '../../src/engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../src/engine/scene/fonts.ts';
import type { Frame } from '../../src/engine/scene/frame.ts';
import { CREAM, SOFT_INK } from '../../src/engine/scene/style.ts';
import { label } from '../../src/engine/scene/text.ts';
import { pieceOnTable } from '../../src/games/common/illustration.ts';
import { isPlayable, type PlayableCard, type ShapesDeck } from '../../src/games/shapes/deck/deck.ts';
import { readIcons } from '../../src/games/shapes/deck/icon.ts';
import { pictureDifficulty } from '../../src/games/shapes/picture/coverage.ts';
import { type Kit, kitOf } from '../../src/games/shapes/print/kit.ts';
import { DIFFICULTY_NAMES } from '../../src/games/shapes/rules/words.ts';
import { loadDeck } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';

const PITCH = 86;
const ACROSS = 6;

async function kitOfBuiltIn(name: string): Promise<Kit> {
  const deck = (await loadDeck(locateDeck(name))) as ShapesDeck;
  return kitOf(deck, await readIcons(deck.settings.categories, []), withDefaults({}));
}

export const kit = await kitOfBuiltIn('shapes');

export function onTable(size: Size, ...layers: Layers): Frame {
  return { ...size, content: group(rect(boxOf(size), { fill: CREAM }), layers) };
}

/** Each card's front beside its back, in a row `PITCH` high. */
export function frontsAndBacks(ids: readonly string[]): Layers {
  return ids.map((id, index) => {
    const card = kit.pictureCard(kit.deck.cards.find((each) => each.id === id) as PlayableCard);
    const x = 3 + (2 * index + 0.5) * PITCH;
    return [
      pieceOnTable(card, 'front', 80, { x, y: 48, rotate: -2 }),
      pieceOnTable(card, 'back', 80, { x: x + PITCH - 3, y: 48, rotate: 2 }),
    ];
  });
}

/** The fronts of a built-in deck, one category after another. */
export async function gallery(name: string): Promise<Frame> {
  const { deck, pictureCard } = await kitOfBuiltIn(name);
  const rows = chunks(deck.cards.filter(isPlayable), ACROSS);
  const depth = PITCH + 12;
  return onTable(
    { width: ACROSS * PITCH + 6, height: rows.length * depth + 6 },
    rows.map((row, down) =>
      row.map((card, across) => {
        const [x, y] = [3 + (across + 0.5) * PITCH, 46 + down * depth];
        const difficulty = ENGLISH.say(DIFFICULTY_NAMES[pictureDifficulty(card.picture)]);
        return [
          pieceOnTable(pictureCard(card), 'front', 80, { x, y }),
          label(NUNITO_ONLY, ENGLISH.say(card.name), [x - 39, y + 46], { size: 6, weight: 'bold' }, 54),
          label(NUNITO_ONLY, difficulty, [x + 39, y + 46], { size: 5, align: 'right', fill: SOFT_INK }),
        ];
      }),
    ),
  );
}
