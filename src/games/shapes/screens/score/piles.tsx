import type { VNode } from 'preact';
import { Button } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { EntryScreen } from '../../../../ui/score/entry.tsx';
import { PILE_NAMES } from '../../rules/log/words.ts';
import type { ShapesEntry } from './game.ts';
import { SHAPES_PAGE } from './words.ts';

/** The piles at the end of a game. */
export function Piles(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, draft } = entry;
  const piles = draft.piles ?? stateAfter(entry, 0).piles;
  const kinds = log.game === 'perception' ? (['pictures', 'choices'] as const) : (['pictures'] as const);
  const counted = { ...log, final: Object.fromEntries(log.players.map((player, seat) => [player, piles[seat]])) };
  return (
    <EntryScreen draft={draft} title={SHAPES_PAGE.piles} onDone={() => session.commitStart(counted)}>
      {piles.map((pile, seat) => (
        <div key={seat} class="panel pile">
          <h2>{log.players[seat]}</h2>
          {kinds.map((kind) => {
            const what = `${log.players[seat]}, ${say(PILE_NAMES[kind])}`;
            const add = (count: number): void =>
              session.enter({ ...draft, piles: piles.with(seat, { ...pile, [kind]: pile[kind] + count }) });
            return (
              <div key={kind} class="stepper">
                <small>{say(PILE_NAMES[kind])}</small>
                <Button
                  look="button repeats"
                  label={SHAPES_PAGE.oneFewer({ what })}
                  disabled={pile[kind] === 0}
                  icon="minus"
                  onTap={() => add(-1)}
                />
                <output aria-label={what}>{pile[kind]}</output>
                <Button look="button repeats" label={SHAPES_PAGE.oneMore({ what })} icon="plus" onTap={() => add(1)} />
              </div>
            );
          })}
        </div>
      ))}
    </EntryScreen>
  );
}
