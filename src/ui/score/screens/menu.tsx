import type { VNode } from 'preact';
import { type OpenGame, usePage } from '../context.ts';
import { Button, Languages, Screen } from '../parts.tsx';
import { exportLog } from '../state/files.ts';
import { SAVING, TALLY } from '../words.ts';
import { Import, SavedGames } from './games.tsx';
import { ToRounds } from './onward.tsx';

export function Menu({ log }: OpenGame): VNode {
  const { say, show } = usePage();
  return (
    <Screen
      title={TALLY.menu}
      actions={
        <Button look="button main" onTap={() => show('game')}>
          {say(TALLY.backToGame)}
        </Button>
      }
    >
      <Languages />
      <ToRounds log={log} />
      <Button onTap={() => show('setup')}>{say(TALLY.newGame)}</Button>
      <Button onTap={() => exportLog(log)}>{say(SAVING.export)}</Button>
      <Import />
      <SavedGames />
    </Screen>
  );
}
