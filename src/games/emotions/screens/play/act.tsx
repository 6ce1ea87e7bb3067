// "Act it": one player looks at a card in secret and acts it, and the others choose among four faces.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { joined } from '../../../../engine/language/messages.ts';
import { usePlay } from '../../../../ui/play/context.ts';
import type { WayProps } from '../../../../ui/play/contract.ts';
import { GlyphButton } from '../../../../ui/play/controls.tsx';
import { keysFor, useKeys } from '../../../../ui/play/device.ts';
import { Glyph, PointingHand } from '../../../../ui/play/glyph.tsx';
import { Mascot } from '../../../../ui/play/mascots.tsx';
import { Pips, QuizScreen } from '../../../../ui/play/screens/quiz.tsx';
import { Round } from '../../../../ui/play/screens/round.tsx';
import { useSpeech } from '../../../../ui/play/sound.ts';
import { isQuizOver } from '../../../../ui/play/state/quiz.ts';
import type { EmotionsPlayDeck } from '../../report/play-deck.ts';
import { Fitted, Spread, WholeCard } from './cards.tsx';
import { ActingSign, CardBack, PassingOn, SecretSign } from './emblems.tsx';
import { whichWasActed } from './questions.tsx';
import { type Choices, emotionWithId, phraseFor, type Rounds, withQuiz } from './rounds.ts';
import { EMOTIONS_PLAY } from './words.ts';

type Props = WayProps<EmotionsPlayDeck, Choices, Rounds>;

export function ActScreen(props: Props): VNode {
  const { lang } = usePlay();
  const { deck, progress, change } = props;
  const { quiz, isActing } = progress;
  if (!isActing && !isQuizOver(quiz)) return <Secret {...props} />;
  const phrase = phraseFor(deck, progress, lang);
  const acting = {
    sign: <ActingSign />,
    spoken: joined(' ', [EMOTIONS_PLAY.whichActed, phrase]),
    card: () => (
      <Spread>
        <Actor seat={quiz.at} phrase={phrase} />
        <GlyphButton
          glyph="back"
          words={EMOTIONS_PLAY.lookAgain}
          onTap={() => change((now) => ({ ...now, isActing: false }))}
        />
      </Spread>
    ),
  };
  return (
    <QuizScreen
      quiz={quiz}
      isSecret
      change={(move) => change((now) => withQuiz(now, move(now.quiz)))}
      questionOf={(id) => whichWasActed(emotionWithId(deck, id), deck, progress, lang, acting)}
    />
  );
}

/** A mascot who says the phrase. */
function Actor({ seat, phrase }: { seat: number; phrase: string }): VNode {
  return (
    <div class="actor">
      {phrase && <Fitted look="speech" words={phrase} />}
      <Mascot seat={seat} />
    </div>
  );
}

/** Whatever ends a hold, or may keep its end from reaching the page, hides the card again. */
const LETTING_GO = ['pointerup', 'pointercancel', 'keyup', 'blur'] as const;

/** The card is on the page only while it is held. It is never read aloud, and a reload hides it. */
function Secret({ deck, progress, change }: Props): VNode {
  const { say, lang } = usePlay();
  const { quiz } = progress;
  const [look, setLook] = useState<'unseen' | 'held' | 'seen'>('unseen');
  const hold = (): void => setLook('held');
  const letGo = (): void => setLook((now) => (now === 'held' ? 'seen' : now));
  const startActing = (): void => change((now) => ({ ...now, isActing: true }));
  useLayoutEffect(() => {
    for (const type of LETTING_GO) addEventListener(type, letGo);
    return () => {
      for (const type of LETTING_GO) removeEventListener(type, letGo);
    };
  }, []);
  useKeys({ Space: hold, ...keysFor(['Enter', 'NumpadEnter', 'PageDown'], look === 'seen' ? startActing : hold) });
  const holding = {
    onPointerDown: hold,
    onContextMenu: (event: Event) => event.preventDefault(),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      hold();
    },
    onKeyUp: (event: KeyboardEvent) => event.preventDefault(),
    // A screen reader cannot hold, and sends only a click. That shows the card until the next one.
    onClick: ({ detail }: MouseEvent) => detail === 0 && (look === 'held' ? letGo() : hold()),
  };
  const inviting = quiz.at === 0 ? EMOTIONS_PLAY.whoActs : EMOTIONS_PLAY.passOn;
  const words = look === 'unseen' ? inviting : EMOTIONS_PLAY.ready;
  useSpeech(words);
  return (
    <Round
      look="secret"
      moment={String(quiz.at)}
      progress={<Pips quiz={quiz} />}
      card={
        <>
          <Spread>
            {look === 'held' ? (
              <WholeCard emotion={emotionWithId(deck, quiz.cards[quiz.at] as string)} deck={deck} />
            ) : (
              <CardBack />
            )}
            {look === 'unseen' ? (
              <PassingOn to={quiz.at} />
            ) : (
              <Actor seat={quiz.at} phrase={phraseFor(deck, progress, lang)} />
            )}
          </Spread>
          <button type="button" class="cover-all unguarded" aria-hidden="true" tabIndex={-1} {...holding} />
        </>
      }
      sign={look === 'unseen' ? <SecretSign /> : <ActingSign />}
      words={words}
      action={
        look !== 'unseen' && (
          <GlyphButton look="knob go" glyph="next" words={EMOTIONS_PLAY.startActing} onTap={startActing} />
        )
      }
    >
      <button type="button" class={`pill hold unguarded ${look}-card`} aria-pressed={look === 'held'} {...holding}>
        <span class="eye">
          <Glyph name="eye" />
          {look === 'unseen' && <PointingHand />}
        </span>
        <span>
          {say(EMOTIONS_PLAY.hold)} <small>{say(EMOTIONS_PLAY.holdKey)}</small>
        </span>
      </button>
    </Round>
  );
}
