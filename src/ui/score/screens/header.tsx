import type { VNode } from 'preact';
import { isSameData } from '../../../engine/core/list.ts';
import { SCORE_PAGE } from '../../../engine/score/words.ts';
import { Button } from '../components.tsx';
import { type OpenGame, usePage, type View } from '../context.ts';
import { type Direction, takesRoundOut } from '../state/history.ts';
import { MENDING, RETRACING, TALLY } from '../words.ts';

export function Header({ game, view }: { game?: OpenGame; view: View }): VNode {
  const { say, show, ask, session } = usePage();
  function undoOrRedo(direction: Direction): void {
    const onYes = (): void => {
      const { draft } = session;
      session.retrace(direction);
      // Go back to the game to show what changed, unless the list of rounds is open and shows it already.
      if (view !== 'rounds' || !isSameData(draft, session.draft)) show('game');
    };
    const step = session.history[direction].at(-1);
    if (!step || !takesRoundOut(step)) onYes();
    else if (direction === 'undo')
      ask({ title: RETRACING.takeBack({ n: step.at }), detail: RETRACING.takeBackAsk, yes: RETRACING.yes, onYes });
    else ask({ title: MENDING.drop({ n: step.at }), detail: MENDING.dropAsk, yes: TALLY.remove, onYes });
  }
  return (
    <header>
      <p>{say(game?.screens.referee.variants[game.log.game] ?? SCORE_PAGE.title)}</p>
      {game && (
        <>
          {(['undo', 'redo'] as const).map((direction) => (
            <Button
              key={direction}
              look={`button repeats ${direction}`}
              label={TALLY[direction]}
              disabled={session.history[direction].length === 0}
              icon={direction}
              onTap={() => undoOrRedo(direction)}
            >
              <span>{say(TALLY[direction])}</span>
            </Button>
          ))}
          <Button
            label={TALLY.menu}
            pressed={view === 'menu'}
            icon="menu"
            onTap={() => show(view === 'menu' ? 'game' : 'menu')}
          />
        </>
      )}
    </header>
  );
}
