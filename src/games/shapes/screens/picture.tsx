// A card's picture, as the score page and the play page draw it.

import type { VNode } from 'preact';
import type { Point } from '../../../engine/core/geometry.ts';
import { chunks } from '../../../engine/core/list.ts';
import { drawingAddress } from '../../../ui/deck-page.ts';
import type { Figure } from '../picture/figure.ts';
import type { PageCard, ShapesPageDeck } from '../report/score/page-deck.ts';
import { COMBINATIONS, type Colour, type Combination, featuresOf } from '../rules/features.ts';

/** How many numbers follow a shape's combination: a centre and a radius, or its corners. */
const NUMBERS_OF = { circle: 3, triangle: 6, square: 8 };

/** A shape on a canvas of 1000. */
export interface PageShape {
  readonly colour: Colour;
  readonly figure: Figure;
}

export function shapesOn({ picture }: PageCard): PageShape[] {
  const shapes: PageShape[] = [];
  for (let index = 0; index < picture.length; ) {
    const [colour, kind] = featuresOf(COMBINATIONS[picture[index++] as number] as Combination);
    const numbers = picture.slice(index, index + NUMBERS_OF[kind]);
    const corners = chunks(numbers, 2).map(([x = 0, y = 0]): Point => [x, y]);
    index += numbers.length;
    shapes.push({
      colour,
      figure:
        kind === 'circle' ? { kind, centre: corners[0] as Point, radius: numbers[2] as number } : { kind, corners },
    });
  }
  return shapes;
}

export function drawShape({ colour, figure }: PageShape, { art }: ShapesPageDeck): VNode {
  const fill = `url(${drawingAddress(`${art}paint-${colour}`)})`;
  return figure.kind === 'circle' ? (
    <circle cx={figure.centre[0]} cy={figure.centre[1]} r={figure.radius} fill={fill} />
  ) : (
    <polygon points={figure.corners.flat().join(' ')} fill={fill} />
  );
}

/** A card that the deck no longer has is blank. */
export function Picture({ card, deck }: { card?: PageCard; deck: ShapesPageDeck }): VNode {
  return (
    <svg class="art picture" viewBox="0 0 1000 1000" aria-hidden="true">
      {card && shapesOn(card).map((shape) => drawShape(shape, deck))}
    </svg>
  );
}
