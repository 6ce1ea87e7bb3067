import type { VNode } from 'preact';
import { Art, Button, Line } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { PlayerName } from '../../../../ui/score/name.tsx';
import type { EmotionsEntry } from './game.ts';
import { EMOTIONS_PAGE } from './words.ts';

export function SlipButton({ player }: { player: string }): VNode {
  const { say, session } = usePage();
  return (
    <Button
      look="button small"
      label={`${say(EMOTIONS_PAGE.slip)}: ${player}`}
      words={EMOTIONS_PAGE.slip}
      onTap={() => session.add({ slip: player })}
    />
  );
}

/** While a new round is entered: a button for each player under a letter, and the slips since the last round. */
export function MidRoundSlips(entry: EmotionsEntry): VNode | null {
  const { session } = usePage();
  const { log, draft, played, heroOf } = entry;
  const underLetter = stateAfter(entry, draft.at - 1).figures.filter(({ letter }) => letter);
  if (session.isCorrection(draft) || underLetter.length === 0) return null;
  const lastTurn = log.rounds.findLastIndex((round) => !('slip' in round)) + 1;
  return (
    <ul class="panel rows">
      {underLetter.map(({ player }) => (
        <li key={player}>
          <span class="slot">
            <Art id={heroOf(player)} />
          </span>
          <b class="wide">
            <PlayerName player={player} players={log.players} />
          </b>
          <SlipButton player={player} />
        </li>
      ))}
      {played.lines
        .slice(lastTurn + 1)
        .flat()
        .map((words, index) => (
          <li key={index}>
            <Line words={words} players={log.players} />
          </li>
        ))}
    </ul>
  );
}
