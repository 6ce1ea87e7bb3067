import type { VNode } from 'preact';
import { allOf } from '../../../../engine/language/messages.ts';
import { replay } from '../../../../engine/score/replay.ts';
import { useAsking } from '../../../../ui/score/asking.tsx';
import { Button, Screen } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import { byPlayer, type Draft } from '../../../../ui/score/state/draft.ts';
import { TALLY } from '../../../../ui/score/words.ts';
import type { EmotionsLog } from '../../rules/log/log.ts';
import { EMOTIONS_EVENTS, EMOTIONS_SCORE } from '../../rules/log/words.ts';
import { emotionsRules, lacksFirstLead } from '../../rules/scoring.ts';
import type { EmotionsEntry } from './game.ts';
import { Ballot, PlayerTiles } from './players.tsx';
import { EMOTIONS_PAGE } from './words.ts';

/** The opening vote. The host names the first lead after a tie, or whenever the table wants to. */
export function Opening(entry: EmotionsEntry): VNode {
  const { say, ask, session } = usePage();
  const { log, draft, played } = entry;
  const logWithOpening = (done: Draft, lead?: string): EmotionsLog => ({
    ...log,
    start: undefined,
    opening: { votes: byPlayer(done, log.players), lead },
  });
  const isTied = (done: Draft): boolean => lacksFirstLead(replay(emotionsRules, logWithOpening(done)).stopped?.why);
  /** The lead passes round the table, so with another first lead every round that has been entered gets another too. */
  function commit(started: EmotionsLog): void {
    const onYes = (): void => session.commitStart(started);
    const [before, player] = [played, replay(emotionsRules, started)].map(({ turns }) => turns[0]?.state.lead);
    const hasRounds = log.rounds.length > 0 || session.save?.drafts.some(({ at }) => at > 0);
    if (hasRounds && before && player && player !== before)
      ask({ title: EMOTIONS_PAGE.otherLead({ player }), detail: EMOTIONS_PAGE.leadsShift, yes: TALLY.keep, onYes });
    else onYes();
  }
  const finish = (done: Draft): void => {
    if (isTied(done) || log.opening?.lead !== undefined) session.enter({ ...done, naming: true });
    else commit(logWithOpening(done));
  };
  const setNaming = (naming: boolean): void => session.enter({ ...draft, naming });
  const asking = useAsking(log, draft, finish);
  const skip = (): void =>
    commit({
      ...log,
      opening: undefined,
      start: { lead: log.players[0] as string, positions: {} },
    });

  if (draft.naming) {
    const votesFor = (each: string): number => draft.answers.filter((vote) => vote === each).length;
    const most = Math.max(...log.players.map(votesFor));
    const tied = log.players.filter((each) => votesFor(each) === most);
    return (
      <Screen
        over={EMOTIONS_SCORE.opening}
        title={EMOTIONS_PAGE.whoLeads}
        actions={<Button words={TALLY.cancel} onTap={() => setNaming(false)} />}
      >
        {tied.length > 1 && <p class="notice">{say(EMOTIONS_PAGE.tie({ players: allOf(tied), count: most }))}</p>}
        <PlayerTiles
          game={entry}
          players={log.players.toSorted((a, b) => votesFor(b) - votesFor(a))}
          noteOn={(each) => say(EMOTIONS_EVENTS.openingVotes({ count: votesFor(each) }))}
          onTap={(lead) => commit(logWithOpening(draft, lead))}
        />
      </Screen>
    );
  }
  return (
    <Ballot entry={entry} asking={asking}>
      <p class="hint">{say(EMOTIONS_PAGE.opening)}</p>
      {asking.player === undefined ? (
        <Button words={EMOTIONS_PAGE.nameLead} onTap={() => setNaming(true)} />
      ) : (
        <Button words={EMOTIONS_PAGE.skipOpening} onTap={skip} />
      )}
    </Ballot>
  );
}
