import type { VNode } from 'preact';
import { BackToGame, Button, Languages, Screen } from '../components.tsx';
import { type OpenGame, usePage } from '../context.ts';
import { exportLog } from '../state/files.ts';
import { SAVING, TALLY } from '../words.ts';
import { ToRounds } from './next-step.tsx';
import { Import, SavedGames } from './saved-games.tsx';

export function Menu({ log }: OpenGame): VNode {
  const { show } = usePage();
  return (
    <Screen title={TALLY.menu} actions={<BackToGame />}>
      <Languages />
      <ToRounds log={log} />
      <Button words={TALLY.newGame} onTap={() => show('setup')} />
      <Button words={SAVING.export} onTap={() => exportLog(log)} />
      <Import />
      <SavedGames />
    </Screen>
  );
}
