import type { VNode } from 'preact';
import { Button } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { EntryScreen } from '../../../../ui/score/entry.tsx';
import { PlayerName } from '../../../../ui/score/name.tsx';
import { FIRST, playersMarked } from '../../../../ui/score/state/draft.ts';
import { correctedRound } from '../../../../ui/score/state/work.ts';
import { SECOND, withPlaceTapped } from './drafts.ts';
import type { ShapesEntry } from './game.ts';
import { Kinds } from './kinds.tsx';
import { SHAPES_PAGE } from './words.ts';

/** A quick round of missing, unique or category: one tap. */
export function Winner({ log, draft }: ShapesEntry): VNode {
  const { session } = usePage();
  const finish = (...winners: string[]): void => session.commit(draft, { card: draft.card, winners });
  return (
    <EntryScreen
      draft={draft}
      title={SHAPES_PAGE.whoWon}
      action={<Button words={SHAPES_PAGE.nobody} onTap={() => finish()} />}
    >
      <Kinds log={log} draft={draft} />
      <div class="tiles names">
        {log.players.map((player, seat) => (
          <Button key={seat} look={draft.answers[seat] ? 'tile held' : 'tile'} onTap={() => finish(player)}>
            <PlayerName player={player} players={log.players} />
          </Button>
        ))}
      </div>
    </EntryScreen>
  );
}

/** A quick round of perception. */
export function Places(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, draft } = entry;
  const winners = playersMarked(FIRST, draft, log.players);
  const seconds = playersMarked(SECOND, draft, log.players);
  // Players who tie for second keep nothing, so the log names none of them.
  const second = seconds.length === 1 ? seconds[0] : undefined;
  const old = correctedRound(log, draft);
  // An imported round may name the choice card that the player in second place kept. A correction preserves it if the
  // same player is second and the card was still on the table.
  const kept = old && 'winners' in old && second !== undefined && old.second === second ? old.secondChoice : undefined;
  const secondChoice = kept && stateAfter(entry, draft.at - 1).table.includes(kept) ? kept : undefined;
  const finish = (): void => session.commit(draft, { card: draft.card, winners, second, secondChoice });
  return (
    <EntryScreen
      draft={draft}
      title={SHAPES_PAGE.places}
      onDone={winners.length > 0 && finish}
      action={winners.length + seconds.length === 0 && <Button words={SHAPES_PAGE.nobody} onTap={finish} />}
    >
      <Kinds log={log} draft={draft} />
      <ul class="panel rows">
        {log.players.map((player, seat) => (
          <li key={seat}>
            <b class="wide">
              <PlayerName player={player} players={log.players} />
            </b>
            {[FIRST, SECOND].map((place) => {
              const words = say(place === FIRST ? SHAPES_PAGE.first : SHAPES_PAGE.second);
              return (
                <Button
                  key={place}
                  look="button place"
                  label={`${player}: ${words}`}
                  pressed={draft.answers[seat] === place}
                  words={words}
                  onTap={() => session.enter(withPlaceTapped(draft, seat, place))}
                />
              );
            })}
          </li>
        ))}
      </ul>
      <p class="hint">{say(SHAPES_PAGE.ties)}</p>
    </EntryScreen>
  );
}
