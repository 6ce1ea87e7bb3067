import type { VNode } from 'preact';
import { Art, nameOf } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import { KeptIcon, useKeptIcons } from '../../../../ui/score/kept-icons.tsx';
import type { PageCard, ShapesPageDeck } from '../../report/score/page-deck.ts';
import { COMBINATIONS, type Combination, featuresOf } from '../../rules/features.ts';
import { choiceWithId, type InColours, namesIn, namesOfDeck } from '../../rules/log/names.ts';
import type { OpenShapes } from './game.ts';

/** How many numbers follow a shape's combination: a centre and a radius, or its corners. */
const NUMBERS_OF = { circle: 3, triangle: 6, square: 8 };

function shapesOf(numbers: readonly number[], { art }: ShapesPageDeck): VNode[] {
  const shapes: VNode[] = [];
  for (let index = 0; index < numbers.length; ) {
    const [colour, kind] = featuresOf(COMBINATIONS[numbers[index++] as number] as Combination);
    const own = numbers.slice(index, index + NUMBERS_OF[kind]);
    const fill = `url(#${art}paint-${colour})`;
    index += own.length;
    shapes.push(
      kind === 'circle' ? (
        <circle cx={own[0]} cy={own[1]} r={own[2]} fill={fill} />
      ) : (
        <polygon points={own.join(' ')} fill={fill} />
      ),
    );
  }
  return shapes;
}

/** A card that the deck no longer has is blank. */
export function Picture({ card, deck }: { card?: PageCard; deck: ShapesPageDeck }): VNode {
  return (
    <svg class="art picture" viewBox="0 0 1000 1000" aria-hidden="true">
      {card && shapesOf(card.picture, deck)}
    </svg>
  );
}

function categoryArt({ art }: ShapesPageDeck, index: number): string {
  return `${art}category-${index}`;
}

/**
 * Saves the icons of a game's categories, so that they can still be shown if a category is later removed from the deck.
 */
export function useCategoryIcons({ log, deck }: OpenShapes): void {
  useKeptIcons(
    deck.categories.flatMap((category, index) =>
      log.categories?.includes(category.id) && !('dropped' in category)
        ? [[category.id, categoryArt(deck, index)] as const]
        : [],
    ),
  );
}

/** A choice card's sign, or a category's. */
export function PickArt({ pick, deck, log }: { pick: string; deck: ShapesPageDeck; log: InColours }): VNode {
  const { say } = usePage();
  const category = deck.categories.findIndex(({ id }) => id === pick);
  const named = deck.categories[category];
  if (named && 'dropped' in named) return <KeptIcon name={pick} words={say(nameOf(named))} />;
  if (named) return <Art id={categoryArt(deck, category)} />;
  // The page has no signs for a game that was played in other colours than its deck's.
  const names = namesIn(log, deck);
  const choice = names === namesOfDeck(deck) ? choiceWithId(pick, names) : undefined;
  return choice ? <Art id={deck.art + choice} /> : <span class="art" />;
}
