import { LIMITS } from '../../../engine/core/limits.ts';
import { collectingProblems, fail, type Problem, unlessThrown } from '../../../engine/core/problem.ts';
import { unicodeText } from '../../../engine/formats/unicode.ts';
import type { Text } from '../../../engine/language/language.ts';
import { sentence } from '../../../engine/language/messages.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import { inRound } from '../../../engine/score/log-file.ts';
import { languagesOfDeck, type PageDeck } from '../../../engine/score/page-data.ts';
import { openLog } from '../../../engine/score/read-log.ts';
import { replay } from '../../../engine/score/replay.ts';
import { bytesOf, download } from '../../user-files.ts';
import type { Screens } from '../contract.ts';
import { SAVING } from '../words.ts';
import { readSave } from './save.ts';
import type { NewGame } from './session.ts';

export function exportLog(log: GameLog): void {
  // The Swedish locale gives the local date in the form 2026-12-31.
  download(`${log.game}-${new Date().toLocaleDateString('sv')}.json`, `${JSON.stringify(log, null, 2)}\n`);
}

/** The game in a log or a browser save, or else why it cannot be opened. */
export async function importGame(
  file: File,
  decks: readonly PageDeck[],
  games: readonly Screens[],
): Promise<NewGame | { why: Text }> {
  if (file.size > LIMITS.fileBytes) return { why: SAVING.tooBig };
  const text = await bytesOf(file).then(unicodeText, () => undefined);
  if (text === undefined) return { why: SAVING.notUtf8 };
  const problems: Problem[] = [];
  // Use the first deck that has all the log's cards.
  for (const deck of decks) {
    const game = collectingProblems(problems, () => gameIn(text, deck, games));
    if (game) return game;
  }
  const [problem] = problems;
  return { why: problem ? (lang) => sentence(problem, lang) : SAVING.otherPage };
}

/**
 * Reads a game for this deck, or returns undefined if the deck is for another game. An impossible round is accepted,
 * since the host can correct it. An impossible start is refused, unless the game says that it can be corrected.
 */
function gameIn(text: string, deck: PageDeck, games: readonly Screens[]): NewGame | undefined {
  const save = readSave(text, games);
  const raw = save?.log ?? unlessThrown(() => JSON.parse(text));
  const { owner, read } =
    raw === undefined ? fail('syntax', { message: SAVING.notJson }) : openLog(raw, games, languagesOfDeck(deck));
  if (owner.id !== deck.game) return undefined;
  const log = save?.log ?? read(deck);
  const { stopped } = replay(owner.referee, log);
  if (stopped?.round === 0 && !owner.drafts.canMendStart?.(stopped.why)) fail('impossible', inRound(0, stopped.why));
  return save ?? { deck: deck.name, log, drafts: [] };
}
