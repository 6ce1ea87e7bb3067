import { chunks } from '../../src/engine/core/list.ts';
import { builtInDeck } from '../../src/engine/deck/folder.ts';
import { withDefaults } from '../../src/engine/print/options.ts';
import type { Layers } from '../../src/engine/scene/draw.ts';
import type { Frame } from '../../src/engine/scene/frame.ts';
import { pieceOnTable } from '../../src/games/common/illustration.ts';
import type { EmotionsDeck } from '../../src/games/emotions/deck/deck.ts';
import { emotions } from '../../src/games/emotions/index.ts';
import { emotionCards, phraseCards } from '../../src/games/emotions/print/cards/index.ts';
import { loadDeck } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { onTable } from './shapes-pictures.ts';

const deck = (await loadDeck(builtInDeck(emotions))) as EmotionsDeck;
const kit = { deck, options: withDefaults({}), level: 'enthusiast' } as const;
const cards = emotionCards(kit);

/** A strong emotion of each family, a back and a phrase, in a row 519 wide about `y`. */
export function emotionsRow(y: number): Layers {
  const strong = deck.emotions.filter(({ strength, blend }) => strength === 3 && !blend);
  const leaders = strong
    .filter(({ family }, index) => strong.findIndex((other) => other.family === family) === index)
    .slice(0, 7);
  const fronts = [
    ...cards.filter(({ id }) => leaders.some((leader) => leader.id === id)),
    ...phraseCards(kit).slice(0, 1),
  ];
  const pose = (index: number): { x: number; y: number; rotate: number } => ({
    x: 33.5 + index * 56.5,
    y,
    rotate: index % 2 ? 2 : -2,
  });
  return [
    fronts.map((card, index) => pieceOnTable(card, 'front', 53, pose(index))),
    cards.slice(0, 1).map((card) => pieceOnTable(card, 'back', 53, pose(8))),
  ];
}

export async function emotionsGallery(name: string, columns: number): Promise<Frame> {
  const shown = (await loadDeck(locateDeck(name))) as EmotionsDeck;
  const rows = chunks(
    emotionCards({ ...kit, deck: shown }).filter(({ kind }) => kind === 'emotion'),
    columns,
  );
  return onTable(
    { width: columns * 60 + 4, height: rows.length * 91 + 4 },
    rows.map((row, down) =>
      row.map((card, across) => pieceOnTable(card, 'front', 56, { x: 32 + across * 60, y: 47.5 + down * 91 })),
    ),
  );
}
