import type { VNode } from 'preact';
import { Art, nameOf } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import { KeptIcon, useKeptIcons } from '../../../../ui/score/kept-icons.tsx';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import { choiceWithId, type InColours, namesIn, namesOfDeck } from '../../rules/log/names.ts';
import type { OpenShapes } from './game.ts';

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
