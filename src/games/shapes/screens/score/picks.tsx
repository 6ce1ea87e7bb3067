import type { VNode } from 'preact';
import { AskingScreen, useAsking } from '../../../../ui/score/asking.tsx';
import { Button, Caption, nameOf } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { EntryScreen } from '../../../../ui/score/entry.tsx';
import { PlayerName } from '../../../../ui/score/name.tsx';
import { byPlayer, type Draft, withAnswer } from '../../../../ui/score/state/draft.ts';
import { correctedRound } from '../../../../ui/score/state/work.ts';
import type { SavedAnswers } from '../../rules/log/log.ts';
import { namesIn, namesOfDeck, pickName } from '../../rules/log/names.ts';
import { Picture } from '../picture.tsx';
import { PickArt } from './art.tsx';
import { CardPicker } from './card-picker.tsx';
import type { ShapesEntry } from './game.ts';
import { Kinds } from './kinds.tsx';
import { SHAPES_PAGE } from './words.ts';

/** A round with every player's choice: first the picture, then the choices. */
export function Picks(entry: ShapesEntry): VNode {
  const { say, session } = usePage();
  const { log, deck, draft } = entry;
  const { card } = draft;
  const before = stateAfter(entry, draft.at - 1);
  const old = correctedRound(log, draft);
  // The deck cannot give the answers for a game in other colours.
  const cards = namesIn(log, deck) === namesOfDeck(deck) ? deck.cards : undefined;
  // A correction keeps the answers that the card had when it was played.
  const back =
    old && 'answers' in old && old.card === card ? old.answers : cards?.find(({ id }) => id === card)?.answers;
  if (card !== undefined && back && !draft.changingCard) {
    // A pick that an earlier correction has taken off the table is asked for again.
    const picks = draft.answers.map((pick) => (pick && !before.table.includes(pick) ? null : pick));
    return <Choices {...entry} draft={{ ...draft, answers: picks }} card={card} back={back} />;
  }
  return (
    <EntryScreen draft={draft} title={SHAPES_PAGE.whichCard}>
      <Kinds log={log} draft={draft} />
      {cards ? (
        <CardPicker
          deck={deck}
          played={before.played}
          onPick={(id) => session.enter({ ...draft, card: id, changingCard: undefined })}
        />
      ) : (
        <p class="hint">{say(SHAPES_PAGE.otherColours)}</p>
      )}
    </EntryScreen>
  );
}

function Choices(entry: ShapesEntry & { card: string; back: SavedAnswers }): VNode {
  const { say, session } = usePage();
  const { log, deck, draft, card, back } = entry;
  const finish = (done: Draft): void =>
    session.commit(done, { card, picks: byPlayer(done, log.players), answers: back });
  const asking = useAsking(log, draft, finish);
  const { player } = asking;
  const { table } = stateAfter(entry, draft.at - 1);
  const own = player === undefined ? null : (draft.answers[log.players.indexOf(player)] ?? null);
  /** Gives the player this card. If another player had it, the two swap cards. */
  const take = (pick: string): void => {
    const holder = draft.answers.indexOf(pick);
    asking.answer(pick, holder < 0 ? draft : withAnswer(draft, holder, own));
  };
  const pictured = deck.cards.find(({ id }) => id === card);
  const named = (pick: string): string => say(pickName(pick, deck, log));
  return (
    <AskingScreen
      asking={asking}
      question={SHAPES_PAGE.whichChoice}
      pass={SHAPES_PAGE.noPick}
      shown={(pick) => [named(pick), <PickArt pick={pick} deck={deck} log={log} />]}
      beside={
        <Button
          look="tile thumb"
          label={SHAPES_PAGE.otherCard({ card: nameOf(pictured ?? { id: card }) })}
          onTap={() => session.enter({ ...draft, changingCard: true })}
        >
          <Picture card={pictured} deck={deck} />
        </Button>
      }
    >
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
                  {holder === undefined ? say(SHAPES_PAGE.gone) : <PlayerName player={holder} players={log.players} />}
                </em>
              )}
            </Button>
          );
        })}
      </div>
      {(own !== null || player === undefined) && <p class="hint">{say(SHAPES_PAGE.swap)}</p>}
      <Kinds log={log} draft={draft} />
    </AskingScreen>
  );
}
