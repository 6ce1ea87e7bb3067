import type { ShapesLog } from '../../rules/log.ts';
import type { ShapesState } from '../../rules/shapes-scoring.ts';
import type { ShapesPageDeck } from '../../score/page-data.ts';
import type { Game } from '../page.ts';
import type { Draft } from '../state/draft.ts';

export type ShapesGame = Game<ShapesLog, ShapesPageDeck>;

export interface ShapesEntry extends ShapesGame {
  readonly draft: Draft;
}

export const ROUND_KINDS = ['picks', 'winners'] as const;

/** After this many rounds. */
export function stateAfter({ played }: ShapesGame, rounds: number): ShapesState {
  return played.turns[rounds]?.state as ShapesState;
}
