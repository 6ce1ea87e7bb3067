import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import type { Advice } from '../../../engine/core/problem.ts';
import { allOf, sentence } from '../../../engine/language/messages.ts';
import { type OpenGame, type PageTools, usePage } from '../context.ts';
import { Button } from '../parts.tsx';
import type { Draft } from '../state/draft.ts';
import { exportLog } from '../state/files.ts';
import { begunAs } from '../state/work.ts';
import { MENDING, SAVING, TALLY } from '../words.ts';

export function askToRemove({ ask, session }: PageTools, { log, screens: { leads } }: OpenGame, at: number): void {
  const [passes, ...later] = log.rounds.slice(at - 1).map((round) => leads?.passesAfter(round));
  const shifts = passes && (later.includes(true) || session.save?.drafts.some((draft) => draft.at > at));
  ask({
    title: MENDING.drop({ n: at }),
    detail: shifts ? MENDING.dropShifts : MENDING.dropAsk,
    yes: TALLY.remove,
    onYes: () => session.remove(at),
  });
}

/** Opens the next round, as `blank` unless some of it has been entered. */
export function NextRound({ blank }: { blank: Draft }): VNode {
  const { say, session } = usePage();
  const words = session.save && begunAs(session.save, blank) ? TALLY.goOn : TALLY.playRound;
  return (
    <Button look="button main" onTap={() => session.begin(blank)}>
      {say(words({ n: blank.at }))}
    </Button>
  );
}

/** The next thing to do: mend a round, start a new game, or else `children`. */
export function Onward({ children, ...game }: OpenGame & { children: ComponentChildren }): ComponentChildren {
  const { log, played, screens } = game;
  const page = usePage();
  const { say, show, session } = page;
  const { stopped, turns } = played;
  if (stopped) {
    const n = stopped.round;
    const afterEnd = turns.at(-1)?.state.finished;
    return (
      <>
        <Button onTap={() => show('rounds')}>{say(TALLY.rounds)}</Button>
        <Button
          look="button main"
          onTap={() => (afterEnd ? askToRemove(page, game, n) : session.begin(screens.drafts.reopen(log, n)))}
        >
          {say(afterEnd ? MENDING.drop({ n }) : MENDING.mend({ n }))}
        </Button>
      </>
    );
  }
  if (!turns.at(-1)?.state.finished) return children;
  return (
    <>
      <Button onTap={() => exportLog(log)}>{say(SAVING.export)}</Button>
      <Button look="button main" onTap={() => show('setup')}>
        {say(TALLY.newGame)}
      </Button>
    </>
  );
}

/** Left out while there is nothing to correct. */
export function ToRounds({ log }: Pick<OpenGame, 'log'>): VNode | null {
  const { say, show, session } = usePage();
  const empty = !session.screensOf(log).drafts.hasStart(log) && log.rounds.length === 0;
  return empty ? null : <Button onTap={() => show('rounds')}>{say(TALLY.toRounds)}</Button>;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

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

/** What is odd about a round that counts, or at 0 about the start. */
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

/** A round that is impossible, whatever is odd about the last one that counts, and which others are doubtful. */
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
