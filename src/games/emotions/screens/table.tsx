import type { VNode } from 'preact';
import { winnersLine } from '../../../engine/score/explain.ts';
import { usePage } from '../../../ui/score/context.ts';
import { Name } from '../../../ui/score/name.tsx';
import { Art, Button, Icon, Line, roundName, Screen } from '../../../ui/score/parts.tsx';
import { Doubts, NextRound, Onward, ToRounds } from '../../../ui/score/screens/onward.tsx';
import { TALLY } from '../../../ui/score/words.ts';
import { letterName } from '../letters.ts';
import { type House, LONG_FINISH, START, TOWER } from '../rules/board.ts';
import { type EmotionsState, houseOf } from '../rules/scoring.ts';
import { EMOTIONS_EVENTS, EMOTIONS_SCORE } from '../score/words.ts';
import { EMOTIONS_TERMS, MODE_NAMES, PATH_NAMES } from '../words.ts';
import { Board } from './board.tsx';
import { newRound } from './drafts.ts';
import { type OpenEmotions, stateAfter } from './game.ts';
import { EMOTIONS_PAGE } from './words.ts';

/** Between rounds: who leads and how, the board, the standings, and what the last round did. */
export function EmotionsTable(game: OpenEmotions): VNode {
  const { say, session } = usePage();
  const { log, deck, played, heroOf } = game;
  const at = played.turns.length - 1;
  const state = stateAfter(game, at);
  const lead = state.figures.find(({ player }) => player === state.lead);
  const house = lead && houseOf(lead, state.level, deck.board);
  const kind = house?.mode === 'kaleidoscope' ? 'correct' : 'votes';
  const lines = played.lines[at] ?? [];
  return (
    <Screen
      over={lead && roundName(at + 1)}
      title={lead ? EMOTIONS_PAGE.leads(lead) : winnersLine(state.winners)}
      beside={
        <span class={lead ? 'hero' : 'hero cup'}>
          <Art id={heroOf(lead?.player ?? (state.winners[0] as string))} />
        </span>
      }
      actions={
        <Onward {...game}>
          {!session.save?.drafts.some((draft) => draft.at > at) && (
            <Button onTap={() => session.add({ miniGame: true })}>{say(EMOTIONS_PAGE.miniGameName)}</Button>
          )}
          <NextRound blank={newRound(log, at + 1, kind)} />
        </Onward>
      }
    >
      <Doubts {...game} />
      {house && <Manner house={house} art={deck.art} />}
      <Board {...game} />
      <Standings {...game} state={state} />
      {lines.length > 0 && (
        <section>
          <h2>{say(at > 0 ? roundName(at) : EMOTIONS_SCORE.opening)}</h2>
          <ul class="panel rows results">
            {lines.map((words, index) => (
              <li key={index}>
                <Line words={words} players={log.players} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <ToRounds log={log} />
    </Screen>
  );
}

/** The language and the mode in which the lead acts. */
function Manner({ house: { path, mode }, art }: { house: House; art: string }): VNode {
  const { say } = usePage();
  return (
    <ul class="manner">
      <li>
        <span class={`plate ${path}`} />
        {say(path === 'green' ? EMOTIONS_PAGE.phrase : EMOTIONS_PAGE.babble)}
      </li>
      <li>
        {mode && <Art id={art + mode} />}
        {say(mode ? MODE_NAMES[mode] : EMOTIONS_PAGE.noMode)}
      </li>
    </ul>
  );
}

function Standings({ log, deck, played, heroOf, state }: OpenEmotions & { state: EmotionsState }): VNode {
  const { say, session } = usePage();
  const won = (player: string): boolean => state.winners.includes(player);
  const figures = state.figures.toSorted(
    (a, b) => (b.position ?? -1) - (a.position ?? -1) || Number(won(b.player)) - Number(won(a.player)),
  );
  return (
    <section>
      <h2>{say(TALLY.standings)}</h2>
      <ol class="panel rows standings">
        {figures.map((figure) => {
          const { player, position, letter } = figure;
          const { path, number } = houseOf(figure, state.level);
          const marked = state.marker?.player === player;
          const notes = [
            position === null
              ? EMOTIONS_SCORE.off
              : position === state.finish
                ? EMOTIONS_TERMS.finish
                : position === TOWER
                  ? EMOTIONS_EVENTS.tower
                  : PATH_NAMES[path],
            position !== null && position > TOWER && position < state.finish && EMOTIONS_PAGE.goingDown,
            position === START && EMOTIONS_TERMS.start,
            marked && EMOTIONS_EVENTS.marked,
            letter && EMOTIONS_PAGE.letter({ letter: letterName(letter) }),
          ];
          return (
            <li key={player} class={won(player) ? 'won' : undefined}>
              <span class="slot">
                <Art id={heroOf(player)} />
              </span>
              <span class="wide">
                <b>
                  <Name player={player} players={log.players} />
                </b>
                <small>{notes.flatMap((note) => (note ? say(note) : [])).join(', ')}</small>
              </span>
              {won(player) && <Icon name="cup" />}
              {marked && (
                <span class="slot">
                  <Art id={`${deck.art}thirteen`} />
                </span>
              )}
              {letter && !state.finished && !played.stopped && (
                <Button
                  look="button small"
                  label={`${say(EMOTIONS_PAGE.slip)}: ${player}`}
                  onTap={() => session.add({ slip: player })}
                >
                  {say(EMOTIONS_PAGE.slip)}
                </Button>
              )}
              {position !== null && (
                <span class={`plate ${path}`}>{position === LONG_FINISH ? <Icon name="tick" /> : number}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
