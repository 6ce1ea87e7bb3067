import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/list.ts';
import { play } from '../../../engine/score/game.ts';
import type { EmotionsLog } from '../../../engine/score/log.ts';
import { SCORE } from '../../../engine/score/words.ts';
import { EntryActions, useAsking } from '../../../ui/score/entry.tsx';
import { usePage } from '../../../ui/score/page.ts';
import { Button, Screen } from '../../../ui/score/parts.tsx';
import { byPlayer, type Draft } from '../../../ui/score/state/draft.ts';
import { EMOTIONS_PAGE, TALLY } from '../../../ui/score/words.ts';
import type { EmotionsEntry } from './game.ts';
import { Abstain, Ballot, PlayerTiles, Voter } from './players.tsx';

/** The opening vote. The host names the first lead after a tie, or whenever the table wants to. */
export function Opening(entry: EmotionsEntry): VNode {
  const { say, session } = usePage();
  const { log, draft } = entry;
  const [naming, setNaming] = useState(false);
  const opened = (done: Draft, lead?: string): EmotionsLog => ({
    ...log,
    start: undefined,
    opening: { votes: byPlayer(done, log.players), lead },
  });
  const isTied = (done: Draft): boolean => play(opened(done)).stopped?.foul.code === 'tied-opening';
  const finish = (done: Draft): void => {
    const named = isTied(done) || log.opening?.lead !== undefined;
    setNaming(named);
    if (named) session.enter(done);
    else session.change(opened(done));
  };
  const asking = useAsking(entry, range(log.players.length), finish);
  const player = log.players[asking.seat ?? -1];
  const skip = (): void =>
    session.change({ ...log, opening: undefined, start: { lead: log.players[0] as string, positions: {} } });

  if (naming) {
    return (
      <Screen
        over={SCORE.opening}
        title={EMOTIONS_PAGE.whoLeads}
        actions={<Button onTap={() => setNaming(false)}>{say(TALLY.cancel)}</Button>}
      >
        {player === undefined && isTied(draft) && <p class="hint">{say(EMOTIONS_PAGE.tied)}</p>}
        <PlayerTiles game={entry} onTap={(lead) => session.change(opened(draft, lead))} />
      </Screen>
    );
  }
  return (
    <Screen
      over={SCORE.opening}
      title={player === undefined ? TALLY.allIn : EMOTIONS_PAGE.votesFor({ player })}
      beside={<Voter entry={entry} asking={asking} />}
      actions={
        <>
          <EntryActions log={log} draft={draft} onDone={player === undefined && (() => finish(draft))} />
          <Abstain asking={asking} />
        </>
      }
    >
      <Ballot entry={entry} asking={asking} />
      <p class="hint">{say(EMOTIONS_PAGE.opening)}</p>
      {player === undefined ? (
        <Button onTap={() => setNaming(true)}>{say(EMOTIONS_PAGE.nameLead)}</Button>
      ) : (
        <Button onTap={skip}>{say(EMOTIONS_PAGE.skipOpening)}</Button>
      )}
    </Screen>
  );
}
