import type { VNode } from 'preact';
import { usePage } from '../../../ui/score/context.ts';
import { EntryActions, KindSwitch, roundName } from '../../../ui/score/entry.tsx';
import { Button, Screen } from '../../../ui/score/parts.tsx';
import { answered, blankDraft, type Draft, FIRST, markedAs } from '../../../ui/score/state/draft.ts';
import { ROUND_KINDS, SECOND } from './drafts.ts';
import { type ShapesEntry, stateAfter } from './game.ts';
import { ENTRY_NAMES, SHAPES_PAGE } from './words.ts';

/** A quick round of missing, unique or category: one tap. */
export function Winner({ log, draft }: ShapesEntry): VNode {
  const { say, session } = usePage();
  const finish = (...winners: string[]): void => session.commit(draft.at, { card: draft.card, winners });
  return (
    <Screen
      over={roundName(draft.at)}
      title={SHAPES_PAGE.whoWon}
      actions={
        <>
          <EntryActions draft={draft} />
          <Button onTap={() => finish()}>{say(SHAPES_PAGE.nobody)}</Button>
        </>
      }
    >
      <KindSwitch
        draft={draft}
        kinds={ROUND_KINDS}
        names={ENTRY_NAMES}
        blank={(kind) => blankDraft(log, draft.at, kind)}
      />
      <div class="tiles names">
        {log.players.map((player, seat) => (
          <Button key={seat} look={draft.answers[seat] ? 'tile held' : 'tile'} onTap={() => finish(player)}>
            {player}
          </Button>
        ))}
      </div>
    </Screen>
  );
}

/** There is one second at most. Of two players, the other is second unless both are marked first. */
function placed(draft: Draft, seat: number, place: string): Draft {
  if (draft.answers[seat] === place) return answered(draft, seat, null);
  const others = draft.answers.map((other) => {
    if (place === SECOND && other === SECOND) return null;
    return draft.answers.length === 2 && !other ? (place === FIRST ? SECOND : FIRST) : other;
  });
  return answered({ ...draft, answers: others }, seat, place);
}

/** A quick round of perception. */
export function Places(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, draft } = entry;
  const winners = markedAs(FIRST, draft, log.players);
  const [second] = markedAs(SECOND, draft, log.players);
  const old = log.rounds[draft.at - 1];
  const left = old && 'winners' in old && second !== undefined && old.second === second ? old.secondChoice : undefined;
  const secondChoice = left && stateAfter(entry, draft.at - 1).table.includes(left) ? left : undefined;
  const finish = (): void => session.commit(draft.at, { card: draft.card, winners, second, secondChoice });
  return (
    <Screen
      over={roundName(draft.at)}
      title={SHAPES_PAGE.places}
      actions={
        <>
          <EntryActions draft={draft} onDone={winners.length > 0 && finish} />
          {winners.length === 0 && second === undefined && <Button onTap={finish}>{say(SHAPES_PAGE.nobody)}</Button>}
        </>
      }
    >
      <KindSwitch
        draft={draft}
        kinds={ROUND_KINDS}
        names={ENTRY_NAMES}
        blank={(kind) => blankDraft(log, draft.at, kind)}
      />
      <ul class="panel rows">
        {log.players.map((player, seat) => (
          <li key={seat}>
            <b class="wide">{player}</b>
            {[FIRST, SECOND].map((place) => {
              const words = say(place === FIRST ? SHAPES_PAGE.first : SHAPES_PAGE.second);
              return (
                <Button
                  key={place}
                  look="button place"
                  label={`${player}: ${words}`}
                  pressed={draft.answers[seat] === place}
                  onTap={() => session.enter(placed(draft, seat, place))}
                >
                  {words}
                </Button>
              );
            })}
          </li>
        ))}
      </ul>
      <p class="hint">{say(SHAPES_PAGE.ties)}</p>
    </Screen>
  );
}
