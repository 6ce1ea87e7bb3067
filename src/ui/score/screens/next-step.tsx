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

/** The button that opens the next round. It starts from `blank`, unless some of the round has been entered already. */
export function NextRound({ blank }: { blank: Draft }): VNode {
  const { session } = usePage();
  const words = session.save && begunDraft(session.save, blank) ? TALLY.goOn : TALLY.playRound;
  return <Button look="button main" words={words({ n: blank.at })} onTap={() => session.begin(blank)} />;
}

/** The next thing to do: mend a round, start a new game, or else `children`. */
export function NextStep({ children, ...game }: OpenGame & { children: ComponentChildren }): ComponentChildren {
  const { log, played, screens } = game;
  const page = usePage();
  const { show, session } = page;
  const { stopped, turns } = played;
  if (stopped) {
    const n = stopped.round;
    const afterEnd = turns.at(-1)?.state.finished;
    return (
      <>
        <Button words={TALLY.rounds} onTap={() => show('rounds')} />
        <Button
          look="button main"
          words={afterEnd ? MENDING.drop({ n }) : MENDING.mend({ n })}
          onTap={() => (afterEnd ? askToRemove(page, game, n) : session.begin(screens.drafts.reopen(log, n)))}
        />
      </>
    );
  }
  if (!turns.at(-1)?.state.finished) return children;
  return (
    <>
      <Button words={SAVING.export} onTap={() => exportLog(log)} />
      <Button look="button main" words={TALLY.newGame} onTap={() => show('setup')} />
    </>
  );
}

/** The button that opens the list of rounds. It is hidden while there is nothing to correct. */
export function ToRounds({ log }: Pick<OpenGame, 'log'>): VNode | null {
  const { show, session } = usePage();
  const empty = !session.screensOf(log).drafts.hasStart(log) && log.rounds.length === 0;
  return empty ? null : <Button words={TALLY.toRounds} onTap={() => show('rounds')} />;
}
