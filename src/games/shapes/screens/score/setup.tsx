import { Options } from '../../../../ui/options.tsx';
import { Art } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import type { SetupForm } from '../../../../ui/score/contract.ts';
import { blankDraft } from '../../../../ui/score/state/draft.ts';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import type { ShapesLog, ShapesVariant } from '../../rules/log/log.ts';
import { colourIds } from '../../rules/log/names.ts';
import { Picture } from '../picture.tsx';
import { ROUND_KINDS } from './drafts.ts';
import { ENTRY_NAMES, GAME_HINTS, SHAPES_PAGE } from './words.ts';

const ENTRIES = [...ROUND_KINDS, 'final'] as const;

interface Form {
  /** What the host will enter. */
  readonly entry: (typeof ENTRIES)[number];
  readonly short: boolean;
}

const { shortBox } = SHAPES_RULES;

function offersShortBox(variant: string, players: readonly string[], { cards }: ShapesPageDeck): boolean {
  return variant === 'perception' && players.length >= shortBox.players && cards.length > shortBox.cards;
}

export const shapesSetup: SetupForm<ShapesLog, ShapesPageDeck, Form> = {
  players: SHAPES_RULES.players,
  hints: GAME_HINTS,
  usual: (last, { quick }) => ({
    entry: last?.final ? 'final' : quick ? 'winners' : 'picks',
    short: last?.boxSize === shortBox.cards,
  }),

  Emblem({ variant, deck }) {
    if (variant === 'perception')
      return <Picture deck={deck} card={deck.cards.find(({ id }) => id === 'cat') ?? deck.cards[0]} />;
    return <Art id={deck.art + (variant === 'category' ? 'category-0' : variant)} />;
  },

  Fields({ variant, deck, players, form, onChange }) {
    const { say } = usePage();
    return (
      <>
        {offersShortBox(variant, players, deck) && (
          <section>
            <Options
              legend={say(SHAPES_PAGE.box)}
              options={[false, true]}
              chosen={form.short}
              content={(short) =>
                say(
                  short
                    ? SHAPES_PAGE.shortBox({ count: shortBox.cards })
                    : SHAPES_PAGE.wholeBox({ count: deck.cards.length }),
                )
              }
              onChoose={(short) => onChange({ ...form, short })}
            />
            <p class="hint">{say(SHAPES_PAGE.shortBoxWhy({ players: shortBox.players, count: shortBox.cards }))}</p>
          </section>
        )}
        <Options
          legend={say(SHAPES_PAGE.entry)}
          options={ENTRIES}
          chosen={form.entry}
          content={(entry) => say(ENTRY_NAMES[entry])}
          onChoose={(entry) => onChange({ ...form, entry })}
        />
      </>
    );
  },

  begin: ({ rounds, ...empty }, { entry, short }, deck) => {
    const log = {
      ...empty,
      game: empty.game as ShapesVariant,
      boxSize:
        short && offersShortBox(empty.game, empty.players, deck) ? shortBox.cards : Math.max(1, deck.cards.length),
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
