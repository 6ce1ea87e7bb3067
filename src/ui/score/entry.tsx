import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Text } from '../../engine/language/language.ts';
import type { GameLog } from '../../engine/score/log.ts';
import { SCORE } from '../../engine/score/words.ts';
import { usePage } from './context.ts';
import { Button, Options } from './parts.tsx';
import { answered, type Draft } from './state/draft.ts';
import { TALLY } from './words.ts';

// What the screens that take a round have in common.

interface Entering {
  readonly log: GameLog;
  readonly draft: Draft;
}

export function roundName(n: number): Text {
  return SCORE.round({ n });
}

/** Cancel, and the button that puts the round into the log. */
export function EntryActions({ draft, onDone }: { draft: Draft; onDone?: (() => void) | false }): VNode {
  const { say, session } = usePage();
  return (
    <>
      {!session.needsStart && <Button onTap={() => session.enter()}>{say(TALLY.cancel)}</Button>}
      {onDone && (
        <Button look="button main" onTap={onDone}>
          {say(session.isCorrection(draft) ? TALLY.keep : TALLY.done)}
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

/** Starts the round again as another kind. */
export function KindSwitch<Kind extends string>({ draft, kinds, names, blank }: KindSwitchProps<Kind>): VNode {
  const { say, session } = usePage();
  return (
    <Options
      legend={TALLY.howPlayed}
      look="segments bare"
      options={kinds}
      chosen={draft.kind as Kind}
      content={(kind) => say(names[kind])}
      onChoose={(kind) => session.enter(blank(kind))}
    />
  );
}

export interface Asking {
  /** Those who answer, in order. */
  readonly seats: readonly number[];
  /** Whose answer the next tap gives. Undefined when all have one. */
  readonly seat: number | undefined;
  turnTo(seat: number): void;
  answer(answer: string): void;
}

/** Asks each seat in turn. The last answer of a new round finishes it, but a correction waits to be saved. */
export function useAsking({ draft }: Entering, seats: readonly number[], finish: (draft: Draft) => void): Asking {
  const { session } = usePage();
  const [chosen, turnTo] = useState<number>();
  const unasked = ({ answers }: Draft): number | undefined => seats.find((each) => answers[each] === null);
  const seat = chosen ?? unasked(draft);
  return {
    seats,
    seat,
    turnTo,
    answer(answer) {
      if (seat === undefined) return;
      const next = answered(draft, seat, answer);
      turnTo(undefined);
      if (unasked(next) === undefined && !session.isCorrection(draft)) finish(next);
      else session.enter(next);
    },
  };
}

interface SeatsProps extends Entering {
  readonly asking: Asking;
  /** A player's answer, in words and as a picture. */
  shown(answer: string): readonly [words: string, picture: ComponentChildren];
}

/** Each player with their answer so far. A tap turns to that player. */
export function Seats({ log, draft, asking, shown }: SeatsProps): VNode {
  const { say } = usePage();
  return (
    <ul class="seats" aria-label={say(TALLY.players)}>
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
              <bdi>{log.players[seat]}</bdi> <span class="slot">{picture ?? '–'}</span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
