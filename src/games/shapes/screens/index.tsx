import type { VNode } from 'preact';
import type { Draft } from '../../../ui/score/state/draft.ts';
import type { ShapesGame } from './game.ts';
import { Picks } from './picks.tsx';
import { Piles } from './piles.tsx';
import { ShapesTable } from './table.tsx';
import { Places, Winner } from './winners.tsx';

export function Shapes({ draft, ...game }: ShapesGame & { draft?: Draft }): VNode {
  if (!draft) return <ShapesTable {...game} />;
  const Quick = game.log.game === 'perception' ? Places : Winner;
  const Entry = draft.kind === 'final' ? Piles : draft.kind === 'picks' ? Picks : Quick;
  return <Entry key={draft.at} {...game} draft={draft} />;
}
