import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import { usePage } from '../../../ui/score/context.ts';
import { EntryActions, KindSwitch, roundName, Seats, useAsking } from '../../../ui/score/entry.tsx';
import { Button, nameOf, Screen } from '../../../ui/score/parts.tsx';
import { blankDraft, byPlayer, type Draft, PASS } from '../../../ui/score/state/draft.ts';
import { TALLY } from '../../../ui/score/words.ts';
import type { SavedAnswers } from '../score/log.ts';
import { pickName } from '../score/names.ts';
import { PickArt, Picture } from './art.tsx';
import { CardPicker } from './card-picker.tsx';
import { ROUND_KINDS } from './drafts.ts';
import { type ShapesEntry, stateAfter } from './game.ts';
import { ENTRY_NAMES, SHAPES_PAGE } from './words.ts';

/** A round with every player's choice: first the picture, then the choices. */
export function Picks(entry: ShapesEntry): VNode {
  const { session } = usePage();
  const { log, deck, draft } = entry;
  const { card } = draft;
  const before = stateAfter(entry, draft.at - 1);
  const old = log.rounds[draft.at - 1];
  // A correction keeps the answers that the card had when it was played.
  const answers =
    old && 'answers' in old && old.card === card ? old.answers : deck.cards.find(({ id }) => id === card)?.answers;
  if (card !== undefined && answers) {
    // A pick that an earlier correction has taken off the table is asked for again.
    const picks = draft.answers.map((pick) => (pick && !before.table.includes(pick) ? null : pick));
    return <Choices {...entry} draft={{ ...draft, answers: picks }} card={card} answers={answers} />;
  }
  return (
    <Screen over={roundName(draft.at)} title={SHAPES_PAGE.whichCard} actions={<EntryActions draft={draft} />}>
      <KindSwitch
        draft={draft}
        kinds={ROUND_KINDS}
        names={ENTRY_NAMES}
        blank={(kind) => blankDraft(log, draft.at, kind)}
      />
      <CardPicker deck={deck} played={before.played} onPick={(id) => session.enter({ ...draft, card: id })} />
    </Screen>
  );
}

function Choices(entry: ShapesEntry & { card: string; answers: SavedAnswers }): VNode {
  const { say, session } = usePage();
  const { log, deck, draft, card, answers } = entry;
  const finish = (done: Draft): void => session.commit(done.at, { card, picks: byPlayer(done, log.players), answers });
  const asking = useAsking(entry, range(log.players.length), finish);
  const player = log.players[asking.seat ?? -1];
  const { table } = stateAfter(entry, draft.at - 1);
  const shown = deck.cards.find(({ id }) => id === card);
  const named = (pick: string): string => say(pick === PASS ? SHAPES_PAGE.noPick : pickName(pick, deck, log));
  return (
    <Screen
      over={roundName(draft.at)}
      title={player === undefined ? TALLY.allIn : SHAPES_PAGE.whichChoice({ player })}
      beside={
        <Button
          look="tile thumb"
          label={say(SHAPES_PAGE.otherCard({ card: nameOf(shown ?? { id: card }) }))}
          onTap={() => session.enter({ ...draft, card: undefined })}
        >
          <Picture card={shown} deck={deck} />
        </Button>
      }
      actions={
        <>
          <EntryActions draft={draft} onDone={player === undefined && (() => finish(draft))} />
          {player !== undefined && <Button onTap={() => asking.answer(PASS)}>{named(PASS)}</Button>}
        </>
      }
    >
      <Seats
        log={log}
        draft={draft}
        asking={asking}
        shown={(pick) => [named(pick), pick ? <PickArt pick={pick} deck={deck} log={log} /> : undefined]}
      />
      <div class={log.game === 'perception' ? 'tiles choices many' : 'tiles choices'}>
        {stateAfter(entry, 0).table.map((pick) => {
          const holder = log.players[draft.answers.indexOf(pick)];
          const gone = !table.includes(pick);
          return (
            <Button
              key={pick}
              look={gone ? 'tile gone' : holder === undefined ? 'tile' : 'tile held'}
              disabled={gone || player === undefined || (holder ?? player) !== player}
              onTap={() => asking.answer(pick)}
            >
              <PickArt pick={pick} deck={deck} log={log} />
              {named(pick)}
              {(gone || holder !== undefined) && <em> {holder ?? say(SHAPES_PAGE.gone)}</em>}
            </Button>
          );
        })}
      </div>
    </Screen>
  );
}
