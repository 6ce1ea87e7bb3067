import type { ComponentChildren, VNode } from 'preact';
import { sentence } from '../../../engine/language/messages.ts';
import { type OpenGame, type PageTools, usePage } from '../context.ts';
import { Button } from '../parts.tsx';
import { exportLog } from '../state/files.ts';
import { MENDING, SAVING, TALLY } from '../words.ts';

export function askToRemove({ ask, session }: PageTools, at: number): void {
  ask({
    title: MENDING.drop({ n: at }),
    detail: MENDING.dropAsk,
    yes: TALLY.remove,
    onYes: () => session.commit(at),
  });
}

/** The next thing to do: mend a round, start a new game, or else `children`. */
export function Onward({
  log,
  played,
  screens,
  children,
}: OpenGame & { children: ComponentChildren }): ComponentChildren {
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
          onTap={() => (afterEnd ? askToRemove(page, n) : session.enter(screens.drafts.reopen(log, n)))}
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

/** A round that is impossible, and whatever is odd about the last one that counts. */
export function Doubts({ played, screens }: OpenGame): VNode {
  const { lang } = usePage();
  const doubts = played.turns.at(-1)?.events.flatMap((event) => screens.referee.doubtOf(event) ?? []) ?? [];
  return (
    <>
      <WhyStopped played={played} />
      {doubts.map((doubt, index) => (
        <p key={index} class="notice">
          {capitalised(sentence(doubt, lang))}.
        </p>
      ))}
    </>
  );
}
