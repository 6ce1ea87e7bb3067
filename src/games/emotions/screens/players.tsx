import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../engine/language/language.ts';
import { usePage } from '../../../ui/score/context.ts';
import { type Asking, EntryActions, Seats } from '../../../ui/score/entry.tsx';
import { Name } from '../../../ui/score/name.tsx';
import { Art, Button, Icon, Screen } from '../../../ui/score/parts.tsx';
import { PASS } from '../../../ui/score/state/draft.ts';
import { TALLY } from '../../../ui/score/words.ts';
import type { EmotionsEntry, OpenEmotions } from './game.ts';
import { EMOTIONS_PAGE } from './words.ts';

interface TilesProps {
  readonly game: OpenEmotions;
  readonly players?: readonly string[];
  /** Whether the tiles are cards in a row, and show their numbers. */
  readonly numbered?: boolean;
  /** For tiles that are switched on and off. */
  readonly pressed?: readonly string[];
  readonly disabled?: readonly string[];
  noteOn?(player: string): string;
  onTap(player: string): void;
}

/** The players, each with their figure. */
export function PlayerTiles({
  game,
  players = game.log.players,
  numbered,
  pressed,
  disabled,
  noteOn,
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
          <Name player={player} players={game.log.players} />
          {noteOn && <small> {noteOn(player)}</small>}
        </Button>
      ))}
    </div>
  );
}

interface BallotProps {
  readonly entry: EmotionsEntry;
  readonly asking: Asking;
  readonly over: Text;
  readonly children: ComponentChildren;
  onDone(): void;
}

export function Hero({ game, player }: { game: OpenEmotions; player: string }): VNode {
  return (
    <span class="hero">
      <Art id={game.heroOf(player)} />
    </span>
  );
}

/** The screen that takes one vote after another. Nobody can vote for themselves. */
export function Ballot({ entry, asking, over, onDone, children }: BallotProps): VNode {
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
  const question = row ? EMOTIONS_PAGE.whichToken : EMOTIONS_PAGE.votesFor;
  return (
    <Screen
      over={over}
      title={voter === undefined ? TALLY.allIn : question({ player: voter })}
      beside={voter !== undefined && <Hero game={entry} player={voter} />}
      actions={
        <>
          <EntryActions draft={draft} onDone={voter === undefined && onDone} />
          {voter !== undefined && <Button onTap={() => asking.answer(PASS)}>{say(EMOTIONS_PAGE.noVote)}</Button>}
        </>
      }
    >
      <Seats log={log} draft={draft} asking={asking} shown={shown} />
      {voter !== undefined && (
        <PlayerTiles game={entry} players={row} numbered={row !== undefined} disabled={[voter]} onTap={asking.answer} />
      )}
      {children}
    </Screen>
  );
}
