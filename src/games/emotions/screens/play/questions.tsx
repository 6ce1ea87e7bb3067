import type { Language } from '../../../../engine/language/language.ts';
import { joined } from '../../../../engine/language/messages.ts';
import type { Question } from '../../../../ui/play/question.ts';
import { Caption } from '../../../../ui/score/components.tsx';
import { signsOf } from '../../print/flash-cards/signs.ts';
import type { EmotionsPlayDeck, PlayEmotion } from '../../report/play-deck.ts';
import { BareFace, Signs, Spread, WholeCard } from './cards.tsx';
import { QuestionSign } from './emblems.tsx';
import { LittleFace, Portrait } from './faces.tsx';
import { offeredFor, type Rounds } from './rounds.ts';
import { EMOTIONS_PLAY } from './words.ts';

/** What every way asks about an emotion, except how its card is shown. */
function about(emotion: PlayEmotion, offered: readonly PlayEmotion[]): Omit<Question, 'card' | 'options'> {
  return {
    sign: <QuestionSign />,
    words: EMOTIONS_PLAY.whichFeeling,
    columns: offered.length > 3 ? 2 : offered.length,
    thumbnail: () => <Portrait emotion={emotion} />,
    explanation(pick) {
      const mistaken = offered.find((each) => each.id === pick && each !== emotion);
      return joined(' ', [
        EMOTIONS_PLAY.named({ feeling: emotion.name, exclamation: emotion.exclamation }),
        mistaken && EMOTIONS_PLAY.yourPick({ feeling: mistaken.name }),
      ]);
    },
    reasons: joined(' ', signsOf(emotion)),
  };
}

/** A face alone and four names, and then the whole card with its signs. */
export function whichFeeling(emotion: PlayEmotion, deck: EmotionsPlayDeck, rounds: Rounds, lang: Language): Question {
  const offered = offeredFor(emotion, deck, rounds, lang);
  const names = offered.map(({ name }) => joined('', [name, '?']));
  return {
    ...about(emotion, offered),
    spoken: joined(' ', [EMOTIONS_PLAY.whichFeeling, ...names]),
    options: offered.map(({ id, name, family, face }) => ({
      id,
      name,
      isRight: id === emotion.id,
      content: (
        <span class="feeling">
          {rounds.difficulty === 'pictures' && <LittleFace family={family} face={face} />}
          <Caption words={lang.say(name)} />
        </span>
      ),
    })),
    card: ({ stage }) => (
      <Spread id={emotion.id}>
        {stage === 'answered' ? (
          <>
            <WholeCard emotion={emotion} deck={deck} />
            <Signs emotion={emotion} />
          </>
        ) : (
          <BareFace emotion={emotion} />
        )}
      </Spread>
    ),
  };
}

/** Four faces, of which one has been acted. `acting` stands in the card's place until one is chosen. */
export function whichWasActed(
  emotion: PlayEmotion,
  deck: EmotionsPlayDeck,
  rounds: Rounds,
  lang: Language,
  acting: Pick<Question, 'sign' | 'spoken' | 'card'>,
): Question {
  const offered = offeredFor(emotion, deck, rounds, lang);
  return {
    ...about(emotion, offered),
    ...acting,
    words: EMOTIONS_PLAY.whichActed,
    options: offered.map((each) => ({
      id: each.id,
      name: each.name,
      isRight: each === emotion,
      content: (
        <span class="feeling acted">
          <Portrait emotion={each} />
          <Caption words={lang.say(each.name)} />
        </span>
      ),
    })),
    card: (props) =>
      props.stage === 'answered' ? (
        <Spread id={emotion.id}>
          <WholeCard emotion={emotion} deck={deck} />
          <Signs emotion={emotion} />
        </Spread>
      ) : (
        acting.card(props)
      ),
  };
}

/** A face that fills the screen, and is named by a tap. */
export function faceOnWall(emotion: PlayEmotion, deck: EmotionsPlayDeck): Question {
  return {
    ...about(emotion, []),
    options: [],
    aside: (stage) => <Signs emotion={emotion} wordless={stage !== 'answered'} />,
    card: ({ stage, onTap }) => (
      <Spread id={emotion.id}>
        {stage === 'answered' ? <WholeCard emotion={emotion} deck={deck} /> : <BareFace emotion={emotion} />}
        {/* It only repeats the button that goes on, so keys and screen readers pass it by. */}
        <button type="button" class="cover-all" aria-hidden="true" tabIndex={-1} onClick={onTap} />
      </Spread>
    ),
  };
}
