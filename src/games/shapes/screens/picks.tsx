import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import { usePage } from '../../../ui/score/context.ts';
import { draftName, EntryActions, Seats, useAsking } from '../../../ui/score/entry.tsx';
import { Name } from '../../../ui/score/name.tsx';
import { Button, Caption, nameOf, Screen } from '../../../ui/score/parts.tsx';
import { answered, byPlayer, type Draft, PASS } from '../../../ui/score/state/draft.ts';
import { corrected } from '../../../ui/score/state/work.ts';
import { TALLY } from '../../../ui/score/words.ts';
import type { SavedAnswers } from '../score/log.ts';
import { namesIn, namesOfDeck, pickName } from '../score/names.ts';
import { PickArt, Picture } from './art.tsx';
import { CardPicker } from './card-picker.tsx';
import { type ShapesEntry, stateAfter } from './game.ts';
import { Kinds } from './kinds.tsx';
import { SHAPES_PAGE } from './words.ts';

/** A round with every player's choice: first the picture, then the choices. */
export function Picks(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, deck, draft } = entry;
  const { card } = draft;
  const before = stateAfter(entry, draft.at - 1);
  const old = corrected(log, draft);
  const cards = namesIn(log, deck) === namesOfDeck(deck) ? deck.cards : undefined;
  // A correction keeps the answers that the card had when it was played.
  const answers =
    old && 'answers' in old && old.card === card ? old.answers : cards?.find(({ id }) => id === card)?.answers;
  if (card !== undefined && answers) {
    // A pick that an earlier correction has taken off the table is asked for again.
    const picks = draft.answers.map((pick) => (pick && !before.table.includes(pick) ? null : pick));
    return <Choices {...entry} draft={{ ...draft, answers: picks }} card={card} answers={answers} />;
  }
  return (
    <Screen over={draftName(draft)} title={SHAPES_PAGE.whichCard} actions={<EntryActions draft={draft} />}>
      <Kinds log={log} draft={draft} />
      {cards ? (
        <CardPicker deck={deck} played={before.played} onPick={(id) => session.enter({ ...draft, card: id })} />
      ) : (
        <p class="hint">{say(SHAPES_PAGE.otherColours)}</p>
      )}
    </Screen>
  );
}

function Choices(entry: ShapesEntry & { card: string; answers: SavedAnswers }): VNode {
  const { say, session } = usePage();
  const { log, deck, draft, card, answers } = entry;
  const finish = (done: Draft): void => session.commit(done, { card, picks: byPlayer(done, log.players), answers });
  const asking = useAsking(entry, range(log.players.length), finish);
  const player = log.players[asking.seat ?? -1];
  const { table } = stateAfter(entry, draft.at - 1);
  const own = draft.answers[asking.seat ?? -1] ?? null;
  /** Whoever held the card gets the player's own in return. */
  const take = (pick: string): void => {
    const holder = draft.answers.indexOf(pick);
    asking.answer(pick, holder < 0 ? draft : answered(draft, holder, own));
  };
  const shown = deck.cards.find(({ id }) => id === card);
  const named = (pick: string): string => say(pick === PASS ? SHAPES_PAGE.noPick : pickName(pick, deck, log));
  return (
    <Screen
      over={draftName(draft)}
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
              disabled={gone || player === undefined || (holder !== undefined && own === null)}
              onTap={() => take(pick)}
            >
              <PickArt pick={pick} deck={deck} log={log} />
              <Caption words={named(pick)} />
              {(gone || holder !== undefined) && (
                <em>
                  {' '}
                  {holder === undefined ? say(SHAPES_PAGE.gone) : <Name player={holder} players={log.players} />}
                </em>
              )}
            </Button>
          );
        })}
      </div>
      {(own !== null || player === undefined) && <p class="hint">{say(SHAPES_PAGE.swap)}</p>}
      <Kinds log={log} draft={draft} />
    </Screen>
  );
}
