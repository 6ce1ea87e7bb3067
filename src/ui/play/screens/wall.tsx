import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/list.ts';
import { joined } from '../../../engine/language/messages.ts';
import { winnersLine } from '../../../engine/score/explain.ts';
import { TALLY } from '../../score/words.ts';
import { Answers } from '../answers.tsx';
import { usePlay } from '../context.ts';
import type { Change } from '../contract.ts';
import { GlyphButton, TimeLimit } from '../controls.tsx';
import { canFillScreen, keysFor, NEXT_KEYS, toggleFullScreen, useKeys } from '../device.ts';
import { Finish, TurningCard, TwoTeams } from '../emblems.tsx';
import { Mascot, mascotName } from '../mascots.tsx';
import { markAfter, NO_PICK, type Question } from '../question.ts';
import { useSpeech, useTune } from '../sound.ts';
import { cutShort, isWallOver, MOST_TEAMS, stepped, type Wall, withPoint, withTeams } from '../state/wall.ts';
import { PLAY } from '../words.ts';
import { End, PlayAgainButton, Podium } from './end.tsx';
import { HowMany } from './how-many.tsx';
import { Round } from './round.tsx';

interface WallProps {
  readonly wall: Wall;
  readonly change: Change<Wall>;
  questionOf(card: string): Question;
}

/** Each card fills the screen. A key, a clicker or a tap shows its answer, and then the next card. */
export function WallScreen(props: WallProps): VNode {
  const { wall, change } = props;
  const forward = (): void => change((now) => stepped(now, 1));
  const back = (): void => change((now) => stepped(now, -1));
  const pointKeys = wall.teams.map((_, team) => [
    `Digit${team + 1}`,
    ({ shiftKey }: KeyboardEvent) => change((now) => withPoint(now, team, shiftKey ? -1 : 1)),
  ]);
  useKeys({
    ...keysFor([...NEXT_KEYS, 'ArrowRight', 'ArrowDown'], forward),
    ...keysFor(['PageUp', 'ArrowLeft', 'ArrowUp'], back),
    ...Object.fromEntries(pointKeys),
  });
  return isWallOver(wall) ? (
    <WallEnd wall={wall} back={back} />
  ) : (
    <WallRound {...props} forward={forward} back={back} />
  );
}

function WallRound({ wall, change, questionOf, forward, back }: WallProps & { forward(): void; back(): void }): VNode {
  const [isCountingTeams, countTeams] = useState(false);
  const { step, cards, teams } = wall;
  const at = Math.floor(step / 2);
  const isShown = step % 2 === 1;
  const question = questionOf(cards[at] as string);
  const explanation = isShown ? question.explanation(NO_PICK) : undefined;
  useTune(isShown ? 'shown' : undefined);
  useSpeech(explanation ? joined(' ', [explanation, question.reasons]) : (question.spoken ?? question.words), step);
  const stage = isShown ? 'answered' : 'asking';
  const card = question.card({ stage, onTap: forward });
  return (
    <Round
      look="wall"
      moment={String(step)}
      progress={
        <div class="counter">
          <GlyphButton glyph="back" words={PLAY.back} disabled={step === 0} onTap={back} />
          <p>{`${at + 1}/${cards.length}`}</p>
        </div>
      }
      tools={
        <>
          <GlyphButton glyph={<TwoTeams />} words={PLAY.teams} onTap={() => countTeams(true)} />
          {canFillScreen() && <GlyphButton glyph="fullScreen" words={PLAY.fullScreen} onTap={toggleFullScreen} />}
        </>
      }
      card={<Fragment key={at}>{card}</Fragment>}
      sign={question.sign}
      words={explanation ?? question.words}
      action={
        <GlyphButton
          look="knob go"
          glyph={isShown ? 'next' : <TurningCard />}
          words={isShown ? PLAY.next : PLAY.show}
          onTap={forward}
        />
      }
    >
      {!isShown && <TimeLimit key={at} onUp={forward} />}
      {question.options.length > 0 && (
        <Answers
          options={question.options}
          columns={question.columns}
          markOf={(option) => (isShown ? markAfter(option, NO_PICK) : { kind: 'shown' })}
        />
      )}
      {question.aside?.(stage)}
      {teams.length > 0 && <Teams wall={wall} change={change} />}
      {isCountingTeams && (
        <HowMany
          title={PLAY.howManyTeams}
          counts={[0, ...range(MOST_TEAMS + 1).slice(2)]}
          onChoose={(count) => change((now) => withTeams(now, count))}
          onClose={() => countTeams(false)}
        />
      )}
    </Round>
  );
}

function Teams({ wall, change }: Pick<WallProps, 'wall' | 'change'>): VNode {
  const { say } = usePlay();
  return (
    <ul class="teams">
      {wall.teams.map((points, seat) => {
        const team = mascotName(seat);
        const give = (by: 1 | -1): void => change((now) => withPoint(now, seat, by));
        return (
          <li key={seat} data-seat={seat}>
            <button
              type="button"
              class="team repeats"
              aria-label={say(PLAY.givePoint({ team, points }))}
              onClick={() => give(1)}
            >
              <Mascot seat={seat} />
              <b key={points}>{points}</b>
            </button>
            <GlyphButton look="knob repeats" glyph="minus" words={PLAY.takePoint({ team })} onTap={() => give(-1)} />
          </li>
        );
      })}
      <li>
        <GlyphButton glyph={<Finish />} words={PLAY.finish} onTap={() => change(cutShort)} />
      </li>
    </ul>
  );
}

function WallEnd({ wall: { teams }, back }: { wall: Wall; back(): void }): VNode {
  const { say } = usePlay();
  const winners = range(teams.length).filter((team) => teams[team] === Math.max(...teams));
  const title = teams.length > 0 ? winnersLine(winners.map((team) => say(mascotName(team)))) : PLAY.wellDone;
  const actions = (
    <>
      <PlayAgainButton />
      <GlyphButton look="pill" glyph="back" words={TALLY.backToGame} onTap={back} />
    </>
  );
  return (
    <End title={title} actions={actions}>
      {teams.length > 0 ? (
        <Podium points={teams} winners={winners} />
      ) : (
        <div class="cheering">
          {range(MOST_TEAMS).map((seat) => (
            <Mascot key={seat} seat={seat} />
          ))}
        </div>
      )}
    </End>
  );
}
