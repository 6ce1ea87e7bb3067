import { Fragment, type VNode } from 'preact';
import type { Text } from '../../../engine/language/language.ts';
import { joined } from '../../../engine/language/messages.ts';
import { Answers, answerBeside, type Direction } from '../answers.tsx';
import { usePlay } from '../context.ts';
import type { Change } from '../contract.ts';
import { GlyphButton, TimeLimit } from '../controls.tsx';
import { keysFor, NEXT_KEYS, useKeys } from '../device.ts';
import { Glyph, type GlyphName } from '../glyph.tsx';
import { Mascot } from '../mascots.tsx';
import { markAfter, markInExample, NO_PICK, type Question } from '../question.ts';
import { useSpeech, useTune } from '../sound.ts';
import { answered, isQuizOver, movedOn, type Quiz, resultsOf, withMissedAgain, withMoreCards } from '../state/quiz.ts';
import { PLAY } from '../words.ts';
import { End } from './end.tsx';
import { Round } from './round.tsx';

interface QuizProps {
  readonly quiz: Quiz;
  readonly change: Change<Quiz>;
  /** It must give the same question each time, also after a reload. */
  questionOf(card: string): Question;
  /** Set if nobody may see the cards that are still to come. */
  readonly isSecret?: boolean;
}

/** An example, ten questions, and then the end, from which the missed ones can be played again. */
export function QuizScreen(props: QuizProps): VNode {
  return isQuizOver(props.quiz) ? <QuizEnd {...props} /> : <QuizRound {...props} />;
}

function moveFocus(direction: Direction): () => void {
  return () => {
    const next = answerBeside(document.body, document.activeElement, direction);
    // In the example, only one answer can be picked.
    (next?.disabled ? document.querySelector<HTMLElement>('.answer:enabled') : next)?.focus();
  };
}

function QuizRound({ quiz, change, questionOf }: QuizProps): VNode {
  const { at, cards, answers, hasExample } = quiz;
  const question = questionOf(cards[at] as string);
  const answer = answers[at];
  const stage = answer ? 'answered' : hasExample && at === 0 ? 'example' : 'asking';
  const pick = (id: string): void => {
    const isRight = question.options.some((option) => option.id === id && option.isRight);
    change((now) => answered(now, { pick: id, isRight }));
  };
  const next = (): void => change(movedOn);
  const asking = (words: Text): Text => joined(' ', [stage === 'example' && PLAY.example, words]);
  const explanation = answer && joined(' ', [answer.isRight && PLAY.yes, question.explanation(answer.pick)]);
  useTune(answer && (answer.isRight ? 'right' : 'shown'));
  useSpeech(explanation ? joined(' ', [explanation, question.reasons]) : asking(question.spoken ?? question.words), at);
  useKeys({
    ...keysFor(NEXT_KEYS, next),
    ArrowLeft: moveFocus('left'),
    ArrowRight: answer ? next : moveFocus('right'),
    ArrowUp: moveFocus('up'),
    ArrowDown: moveFocus('down'),
  });
  return (
    <Round
      look={answer?.isRight ? 'won' : ''}
      moment={`${at} ${stage}`}
      progress={<Pips quiz={quiz} />}
      card={<Fragment key={at}>{question.card({ stage, pick: answer?.pick })}</Fragment>}
      sign={answer ? <Companion isCheering={answer.isRight} /> : question.sign}
      words={explanation ?? asking(question.words)}
      action={answer && <GlyphButton look="knob go" glyph="next" words={PLAY.next} onTap={next} />}
    >
      {stage === 'asking' && <TimeLimit key={at} onUp={() => pick(NO_PICK)} />}
      <Answers
        options={question.options}
        columns={question.columns}
        markOf={(option) =>
          answer ? markAfter(option, answer.pick) : stage === 'example' ? markInExample(option) : undefined
        }
        onPick={pick}
      />
    </Round>
  );
}

/** Takes the sign's place after the answer. It cheers, or it shakes its head. */
function Companion({ isCheering }: { isCheering: boolean }): VNode {
  return (
    <span class={isCheering ? 'companion star' : 'companion puzzled'}>
      <Mascot seat={0} isPuzzled={!isCheering} />
      {isCheering && <Glyph name="star" />}
    </span>
  );
}

/** A dot for each round, which turns into a star when it is answered rightly. */
export function Pips({ quiz }: { quiz: Quiz }): VNode {
  const results = resultsOf(quiz);
  const current = quiz.at - Number(quiz.hasExample);
  const words = current < 0 ? PLAY.example : PLAY.progress({ n: current + 1, count: results.length });
  return (
    <div class="pips" role="img" aria-label={usePlay().say(words)}>
      {results.map(({ card, isRight }, index) => (
        <span key={card} class={isRight ? 'star' : isRight === false ? 'done' : index === current ? 'now' : undefined}>
          {isRight && <Glyph name="star" />}
        </span>
      ))}
    </div>
  );
}

const MOST_IN_FAN = 3;

/** A few of the cards that a button would deal, and its glyph. */
function Fan({ look, glyph, children }: { look: string; glyph: GlyphName; children: readonly VNode[] }): VNode {
  return (
    <div class={`fan ${look}`} aria-hidden="true">
      {children.map((card, index) => (
        <div key={index}>{card}</div>
      ))}
      <Glyph name={glyph} />
    </div>
  );
}

function QuizEnd({ quiz, change, questionOf, isSecret }: QuizProps): VNode {
  const results = resultsOf(quiz);
  const right = results.filter(({ isRight }) => isRight).length;
  const isPerfect = right === results.length;
  const missed = results.filter(({ isRight }) => !isRight).map(({ card }) => card);
  const coming = quiz.rest.length > 0 ? quiz.rest : quiz.chosen;
  const thumbnail = (card: string): VNode => questionOf(card).thumbnail();
  const preview = (card: string): VNode => (isSecret ? <Glyph name="question" /> : thumbnail(card));
  const actions = (
    <>
      {!isPerfect && (
        <GlyphButton
          look="pill go"
          glyph={
            <Fan look="missed" glyph="again">
              {missed.slice(0, MOST_IN_FAN).map(thumbnail)}
            </Fan>
          }
          words={PLAY.missedAgain}
          onTap={() => change((now) => withMissedAgain(now, Math.random))}
        />
      )}
      <GlyphButton
        look={isPerfect ? 'pill go' : 'pill'}
        glyph={
          <Fan look="new" glyph="next">
            {coming.slice(0, MOST_IN_FAN).map(preview)}
          </Fan>
        }
        words={PLAY.more}
        onTap={() => change((now) => withMoreCards(now, Math.random))}
      />
    </>
  );
  return (
    <End
      title={isPerfect ? PLAY.perfect : PLAY.wellDone}
      detail={PLAY.result({ right, count: results.length })}
      actions={actions}
    >
      <div class="cheering">
        <Mascot seat={0} />
      </div>
      <div class="harvest" aria-hidden="true">
        {results.map(({ card, isRight }, index) => (
          <div key={card} class={isRight ? 'star' : 'missed'} style={{ '--index': index }}>
            {thumbnail(card)}
            <Glyph name={isRight ? 'star' : 'again'} />
          </div>
        ))}
      </div>
    </End>
  );
}
