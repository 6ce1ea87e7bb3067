import type { VNode } from 'preact';
import { range } from '../../../../engine/core/list.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { allOf } from '../../../../engine/language/messages.ts';
import { winnersLine } from '../../../../engine/score/explain.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { Line, Screen } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { PlayerName } from '../../../../ui/score/name.tsx';
import { Doubts } from '../../../../ui/score/screens/doubts.tsx';
import { NextRound, NextStep, ToRounds } from '../../../../ui/score/screens/next-step.tsx';
import { blankDraft } from '../../../../ui/score/state/draft.ts';
import { TALLY } from '../../../../ui/score/words.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import { explainShapes } from '../../rules/log/explain.ts';
import { SHAPES_EVENTS } from '../../rules/log/words.ts';
import { pointsOf, type ShapesState } from '../../rules/scoring.ts';
import { Picture } from '../picture.tsx';
import { PickArt } from './art.tsx';
import { kindOf } from './drafts.ts';
import type { OpenShapes } from './game.ts';
import { SHAPES_PAGE } from './words.ts';

/** Between rounds: who won the last one and why, and the standings. */
export function ShapesTable(game: OpenShapes): VNode {
  const { session } = usePage();
  const { log, deck, played } = game;
  const at = played.turns.length - 1;
  const state = stateAfter(game, at);
  const round = log.rounds[at - 1];
  const card = deck.cards.find(({ id }) => id === round?.card);
  const takers = round
    ? log.players.filter((_, seat) => state.piles[seat]?.pictures !== stateAfter(game, at - 1).piles[seat]?.pictures)
    : undefined;
  const kind = round ? kindOf(round) : session.preferences.quick ? 'winners' : 'picks';
  const standings = <Standings state={state} />;
  return (
    <Screen
      over={round && session.roundName(at)}
      title={headline(state, takers)}
      beside={
        state.finished ? (
          <span class="cup">
            <Icon name="cup" />
          </span>
        ) : (
          card && (
            <span class="tile thumb">
              <Picture card={card} deck={deck} />
            </span>
          )
        )
      }
      actions={
        <NextStep {...game}>
          <NextRound blank={blankDraft(log, at + 1, kind)} />
        </NextStep>
      }
    >
      <Doubts {...game} />
      {state.finished && standings}
      <Results {...game} />
      {!state.finished && standings}
      <ToRounds log={log} />
    </Screen>
  );
}

function headline({ finished, winners }: ShapesState, takers: readonly string[] | undefined): Text {
  if (finished) return winnersLine(winners);
  if (!takers) return TALLY.ready;
  if (takers.length > 1) return SHAPES_PAGE.take({ players: allOf(takers) });
  return takers[0] === undefined ? SHAPES_PAGE.unwon : SHAPES_PAGE.takes({ player: takers[0] });
}

function Results({ log, deck, played }: OpenShapes): VNode | null {
  const lines = (played.turns.at(-1)?.events ?? []).flatMap((event) => {
    // The heading has named the winners of counted piles already.
    const words =
      event.type === 'end' && log.final ? event.byCards && SHAPES_EVENTS.byCards : explainShapes(event, deck);
    return words ? { words, result: event.type === 'result' ? event : undefined } : [];
  });
  if (lines.length === 0) return null;
  return (
    <ul class="panel rows results">
      {lines.map(({ words, result }, index) => (
        <li key={index} data-outcome={result?.outcome}>
          {result?.pick && (
            <span class="slot">
              <PickArt pick={result.pick} deck={deck} log={log} />
            </span>
          )}
          <Line words={words} players={log.players} />
        </li>
      ))}
    </ul>
  );
}

function Standings({ state }: { state: ShapesState }): VNode {
  const { say } = usePage();
  const { game, players, piles, finished, winners } = state;
  const { cardsToWin, lastChoices } = SHAPES_RULES;
  const rows = piles
    .map((pile, seat) => ({ ...pile, player: players[seat] as string, points: pointsOf(game, pile) }))
    .map((row) => ({ ...row, won: winners.includes(row.player) }))
    .sort((a, b) => b.points - a.points || Number(b.won) - Number(a.won));
  const inReach = piles.some(({ pictures }) => pictures + state.box >= cardsToWin);
  const race = inReach ? SHAPES_PAGE.target({ count: cardsToWin }) : SHAPES_PAGE.most;
  const goal = game === 'perception' ? SHAPES_PAGE.onTable({ count: state.choicesLeft, last: lastChoices }) : race;
  return (
    <section>
      <h2>{say(TALLY.standings)}</h2>
      <ol class="panel rows standings">
        {rows.map(({ player, pictures, choices, points, won }) => (
          <li key={player} class={won ? 'won' : undefined}>
            {won && <Icon name="cup" />}
            <span class="wide">
              <b>
                <PlayerName player={player} players={players} />
              </b>
              {game === 'perception' && (
                <small>
                  {say(SHAPES_PAGE.pictures({ count: pictures }))}, {say(SHAPES_PAGE.choices({ count: choices }))}
                </small>
              )}
            </span>
            {game !== 'perception' && (
              <span class="pips">
                {range(cardsToWin).map((index) => (
                  <i key={index} class={index < pictures ? 'full' : undefined} />
                ))}
              </span>
            )}
            <span class="score">
              {points}
              <span class="unseen"> {say(SHAPES_PAGE.points({ count: points }))}</span>
            </span>
          </li>
        ))}
      </ol>
      {!finished && (
        <p class="hint">
          {say(goal)} {say(SHAPES_PAGE.inBox({ count: state.box }))}
        </p>
      )}
    </section>
  );
}
