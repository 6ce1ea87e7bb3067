import type { VNode } from 'preact';
import type { Text } from '../../../../engine/language/language.ts';
import { joined } from '../../../../engine/language/messages.ts';
import { winnersLine } from '../../../../engine/score/explain.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { Art, Button, Line, Screen } from '../../../../ui/score/components.tsx';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { PlayerName } from '../../../../ui/score/name.tsx';
import { Doubts } from '../../../../ui/score/screens/doubts.tsx';
import { NextRound, NextStep, ToRounds } from '../../../../ui/score/screens/next-step.tsx';
import { TALLY } from '../../../../ui/score/words.ts';
import { type House, LONG_FINISH, type PathName, START, TOWER } from '../../rules/board.ts';
import { letterName } from '../../rules/letters.ts';
import { EMOTIONS_EVENTS, EMOTIONS_SCORE } from '../../rules/log/words.ts';
import { type EmotionsState, houseOf } from '../../rules/scoring.ts';
import { EMOTIONS_TERMS, MODE_NAMES, PATH_NAMES } from '../../rules/words.ts';
import { Board } from './board.tsx';
import { newRound } from './drafts.ts';
import type { OpenEmotions } from './game.ts';
import { SlipButton } from './slips.tsx';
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
      over={lead && session.roundName(at + 1)}
      title={lead ? EMOTIONS_PAGE.leads(lead) : winnersLine(state.winners)}
      beside={
        <span class={lead ? 'hero' : 'hero cup'}>
          <Art id={heroOf(lead?.player ?? (state.winners[0] as string))} />
        </span>
      }
      actions={
        <NextStep {...game}>
          {!session.save?.drafts.some((draft) => draft.at > at) && (
            <Button words={EMOTIONS_PAGE.miniGameName} onTap={() => session.add({ miniGame: true })} />
          )}
          <NextRound blank={newRound(log, at + 1, kind)} />
        </NextStep>
      }
    >
      <Doubts {...game} />
      {house && <HowToAct house={house} art={deck.art} />}
      <Board {...game} />
      <Standings {...game} state={state} />
      {lines.length > 0 && (
        <section>
          <h2>{say(session.roundName(at))}</h2>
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

/** How the lead acts: with a phrase or in Babble, and in which mode. */
function HowToAct({ house: { path, mode }, art }: { house: House; art: string }): VNode {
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

/** The words that go with a house's number in the standings: its path, its direction, or the name of the place. */
function positionNotes(position: number | null, path: PathName, finish: number): Text[] {
  if (position === null) return [EMOTIONS_SCORE.off];
  if (position === finish) return [EMOTIONS_TERMS.finish];
  if (position === TOWER) return [EMOTIONS_EVENTS.tower];
  if (position === START) return [PATH_NAMES[path], EMOTIONS_TERMS.start];
  return position > TOWER ? [PATH_NAMES[path], EMOTIONS_PAGE.goingDown] : [PATH_NAMES[path]];
}

function Standings({ log, deck, played, heroOf, state }: OpenEmotions & { state: EmotionsState }): VNode {
  const { say } = usePage();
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
            ...positionNotes(position, path, state.finish),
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
                  <PlayerName player={player} players={log.players} />
                </b>
                <small>{say(joined(', ', notes))}</small>
              </span>
              {won(player) && <Icon name="cup" />}
              {marked && (
                <span class="slot">
                  <Art id={`${deck.art}thirteen`} />
                </span>
              )}
              {letter && !state.finished && !played.stopped && <SlipButton player={player} />}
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
