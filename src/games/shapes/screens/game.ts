import type { ShapesLog } from '../../../engine/score/log.ts';
import type { ShapesPageDeck } from '../../../engine/score/page-data.ts';
import type { OpenGame } from '../../../ui/score/page.ts';
import type { Draft } from '../../../ui/score/state/draft.ts';
import type { ShapesState } from '../rules/scoring.ts';

export type ShapesGame = OpenGame<ShapesLog, ShapesPageDeck>;

export interface ShapesEntry extends ShapesGame {
  readonly draft: Draft;
}

export const ROUND_KINDS = ['picks', 'winners'] as const;

/** After this many rounds. */
export function stateAfter({ played }: ShapesGame, rounds: number): ShapesState {
  return played.turns[rounds]?.state as ShapesState;
}
