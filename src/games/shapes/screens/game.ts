import type { OpenGame } from '../../../ui/score/context.ts';
import type { ShapesEvent, ShapesState } from '../rules/scoring.ts';
import type { ShapesLog } from '../score/log.ts';
import type { ShapesPageDeck } from '../score/page-deck.ts';
import type { ShapesDraft } from './drafts.ts';

export type OpenShapes = OpenGame<ShapesLog, ShapesPageDeck, ShapesState, ShapesEvent>;

export interface ShapesEntry extends OpenShapes {
  readonly draft: ShapesDraft;
}
