import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import type { Advice } from '../../../engine/core/problem.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import { allOf, sentence } from '../../../engine/language/messages.ts';
import { type OpenGame, usePage } from '../context.ts';
import { MENDING } from '../words.ts';

/** Why the replay stopped, if it did. */
export function WhyStopped({ played }: Pick<OpenGame, 'played'>): VNode | null {
  const { say } = usePage();
  const problem = played.stopped && played.problems.at(-1);
  return problem ? (
    <p class="notice" role="alert">
      <b>{capitalised(say(problem.message))}.</b> {say(MENDING.kept)}
    </p>
  ) : null;
}

/** The warnings about a round that was scored, or about the start if `at` is 0. */
export function doubtsAbout({ log, played, screens }: OpenGame, at: number): Advice[] {
  const doubts = played.turns[at]?.events.flatMap((event) => screens.referee.doubtOf(event) ?? []) ?? [];
  return at === 0 ? [...doubts, ...(screens.startDoubts?.(log) ?? [])] : doubts;
}

export function DoubtsAbout({ at, ...game }: OpenGame & { at: number }): VNode {
  const { lang } = usePage();
  return (
    <>
      {doubtsAbout(game, at).map((doubt, index) => (
        <p key={index} class="notice">
          {capitalised(sentence(doubt, lang))}.
        </p>
      ))}
    </>
  );
}

/** Shows why the replay stopped, the warnings about the last scored round, and which earlier rounds have warnings. */
export function Doubts(game: OpenGame): VNode {
  const { say } = usePage();
  const last = game.played.turns.length - 1;
  const earlier = range(last).filter((at) => at > 0 && doubtsAbout(game, at).length > 0);
  return (
    <>
      <WhyStopped played={game.played} />
      <DoubtsAbout {...game} at={last} />
      {earlier.length > 0 && (
        <p class="notice">
          {say(MENDING.earlierDoubts({ count: earlier.length, rounds: allOf(earlier.map(String)) }))}
        </p>
      )}
    </>
  );
}
