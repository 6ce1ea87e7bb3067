import type { VNode } from 'preact';
import { range } from '../../../../engine/core/list.ts';
import { useAsking } from '../../../../ui/score/asking.tsx';
import { Art, Button, Screen } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { draftName, EntryScreen, KindSwitch } from '../../../../ui/score/entry.tsx';
import { byPlayer, type Draft, FIRST, PASS, playersMarked, withAnswer } from '../../../../ui/score/state/draft.ts';
import { MENDING, TALLY } from '../../../../ui/score/words.ts';
import { MODE_NAMES } from '../../rules/words.ts';
import { newRound, withCardsSwapped } from './drafts.ts';
import type { EmotionsEntry } from './game.ts';
import { Ballot, Hero, PlayerTiles } from './players.tsx';
import { MidRoundSlips } from './slips.tsx';
import { EMOTIONS_PAGE } from './words.ts';

const KIND_NAMES = {
  votes: EMOTIONS_PAGE.votes,
  miniGame: EMOTIONS_PAGE.miniGameName,
  correct: MODE_NAMES.kaleidoscope,
  slip: EMOTIONS_PAGE.slip,
};

function leadOf(entry: EmotionsEntry): string {
  return stateAfter(entry, entry.draft.at - 1).lead as string;
}

/** Shows who leads, and lets the user choose the kind of round. */
function RoundKindSwitch(entry: EmotionsEntry): VNode {
  const { say } = usePage();
  const { log, draft } = entry;
  const kinds: (keyof typeof KIND_NAMES)[] = ['votes', 'miniGame'];
  if (log.level !== 'novice') kinds.push('correct', ...(draft.inserts ? (['slip'] as const) : []));
  return (
    <>
      {draft.kind !== 'slip' && (
        <p class="hint">
          {say(MENDING.led({ player: leadOf(entry) }))}
          {draft.inserts && <small>{say(MENDING.insertShifts)}</small>}
        </p>
      )}
      <KindSwitch draft={draft} kinds={kinds} names={KIND_NAMES} blank={(kind) => newRound(log, draft.at, kind)} />
    </>
  );
}

/** Asks whose card lies at each place in the row. The last card is filled in without asking. */
export function Row(entry: EmotionsEntry): VNode {
  const { say, session } = usePage();
  const { log, draft, heroOf } = entry;
  const { row = [] } = draft;
  const addToRow = (owner: string): void => {
    const rest = log.players.filter((player) => player !== owner && !row.includes(player));
    session.enter({ ...draft, row: [...row, owner, ...(rest.length === 1 ? rest : [])] });
  };
  return (
    <EntryScreen draft={draft} title={EMOTIONS_PAGE.whoseCard({ n: row.length + 1 })}>
      <ol class="row" aria-label={say(EMOTIONS_PAGE.row)}>
        {log.players.map((_, index) => (
          <li key={index} class={index < row.length ? 'laid' : undefined} aria-current={index === row.length}>
            {index + 1}
            {row[index] !== undefined && <Art id={heroOf(row[index])} />}
            <span class="unseen">{row[index]}</span>
          </li>
        ))}
      </ol>
      <PlayerTiles game={entry} disabled={row} onTap={addToRow} />
      <RoundKindSwitch {...entry} />
      <MidRoundSlips {...entry} />
    </EntryScreen>
  );
}

/** Asks for each player's vote, clockwise from the lead. */
export function Votes(given: EmotionsEntry): VNode {
  const { session } = usePage();
  const { log } = given;
  const lead = log.players.indexOf(leadOf(given));
  // Correcting an earlier round may have changed the lead. The new lead's vote is then dropped, and players who had no
  // vote are asked again.
  const leadChanged = !!given.draft.answers[lead];
  const answers = given.draft.answers.map((vote, seat) => {
    const isStale = leadChanged && (vote === PASS || seat === lead);
    return isStale || vote === log.players[seat] ? null : vote;
  });
  const draft = { ...given.draft, answers };
  const entry = { ...given, draft };
  const finish = (done: Draft): void => session.commit(done, { votes: byPlayer(done, log.players) });
  const seats = range(log.players.length - 1).map((step) => (lead + 1 + step) % log.players.length);
  const asking = useAsking(log, draft, finish, seats);
  return (
    <Ballot entry={entry} asking={asking}>
      <RoundKindSwitch {...entry} />
      <Button words={EMOTIONS_PAGE.swap} onTap={() => session.enter({ ...draft, swapping: [] })} />
      <MidRoundSlips {...entry} />
    </Ballot>
  );
}

/** Asks for two players whose cards were mixed up, and swaps them. The votes stay on the cards. */
export function Swap(entry: EmotionsEntry): VNode {
  const { session } = usePage();
  const { draft } = entry;
  const [first] = draft.swapping ?? [];
  const choose = (player: string): void =>
    session.enter(
      first === undefined || first === player
        ? { ...draft, swapping: first === player ? [] : [player] }
        : withCardsSwapped(draft, first, player),
    );
  return (
    <Screen
      over={draftName(draft, session)}
      title={EMOTIONS_PAGE.whoseSwapped}
      actions={<Button words={TALLY.cancel} onTap={() => session.enter({ ...draft, swapping: undefined })} />}
    >
      <PlayerTiles game={entry} pressed={draft.swapping} onTap={choose} />
    </Screen>
  );
}

export function Kaleidoscope(entry: EmotionsEntry): VNode {
  const { session } = usePage();
  const { log, draft } = entry;
  const voters = log.players.filter((player) => player !== leadOf(entry));
  const correct = playersMarked(FIRST, draft, log.players).filter((player) => voters.includes(player));
  const toggle = (player: string): void =>
    session.enter(withAnswer(draft, log.players.indexOf(player), correct.includes(player) ? null : FIRST));
  return (
    <EntryScreen draft={draft} title={EMOTIONS_PAGE.whoWasRight} onDone={() => session.commit(draft, { correct })}>
      <PlayerTiles game={entry} players={voters} pressed={correct} onTap={toggle} />
      <RoundKindSwitch {...entry} />
      <MidRoundSlips {...entry} />
    </EntryScreen>
  );
}

export function MiniGame(entry: EmotionsEntry): VNode {
  const { session } = usePage();
  const { draft } = entry;
  return (
    <EntryScreen
      draft={draft}
      title={EMOTIONS_PAGE.miniGame({ player: leadOf(entry) })}
      beside={<Hero game={entry} player={leadOf(entry)} />}
      onDone={() => session.commit(draft, { miniGame: true })}
    >
      <RoundKindSwitch {...entry} />
      <MidRoundSlips {...entry} />
    </EntryScreen>
  );
}

export function Slip(entry: EmotionsEntry): VNode {
  const { session } = usePage();
  const { draft } = entry;
  return (
    <EntryScreen draft={draft} title={EMOTIONS_PAGE.whoSlipped}>
      <PlayerTiles
        game={entry}
        pressed={playersMarked(FIRST, draft, entry.log.players)}
        onTap={(slip) => session.commit(draft, { slip })}
      />
      {draft.inserts && <RoundKindSwitch {...entry} />}
    </EntryScreen>
  );
}
