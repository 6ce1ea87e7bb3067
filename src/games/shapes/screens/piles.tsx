import type { VNode } from 'preact';
import { usePage } from '../../../ui/score/context.ts';
import { Button, Icon, Screen } from '../../../ui/score/parts.tsx';
import { TALLY } from '../../../ui/score/words.ts';
import type { Pile } from '../rules/games.ts';
import type { ShapesLog } from '../score/log.ts';
import { PILE_NAMES } from '../score/words.ts';
import { type ShapesEntry, stateAfter } from './game.ts';
import { SHAPES_PAGE } from './words.ts';

/** The piles at the end of a game. Each tap changes the log itself. */
export function Piles(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, draft } = entry;
  const { piles } = stateAfter(entry, 0);
  const kinds = log.game === 'perception' ? (['pictures', 'choices'] as const) : (['pictures'] as const);
  const withPiles = (all: readonly Pile[]): ShapesLog => ({
    ...log,
    final: Object.fromEntries(log.players.map((player, seat) => [player, all[seat] as Pile])),
  });
  return (
    <Screen
      title={SHAPES_PAGE.piles}
      actions={
        <Button look="button main" onTap={() => session.change(withPiles(piles))}>
          {say(TALLY.done)}
        </Button>
      }
    >
      {piles.map((pile, seat) => (
        <div key={seat} class="panel pile">
          <h2>{log.players[seat]}</h2>
          {kinds.map((kind) => {
            const what = `${log.players[seat]}, ${say(PILE_NAMES[kind])}`;
            const add = (count: number): void =>
              session.change(withPiles(piles.with(seat, { ...pile, [kind]: pile[kind] + count })), draft);
            return (
              <div key={kind} class="stepper">
                <small>{say(PILE_NAMES[kind])}</small>
                <Button label={say(SHAPES_PAGE.oneFewer({ what }))} disabled={pile[kind] === 0} onTap={() => add(-1)}>
                  <Icon name="minus" />
                </Button>
                <output aria-label={what}>{pile[kind]}</output>
                <Button label={say(SHAPES_PAGE.oneMore({ what }))} onTap={() => add(1)}>
                  <Icon name="plus" />
                </Button>
              </div>
            );
          })}
        </div>
      ))}
    </Screen>
  );
}
