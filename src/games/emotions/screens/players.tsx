import type { ComponentChildren, VNode } from 'preact';
import { type Asking, Seats } from '../../../ui/score/entry.tsx';
import { usePage } from '../../../ui/score/page.ts';
import { Art, Button, Icon } from '../../../ui/score/parts.tsx';
import { PASS } from '../../../ui/score/state/draft.ts';
import { EMOTIONS_PAGE } from '../../../ui/score/words.ts';
import type { EmotionsEntry, EmotionsGame } from './game.ts';

interface TilesProps {
  readonly game: EmotionsGame;
  readonly players?: readonly string[];
  /** Whether the tiles are cards in a row, and show their numbers. */
  readonly numbered?: boolean;
  /** For tiles that are switched on and off. */
  readonly pressed?: readonly string[];
  readonly disabled?: readonly string[];
  onTap(player: string): void;
}

/** The players, each with their figure. */
export function PlayerTiles({
  game,
  players = game.log.players,
  numbered,
  pressed,
  disabled,
  onTap,
}: TilesProps): VNode {
  return (
    <div class="tiles players">
      {players.map((player, index) => (
        <Button
          key={player}
          look={disabled?.includes(player) ? 'tile gone' : 'tile'}
          pressed={pressed?.includes(player)}
          disabled={disabled?.includes(player)}
          onTap={() => onTap(player)}
        >
          <span class="token">
            {numbered && <b>{index + 1} </b>}
            <Art id={game.heroOf(player)} />
            {pressed?.includes(player) && <Icon name="tick" />}
          </span>
          {player}
        </Button>
      ))}
    </div>
  );
}

/** Takes one vote after another. Nobody can vote for themselves. */
export function Ballot({ entry, asking }: { entry: EmotionsEntry; asking: Asking }): VNode {
  const { say } = usePage();
  const { log, draft, heroOf } = entry;
  const { row } = draft;
  const voter = log.players[asking.seat ?? -1];
  const shown = (owner: string): [string, ComponentChildren] =>
    owner === PASS
      ? [say(EMOTIONS_PAGE.noVote), undefined]
      : row
        ? [`${row.indexOf(owner) + 1}, ${owner}`, row.indexOf(owner) + 1]
        : [owner, <Art id={heroOf(owner)} />];
  return (
    <>
      <Seats log={log} draft={draft} asking={asking} shown={shown} />
      {voter !== undefined && (
        <PlayerTiles game={entry} players={row} numbered={row !== undefined} disabled={[voter]} onTap={asking.answer} />
      )}
    </>
  );
}

export function Abstain({ asking }: { asking: Asking }): VNode | null {
  const { say } = usePage();
  return asking.seat === undefined ? null : (
    <Button onTap={() => asking.answer(PASS)}>{say(EMOTIONS_PAGE.noVote)}</Button>
  );
}

export function Voter({ entry, asking }: { entry: EmotionsEntry; asking: Asking }): VNode | null {
  const voter = entry.log.players[asking.seat ?? -1];
  return voter === undefined ? null : (
    <span class="hero">
      <Art id={entry.heroOf(voter)} />
    </span>
  );
}
