import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import type { GameLog } from '../../engine/score/log.ts';
import { Button } from './components.tsx';
import { usePage } from './context.ts';
import { EntryScreen } from './entry.tsx';
import { PlayerName } from './name.tsx';
import { type Draft, PASS, withAnswer } from './state/draft.ts';
import { TALLY } from './words.ts';

/** A round in which the players answer one after another. */
export interface Asking {
  readonly players: readonly string[];
  readonly draft: Draft;
  /** The seats of the players who answer, in order. */
  readonly seats: readonly number[];
  /** The player whom the next tap answers for. It is undefined once everyone has answered. */
  readonly player: string | undefined;
  /**
   * Records the current player's answer. If the same tap changes the draft in other ways, pass the changed one as
   * `from`.
   */
  answer(answer: string, from?: Draft): void;
  finish(draft: Draft): void;
}

/** Asks each seat in turn. The last answer of a new round finishes it, but a correction waits to be saved. */
export function useAsking(
  { players }: GameLog,
  draft: Draft,
  finish: Asking['finish'],
  seats = range(players.length),
): Asking {
  const { session } = usePage();
  const unasked = ({ answers }: Draft): number | undefined => seats.find((each) => answers[each] === null);
  const seat = seats.find((each) => each === draft.turn) ?? unasked(draft);
  function answer(given: string, from = draft): void {
    if (seat === undefined) return;
    const next = { ...withAnswer(from, seat, given), turn: undefined };
    if (unasked(next) === undefined && !session.isCorrection(draft)) finish(next);
    else session.enter(next);
  }
  return { players, draft, seats, player: players[seat ?? -1], answer, finish };
}

/** On a narrow phone, this many seats fit side by side. */
const SEATS_IN_A_ROW = 4;

interface Props {
  readonly asking: Asking;
  readonly beside: ComponentChildren;
  /** The words for giving no answer. */
  readonly pass: Text;
  readonly children: ComponentChildren;
  question(values: { player: string }): Text;
  /** A player's answer, in words and as a picture. */
  shown(answer: string): readonly [words: string, picture: ComponentChildren];
}

/** Shows the question, and each player with their answer so far. Tapping a player makes it their turn to answer. */
export function AskingScreen({ asking, beside, pass, question, shown, children }: Props): VNode {
  const { say, session } = usePage();
  const { players, draft, seats, player } = asking;
  const seatOf = (seat: number): VNode => {
    const [name, answer] = [players[seat] as string, draft.answers[seat] ?? null];
    const [words, picture] =
      answer === null ? [say(TALLY.notYet), '?'] : answer === PASS ? [say(pass), '–'] : shown(answer);
    return (
      <li key={seat}>
        <Button
          look="seat"
          label={`${name}: ${words}`}
          pressed={name === player}
          onTap={() => session.enter({ ...draft, turn: seat })}
        >
          <PlayerName player={name} players={players} /> <span class="slot">{picture}</span>
        </Button>
      </li>
    );
  };
  return (
    <EntryScreen
      draft={draft}
      title={player === undefined ? TALLY.allIn : question({ player })}
      beside={beside}
      onDone={player === undefined && (() => asking.finish(draft))}
      action={player !== undefined && <Button words={pass} onTap={() => asking.answer(PASS)} />}
    >
      <ul
        class={seats.length > SEATS_IN_A_ROW ? 'seats crowded' : 'seats'}
        style={{ '--columns': Math.ceil(seats.length / 2) }}
        aria-label={say(TALLY.players)}
      >
        {seats.map(seatOf)}
      </ul>
      {children}
    </EntryScreen>
  );
}
