import type { Card, Part } from '../../engine/print/piece.ts';
import { startHere } from '../common/start-here.ts';
import { boxPart } from './box/part.ts';
import type { PlayableCard } from './deck/deck.ts';
import type { Kit } from './kit.ts';
import { guide, rulebook } from './rulebook/index.ts';
import { scoreSheet } from './score-sheet.ts';
import { SHAPES_PIECES } from './words.ts';
import { worksheets } from './worksheets/index.ts';

/** The PDFs of a game of Shapes that is played with `cards`. */
export function shapesParts(kit: Kit, cards: readonly PlayableCard[]): Part[] {
  const pictureCards = (): Card[] => cards.map(kit.pictureCard);
  const parts: Part[] = [
    { name: 'picture-cards', title: SHAPES_PIECES.pictureCards, form: 'cards', pieces: pictureCards },
    { name: 'choice-cards', title: SHAPES_PIECES.choiceCards, form: 'cards', pieces: kit.choiceCards },
    boxPart(kit, cards),
    rulebook(kit),
    scoreSheet(kit),
  ];
  return [...parts, worksheets(kit, cards), startHere(parts, guide(kit), kit.options)];
}
