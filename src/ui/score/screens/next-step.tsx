import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../components.tsx';
import { type OpenGame, type PageTools, usePage } from '../context.ts';
import type { Draft } from '../state/draft.ts';
import { exportLog } from '../state/files.ts';
import { begunDraft } from '../state/work.ts';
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
  const words = session.save && begunDraft(session.save, blank) ? TALLY.goOn : TALLY.playRound;
  return (
    <Button look="button main" onTap={() => session.begin(blank)}>
      {say(words({ n: blank.at }))}
    </Button>
  );
}

/** The next thing to do: mend a round, start a new game, or else `children`. */
export function NextStep({ children, ...game }: OpenGame & { children: ComponentChildren }): ComponentChildren {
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
