import type { Text } from '../../../engine/language/language.ts';
import type { Named } from '../../../engine/language/named.ts';
import { about, joined, winnersLine } from '../../../engine/score/explain.ts';
import { choiceName, FEATURE_NAMES } from '../names.ts';
import { choicePoints } from '../rules/answers.ts';
import type { Choice } from '../rules/features.ts';
import { CHOICES, featuresOf } from '../rules/features.ts';
import type { ShapesEvent } from '../rules/scoring.ts';
import type { ScoringDeck } from './log.ts';
import { NO_CARDS } from './log.ts';
import { ENDINGS, OUTCOMES, SHAPES_EVENTS } from './words.ts';
/** A choice card's name, or a category's. */
export function pickName(pick: string, categories: readonly Named[]): Text {
  return (
    categories.find(({ id }) => id === pick)?.name ??
    (CHOICES.includes(pick as Choice) ? choiceName(pick as Choice) : pick)
  );
}

export function explainShapes(event: ShapesEvent, { categories }: ScoringDeck = NO_CARDS): Text | undefined {
  switch (event.type) {
    case 'result':
      return about(
        event.player,
        event.pick !== undefined && pickWords(event.pick, event, categories),
        OUTCOMES[event.outcome],
      );
    case 'aside':
      return joined(' ', [
        event.answer !== undefined && SHAPES_EVENTS.answer({ answer: pickName(event.answer, categories) }),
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

function pickWords(
  pick: string,
  { points }: Extract<ShapesEvent, { type: 'result' }>,
  categories: readonly Named[],
): Text {
  if (!points) return pickName(pick, categories);
  const addends = featuresOf(pick as Choice).map((feature) =>
    joined(' ', [FEATURE_NAMES[feature], String(points[feature])]),
  );
  return joined(' = ', [joined(' + ', addends), String(choicePoints(points, pick as Choice))]);
}
