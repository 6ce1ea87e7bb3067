import type { VNode } from 'preact';
import { cyclic } from '../../../../engine/core/list.ts';
import { Options } from '../../../../ui/options.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import { PATHS, type PathName } from '../../rules/board.ts';
import type { EmotionsLog } from '../../rules/log/log.ts';
import type { ReplayedGame } from './game.ts';
import { EMOTIONS_SETUP } from './words.ts';

export function pathOf(log: EmotionsLog | undefined, player: string | undefined): PathName {
  return Object.entries(log?.paths ?? {}).find(([name]) => name === player)?.[1] ?? 'green';
}

interface Props {
  readonly players: readonly string[];
  /** By seat. */
  readonly paths: readonly PathName[];
  onChange(paths: readonly PathName[]): void;
}

/** The choice of each player's path. */
export function Paths({ players, paths, onChange }: Props): VNode {
  const { say } = usePage();
  return (
    <>
      <h2>{say(EMOTIONS_SETUP.paths)}</h2>
      {players.map((player, seat) => (
        <Options
          key={seat}
          legend={player}
          look="segments inline"
          options={PATHS}
          chosen={cyclic(paths, seat)}
          content={(path) => say(EMOTIONS_SETUP[path])}
          onChoose={(path) => onChange(paths.with(seat, path))}
        />
      ))}
    </>
  );
}

/** A path is corrected at once, and the whole game is scored again with it. */
export function PathCorrections({ log }: ReplayedGame): VNode | null {
  const { session } = usePage();
  const { players, level } = log;
  if (level === 'novice') return null;
  const correct = (paths: readonly PathName[]): void =>
    session.correctSetup({ ...log, paths: Object.fromEntries(players.map((player, seat) => [player, paths[seat]])) });
  return <Paths players={players} paths={players.map((player) => pathOf(log, player))} onChange={correct} />;
}
