import type { OpenGame } from '../../../ui/score/context.ts';
import type { ShapesState } from '../rules/scoring.ts';
import type { ShapesLog } from '../score/log.ts';
import type { ShapesPageDeck } from '../score/page-deck.ts';
import type { ShapesDraft } from './drafts.ts';

export type OpenShapes = OpenGame<ShapesLog, ShapesPageDeck>;

export interface ShapesEntry extends OpenShapes {
  readonly draft: ShapesDraft;
}

/** After this many rounds. */
export function stateAfter({ played }: OpenShapes, rounds: number): ShapesState {
  return played.turns[rounds]?.state as ShapesState;
}
