import type { Texts } from '../../deck/texts.ts';
import { CARD_WORDS } from '../../i18n/emotion-cards.ts';
import type { Part } from '../../print/piece.ts';
import { startHere } from '../common/start-here.ts';
import { boardPart } from './board/index.ts';
import { boxPart } from './box/part.ts';
import { emotionCards, phraseCards } from './cards/index.ts';
import type { Kit } from './kit.ts';
import { propsPart, tokensPart } from './props/parts.ts';
import { guide, playerAid, rulebook } from './rulebook/index.ts';
import { scoreSheet } from './score-sheet.ts';
import { trayPart } from './tray/part.ts';

/** The PDFs of a game of Emotions. The emotion cards come first. */
export function emotionsParts(kit: Kit, say: Texts): Part[] {
  const parts: Part[] = [
    { name: 'emotion-cards', title: CARD_WORDS.emotionCards, form: 'cards', pieces: () => emotionCards(kit) },
    { name: 'phrase-cards', title: CARD_WORDS.phraseCards, form: 'cards', pieces: () => phraseCards(kit) },
    boardPart(kit),
    trayPart(kit),
    tokensPart(kit),
    propsPart(kit),
    boxPart(kit),
    rulebook(kit, say),
    playerAid(kit, say),
    scoreSheet(kit),
  ];
  return [...parts, startHere(parts, guide(kit, say), kit.options)];
}
