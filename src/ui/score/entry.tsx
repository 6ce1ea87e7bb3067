import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../engine/language/language.ts';
import type { GameLog } from '../../engine/score/log.ts';
import { usePage } from './context.ts';
import { Name } from './name.tsx';
import { Button, Options, roundName } from './parts.tsx';
import { answered, type Draft, switched } from './state/draft.ts';
import { MENDING, TALLY } from './words.ts';

// What the screens that take a round have in common.

interface Entering {
  readonly log: GameLog;
  readonly draft: Draft;
}

/** What stands over the question. */
export function draftName({ at, inserts }: Draft): Text {
  return inserts ? MENDING.inserted({ n: at }) : roundName(at);
}

/** Cancel, and the button that puts the round into the log. */
export function EntryActions({ draft, onDone }: { draft: Draft; onDone?: (() => void) | false }): VNode {
  const { say, session } = usePage();
  return (
    <>
      {!session.needsStart && <Button onTap={() => session.cancel(draft)}>{say(TALLY.cancel)}</Button>}
      {onDone && (
        <Button look="button main" onTap={onDone}>
          {say(draft.inserts ? MENDING.keepInserted : session.isCorrection(draft) ? TALLY.keep : TALLY.done)}
        </Button>
      )}
    </>
  );
}

interface KindSwitchProps<Kind> {
  readonly draft: Draft;
  readonly kinds: readonly Kind[];
  readonly names: Readonly<Record<Kind & string, Text>>;
  blank(kind: Kind): Draft;
}

/** Makes the round another kind. What was entered is there again on switching back. */
export function KindSwitch<Kind extends string>({ draft, kinds, names, blank }: KindSwitchProps<Kind>): VNode {
  const { say, session } = usePage();
  return (
    <Options
      legend={TALLY.howPlayed}
      look="segments bare"
      options={kinds}
      chosen={draft.kind as Kind}
      content={(kind) => say(names[kind])}
      onChoose={(kind) => session.enter(switched(draft, blank(kind)))}
    />
  );
}

export interface Asking {
  /** Those who answer, in order. */
  readonly seats: readonly number[];
  /** Whose answer the next tap gives. Undefined when all have one. */
  readonly seat: number | undefined;
  turnTo(seat: number): void;
  /** `from` is the draft, if the same tap changes more of it. */
  answer(answer: string, from?: Draft): void;
}

/** Asks each seat in turn. The last answer of a new round finishes it, but a correction waits to be saved. */
export function useAsking({ draft }: Entering, seats: readonly number[], finish: (draft: Draft) => void): Asking {
  const { session } = usePage();
  const unasked = ({ answers }: Draft): number | undefined => seats.find((each) => answers[each] === null);
  const seat = seats.find((each) => each === draft.turn) ?? unasked(draft);
  return {
    seats,
    seat,
    turnTo: (turn) => session.enter({ ...draft, turn }),
    answer(answer, from = draft) {
      if (seat === undefined) return;
      const next = { ...answered(from, seat, answer), turn: undefined };
      if (unasked(next) === undefined && !session.isCorrection(draft)) finish(next);
      else session.enter(next);
    },
  };
}

/** On a narrow phone, this many names fit side by side. */
const ROOMY_SEATS = 4;

interface SeatsProps extends Entering {
  readonly asking: Asking;
  /** A player's answer, in words and as a picture. */
  shown(answer: string): readonly [words: string, picture: ComponentChildren];
}

/** Each player with their answer so far. A tap turns to that player. */
export function Seats({ log, draft, asking, shown }: SeatsProps): VNode {
  const { say } = usePage();
  return (
    <ul class={asking.seats.length > ROOMY_SEATS ? 'seats crowded' : 'seats'} aria-label={say(TALLY.players)}>
      {asking.seats.map((seat) => {
        const answer = draft.answers[seat] ?? null;
        const [words, picture] = answer === null ? [say(TALLY.notYet), '?'] : shown(answer);
        return (
          <li key={seat}>
            <Button
              look="seat"
              label={`${log.players[seat]}: ${words}`}
              pressed={seat === asking.seat}
              onTap={() => asking.turnTo(seat)}
            >
              <Name player={log.players[seat] as string} players={log.players} />{' '}
              <span class="slot">{picture ?? '–'}</span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
