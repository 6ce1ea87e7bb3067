import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/list.ts';
import { replay } from '../../../engine/score/replay.ts';
import { usePage } from '../../../ui/score/context.ts';
import { useAsking } from '../../../ui/score/entry.tsx';
import { Button, Screen } from '../../../ui/score/parts.tsx';
import { byPlayer, type Draft } from '../../../ui/score/state/draft.ts';
import { TALLY } from '../../../ui/score/words.ts';
import { emotionsRules, TIED_OPENING } from '../rules/scoring.ts';
import type { EmotionsLog } from '../score/log.ts';
import { EMOTIONS_SCORE } from '../score/words.ts';
import type { EmotionsEntry } from './game.ts';
import { Ballot, PlayerTiles } from './players.tsx';
import { EMOTIONS_PAGE } from './words.ts';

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
  const isTied = (done: Draft): boolean => replay(emotionsRules, opened(done)).stopped?.why === TIED_OPENING;
  const finish = (done: Draft): void => {
    const named = isTied(done) || log.opening?.lead !== undefined;
    setNaming(named);
    if (named) session.enter(done);
    else session.change(opened(done));
  };
  const asking = useAsking(entry, range(log.players.length), finish);
  const player = log.players[asking.seat ?? -1];
  const skip = (): void =>
    session.change<EmotionsLog>({
      ...log,
      opening: undefined,
      start: { lead: log.players[0] as string, positions: {} },
    });

  if (naming) {
    return (
      <Screen
        over={EMOTIONS_SCORE.opening}
        title={EMOTIONS_PAGE.whoLeads}
        actions={<Button onTap={() => setNaming(false)}>{say(TALLY.cancel)}</Button>}
      >
        {player === undefined && isTied(draft) && <p class="hint">{say(EMOTIONS_PAGE.tied)}</p>}
        <PlayerTiles game={entry} onTap={(lead) => session.change(opened(draft, lead))} />
      </Screen>
    );
  }
  return (
    <Ballot entry={entry} asking={asking} over={EMOTIONS_SCORE.opening} onDone={() => finish(draft)}>
      <p class="hint">{say(EMOTIONS_PAGE.opening)}</p>
      {player === undefined ? (
        <Button onTap={() => setNaming(true)}>{say(EMOTIONS_PAGE.nameLead)}</Button>
      ) : (
        <Button onTap={skip}>{say(EMOTIONS_PAGE.skipOpening)}</Button>
      )}
    </Ballot>
  );
}
