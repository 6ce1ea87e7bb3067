import type { VNode } from 'preact';
import type { Draft } from '../../../ui/score/state/draft.ts';
import type { EmotionsEntry, EmotionsGame } from './game.ts';
import { Opening } from './opening.tsx';
import { Kaleidoscope, MiniGame, Row, Slip, Votes } from './rounds.tsx';
import { EmotionsTable } from './table.tsx';

const ENTRIES: Partial<Record<Draft['kind'], (entry: EmotionsEntry) => VNode>> = {
  opening: Opening,
  correct: Kaleidoscope,
  miniGame: MiniGame,
  slip: Slip,
};

export function Emotions({ draft, ...game }: EmotionsGame & { draft?: Draft }): VNode {
  if (!draft) return <EmotionsTable {...game} />;
  const Entry = ENTRIES[draft.kind] ?? (draft.row && draft.row.length < game.log.players.length ? Row : Votes);
  return <Entry key={draft.at} {...game} draft={draft} />;
}
