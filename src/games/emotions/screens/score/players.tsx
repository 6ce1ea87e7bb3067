import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../../ui/icon.tsx';
import { type Asking, AskingScreen } from '../../../../ui/score/asking.tsx';
import { Art, Button } from '../../../../ui/score/components.tsx';
import { PlayerName } from '../../../../ui/score/name.tsx';
import type { EmotionsEntry, OpenEmotions } from './game.ts';
import { EMOTIONS_PAGE } from './words.ts';

interface TilesProps {
  readonly game: OpenEmotions;
  readonly players?: readonly string[];
  /** Whether the tiles are cards in a row, and show their numbers. */
  readonly numbered?: boolean;
  /** The players whose tiles are switched on, where tiles can be switched on and off. */
  readonly pressed?: readonly string[];
  readonly disabled?: readonly string[];
  noteOn?(player: string): string;
  onTap(player: string): void;
}

/** The players, each with their figure. */
export function PlayerTiles(props: TilesProps): VNode {
  const { game, players = game.log.players, numbered, pressed, disabled, noteOn, onTap } = props;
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
          <PlayerName player={player} players={game.log.players} />
          {noteOn && <small> {noteOn(player)}</small>}
        </Button>
      ))}
    </div>
  );
}

export function Hero({ game, player }: { game: OpenEmotions; player: string }): VNode {
  return (
    <span class="hero">
      <Art id={game.heroOf(player)} />
    </span>
  );
}

/** The screen that takes one vote after another. Nobody can vote for themselves. */
export function Ballot({
  entry,
  asking,
  children,
}: {
  entry: EmotionsEntry;
  asking: Asking;
  children: ComponentChildren;
}): VNode {
  const { row } = entry.draft;
  const voter = asking.player;
  const shown = (owner: string): [string, ComponentChildren] =>
    row ? [`${row.indexOf(owner) + 1}, ${owner}`, row.indexOf(owner) + 1] : [owner, <Art id={entry.heroOf(owner)} />];
  return (
    <AskingScreen
      asking={asking}
      question={row ? EMOTIONS_PAGE.whichToken : EMOTIONS_PAGE.votesFor}
      pass={EMOTIONS_PAGE.noVote}
      shown={shown}
      beside={voter !== undefined && <Hero game={entry} player={voter} />}
    >
      {voter !== undefined && (
        <PlayerTiles game={entry} players={row} numbered={row !== undefined} disabled={[voter]} onTap={asking.answer} />
      )}
      {children}
    </AskingScreen>
  );
}
