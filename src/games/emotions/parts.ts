import type { Part } from '../../engine/print/piece.ts';
import { startHere } from '../common/start-here.ts';
import { boardPart } from './board/index.ts';
import { boxPart } from './box/part.ts';
import { emotionCards, phraseCards } from './cards/index.ts';
import { CARD_WORDS } from './cards/words.ts';
import type { Kit } from './kit.ts';
import { propsPart, tokensPart } from './props/parts.ts';
import { guide, playerAid, rulebook } from './rulebook/index.ts';
import { scoreSheet } from './score-sheet.ts';
import { trayPart } from './tray/part.ts';

/** The PDFs of a game of Emotions. */
export function emotionsParts(kit: Kit): Part[] {
  const parts: Part[] = [
    { name: 'emotion-cards', title: CARD_WORDS.emotionCards, form: 'cards', pieces: () => emotionCards(kit) },
    {
      name: 'phrase-cards',
      title: CARD_WORDS.phraseCards,
      numbered: 'phrase',
      form: 'cards',
      pieces: () => phraseCards(kit),
    },
    boardPart(kit),
    trayPart(kit),
    tokensPart(kit),
    propsPart(kit),
    boxPart(kit),
    rulebook(kit),
    playerAid(kit),
    scoreSheet(kit),
  ];
  return [...parts, startHere(parts, guide(kit), kit.options)];
}
