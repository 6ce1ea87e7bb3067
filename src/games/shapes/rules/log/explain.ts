import { sum } from '../../../../engine/core/list.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { joined } from '../../../../engine/language/messages.ts';
import { playerLine, winnersLine } from '../../../../engine/score/explain.ts';
import type { ShapesEvent } from '../scoring.ts';
import { NO_CARDS, type ScoringDeck } from './log.ts';
import { namesIn, pickName, pointsByFeature } from './names.ts';
import { ENDINGS, OUTCOMES, SHAPES_EVENTS } from './words.ts';

export function explainShapes(event: ShapesEvent, deck: ScoringDeck = NO_CARDS): Text | undefined {
  switch (event.type) {
    case 'result':
      return playerLine(
        event.player,
        event.pick !== undefined && pickWords(event.pick, event, deck),
        OUTCOMES[event.outcome],
      );
    case 'aside':
      return joined(' ', [
        event.answer !== undefined && SHAPES_EVENTS.answer({ answer: pickName(event.answer, deck, event) }),
        SHAPES_EVENTS.aside,
      ]);
    case 'box-short':
      return SHAPES_EVENTS.boxShort({ count: event.credited });
    case 'end':
      return joined(' ', [
        event.ending !== 'piles' && ENDINGS[event.ending],
        event.byCards && SHAPES_EVENTS.byCards,
        winnersLine(event.winners),
      ]);
    case 'card-again':
    case 'too-many-kept':
      return undefined;
  }
}

function pickWords(pick: string, event: Extract<ShapesEvent, { type: 'result' }>, deck: ScoringDeck): Text {
  if (!event.points) return pickName(pick, deck, event);
  const halves = pointsByFeature(pick, event.points, namesIn(event, deck));
  const words = halves.map(([name, worth]) => joined(' ', [name, String(worth)]));
  return joined(' = ', [joined(' + ', words), String(sum(halves, ([, worth]) => worth))]);
}
