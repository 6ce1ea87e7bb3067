import type { OpenGame } from '../../../../ui/score/context.ts';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import type { ShapesLog } from '../../rules/log/log.ts';
import type { ShapesEvent, ShapesState } from '../../rules/scoring.ts';
import type { ShapesDraft } from './drafts.ts';

export type OpenShapes = OpenGame<ShapesLog, ShapesPageDeck, ShapesState, ShapesEvent>;

export interface ShapesEntry extends OpenShapes {
  readonly draft: ShapesDraft;
}
