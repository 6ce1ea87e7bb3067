import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cyclic, range } from '../../../../../engine/core/list.ts';
import type { Text } from '../../../../../engine/language/language.ts';
import {
  Answers,
  answerBeside,
  type Direction,
  type Mark,
  onFirstTouch,
  Sparks,
  Tick,
} from '../../../../../ui/play/answers.tsx';
import { usePlay } from '../../../../../ui/play/context.ts';
import type { Change } from '../../../../../ui/play/contract.ts';
import { useKeys } from '../../../../../ui/play/device.ts';
import { Glyph } from '../../../../../ui/play/glyph.tsx';
import { Mascot } from '../../../../../ui/play/mascots.tsx';
import { markInExample, type Question, type QuestionOption } from '../../../../../ui/play/question.ts';
import type { ShapesPlayDeck } from '../../../report/play-deck.ts';
import { type Pile, SHAPES_RULES } from '../../../rules/games.ts';
import { OUTCOMES } from '../../../rules/log/words.ts';
import { pointsOf, type ShapesState } from '../../../rules/scoring.ts';
import { PROOFS, SHAPES_PLAY } from '../words.ts';
import { lastTurn, stateAtDraw, type Together, touched, withReady } from './game.ts';

/**
 * Each seat's keys: one moves across, one moves down and one takes the card. They lie in the same corner of a
 * keyboard as the pad does on a monitor, and have the same labels on QWERTY, QWERTZ and AZERTY.
 */
const KEYS = [
  ['Digit1', 'Digit2', 'Digit3'],
  ['Digit8', 'Digit9', 'Digit0'],
  ['KeyJ', 'KeyK', 'KeyL'],
  ['KeyX', 'KeyC', 'KeyV'],
] as const;

interface PadProps {
  readonly seat: number;
  readonly game: Together;
  readonly deck: ShapesPlayDeck;
  readonly question: Question;
  readonly words: Text;
  readonly isDealt: boolean;
  /** Whether the proof has got far enough for the round's result to be shown. */
  readonly hasResult: boolean;
  readonly change: Change<Together>;
}

/** One player's own copy of the choice cards, turned to face them. */
export function Pad(props: PadProps): VNode {
  const { say } = usePlay();
  const { seat, game, deck, question, words, isDealt, hasResult, change } = props;
  const { log, stage, picks } = game;
  const before = stateAtDraw(game);
  const isReady = game.ready.includes(seat);
  const pad = useRef<HTMLElement>(null);
  // The card that the seat's keys are on. It shows only after one of them is pressed.
  const [cursor, setCursor] = useState<string>();
  const getReady = (): void => change((now) => withReady(now, seat));
  const take = (pick: string): void => change((now) => touched(now, seat, pick, deck));
  const move = (direction: Direction): void => {
    const area = pad.current as HTMLElement;
    const from = [...area.querySelectorAll<HTMLElement>('.answer')].find(({ dataset }) => dataset.id === cursor);
    setCursor(answerBeside(area, from ?? null, direction)?.dataset.id);
  };
  const [across, down, taking] = cyclic(KEYS, seat);
  useKeys({
    [across]: () => move('right'),
    [down]: () => move('down'),
    [taking]() {
      if (stage === 'example' || hasResult) getReady();
      else if (cursor === undefined) move('right');
      else if (isDealt) take(cursor);
    },
  });

  function markOf(option: QuestionOption): Mark | undefined {
    if (stage === 'example') return isReady && option.isRight ? { kind: 'right' } : markInExample(option);
    if (!before.table.includes(option.id)) return { kind: 'gone', words: SHAPES_PLAY.gone };
    const holder = picks.indexOf(option.id);
    if (holder >= 0)
      return {
        kind: holder === seat ? 'picked' : 'faded',
        words: SHAPES_PLAY.heldBy({ player: log.players[holder] as string }),
        badge: <Mascot seat={holder} />,
      };
    if (picks[seat] !== null || stage !== 'asking') return { kind: 'faded' };
    return isDealt ? undefined : { kind: 'shown' };
  }

  const options = question.options.map((option) =>
    option.id === cursor && picks[seat] === null
      ? { ...option, content: [option.content, <i key="" class="cursor" />] }
      : option,
  );
  return (
    <section ref={pad} class="seat unguarded" data-seat={seat} aria-label={log.players[seat]}>
      <div class="pad">
        <div class="pad-content">
          <div class="owner">
            <Mascot seat={seat} />
            <Score state={hasResult ? lastTurn(game).state : before} seat={seat} />
            <p>{say(words)}</p>
            <span class="sign">{question.sign}</span>
          </div>
          {hasResult ? (
            <Result {...props} isReady={isReady} onReady={getReady} />
          ) : (
            <Answers
              options={options}
              columns={question.columns}
              onLanding
              markOf={markOf}
              onPick={stage === 'example' ? getReady : take}
            />
          )}
          <p class="keys">
            <span class="unseen">{say(SHAPES_PLAY.keys)}</span>
            {[across, down, taking].map((code, index) => (
              <span key={code}>
                <kbd>{code.at(-1)}</kbd>
                <Glyph name={(['next', 'down', 'tick'] as const)[index] ?? 'tick'} />
              </span>
            ))}
          </p>
        </div>
      </div>
    </section>
  );
}

/** In perception, a cup with the points, since stars are what a choice card scores there. In the other games, a place for each picture that it takes to win. */
function Score({ state: { game, piles }, seat }: { state: ShapesState; seat: number }): VNode {
  const points = pointsOf(game, piles[seat] as Pile);
  return (
    <span class="score pips" role="img" aria-label={usePlay().say(PROOFS.points({ points }))}>
      {game === 'perception' ? (
        <>
          <span class="cup">
            <Glyph name="cup" />
          </span>
          <b key={points}>{points}</b>
        </>
      ) : (
        range(SHAPES_RULES.cardsToWin).map((index) => (
          <span key={index} class={index < points ? 'star' : undefined}>
            {index < points && <Glyph name="star" />}
          </span>
        ))
      )}
    </span>
  );
}

/**
 * The player's card, what it won, and the button that says that they are ready. A card may win without being the best,
 * and then has no tick. The prize is the picture, or for second place the choice card itself.
 */
function Result({ seat, game, question, isReady, onReady }: PadProps & { isReady: boolean; onReady(): void }): VNode {
  const { say } = usePlay();
  const { log, picks } = game;
  const { state, events } = lastTurn(game);
  const [before, after] = [stateAtDraw(game).piles[seat] as Pile, state.piles[seat] as Pile];
  const hasWon = after.pictures > before.pictures;
  const keepsCard = after.choices > before.choices;
  const option = question.options.find(({ id }) => id === picks[seat]);
  const result = events.find((event) => event.type === 'result' && event.player === log.players[seat]);
  const outcome = result?.type === 'result' && result.outcome !== 'wrong' && OUTCOMES[result.outcome];
  return (
    <div class={hasWon ? 'result won' : 'result'}>
      <div class="takings">
        {option && (
          <span class={`answer ${option.isRight ? 'right' : ''} ${keepsCard ? 'prize' : ''}`}>
            <span class="face">{option.content}</span>
            {option.afterwards?.badge}
            {option.isRight && <Tick />}
            {keepsCard && <Cup />}
          </span>
        )}
        {hasWon && (
          <span class="prize">
            {question.thumbnail()}
            <Cup />
            <Sparks />
          </span>
        )}
      </div>
      <p>{outcome && say(outcome)}</p>
      <button
        type="button"
        class={isReady ? 'knob ready' : 'knob go'}
        aria-label={say(SHAPES_PLAY.ready)}
        aria-pressed={isReady}
        {...onFirstTouch(onReady)}
      >
        <Glyph name={isReady ? 'tick' : 'next'} />
      </button>
    </div>
  );
}

function Cup(): VNode {
  return (
    <span class="cup">
      <Glyph name="cup" />
    </span>
  );
}
