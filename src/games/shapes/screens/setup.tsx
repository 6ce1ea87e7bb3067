import { usePage } from '../../../ui/score/context.ts';
import { Art, Options } from '../../../ui/score/parts.tsx';
import type { SetupForm } from '../../../ui/score/screens.ts';
import { blankDraft } from '../../../ui/score/state/draft.ts';
import { SHAPES_RULES } from '../rules/games.ts';
import type { ShapesLog, ShapesVariant } from '../score/log.ts';
import { colourIds } from '../score/names.ts';
import type { ShapesPageDeck } from '../score/page-deck.ts';
import { Picture } from './art.tsx';
import { ROUND_KINDS } from './drafts.ts';
import { ENTRY_NAMES, GAME_HINTS, SHAPES_PAGE } from './words.ts';

const ENTRIES = [...ROUND_KINDS, 'final'] as const;

/** Its one choice is what the host will enter. */
export const shapesSetup: SetupForm<ShapesLog, ShapesPageDeck, (typeof ENTRIES)[number]> = {
  players: SHAPES_RULES.players,
  hints: GAME_HINTS,
  usual: (_, { quick }) => (quick ? 'winners' : 'picks'),

  Emblem({ variant, deck }) {
    if (variant === 'perception')
      return <Picture deck={deck} card={deck.cards.find(({ id }) => id === 'cat') ?? deck.cards[0]} />;
    return <Art id={deck.art + (variant === 'category' ? 'category-0' : variant)} />;
  },

  Fields({ choices, onChange }) {
    const { say } = usePage();
    return (
      <Options
        legend={SHAPES_PAGE.entry}
        options={ENTRIES}
        chosen={choices}
        content={(entry) => say(ENTRY_NAMES[entry])}
        onChoose={onChange}
      />
    );
  },

  begin: ({ rounds, ...empty }, entry, deck) => {
    const log = {
      ...empty,
      game: empty.game as ShapesVariant,
      boxSize: Math.max(1, deck.cards.length),
      colours: colourIds(deck),
      categories: empty.game === 'category' ? deck.categories.map(({ id }) => id) : undefined,
      rounds,
      final: entry === 'final' ? {} : undefined,
    };
    return {
      log,
      draft: entry === 'final' ? undefined : blankDraft(log, 1, entry),
      remember: { quick: entry === 'winners' },
    };
  },
};
