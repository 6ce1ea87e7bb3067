// The cards on the screen. They are laid out like the printed ones, but their words are text in the page's language.

import type { ComponentChildren, VNode } from 'preact';
import { joined } from '../../../../engine/language/messages.ts';
import { usePlay } from '../../../../ui/play/context.ts';
import { Art, Caption } from '../../../../ui/score/components.tsx';
import { familiesOf } from '../../deck/deck.ts';
import { closeUpOf } from '../../face/index.ts';
import { FAMILY_COLOURS } from '../../print/art/style.ts';
import { signsByFeature, signsOf } from '../../print/flash-cards/signs.ts';
import { FLASH_CARD } from '../../print/flash-cards/words.ts';
import type { EmotionsPlayDeck, PlayEmotion } from '../../report/play-deck.ts';
import { FAMILY_NAMES } from '../../rules/words.ts';
import { Portrait, tintOf } from './faces.tsx';
import { EMOTIONS_PLAY } from './words.ts';

interface Props {
  readonly emotion: PlayEmotion;
  readonly deck: EmotionsPlayDeck;
}

/** A longer word is broken, as is a sentence in a script without spaces. */
const LONGEST_WORD = 16;

/** Words in a box that is a size container. The more letters they have, the smaller they are set. */
export function Fitted({ look, words }: { look: string; words: string }): VNode {
  const longest = Math.max(6, ...words.split(/\s/).map(({ length }) => Math.min(length, LONGEST_WORD)));
  return (
    <p class={`fitted ${look}`} style={{ '--letters': words.length, '--longest': longest }}>
      <span>{words}</span>
    </p>
  );
}

/** The face alone. A screen reader is told what others see in it. */
export function BareFace({ emotion }: Pick<Props, 'emotion'>): VNode {
  const seen = emotion.photo ? EMOTIONS_PLAY.aPhoto : EMOTIONS_PLAY.aFace;
  return (
    <div class="bare-face" role="img" aria-label={usePlay().say(joined(' ', [seen, ...signsOf(emotion)]))}>
      <Portrait emotion={emotion} bare />
    </div>
  );
}

export function WholeCard({ emotion, deck }: Props): VNode {
  const { say } = usePlay();
  const { family, blend = family, strength } = emotion;
  const families = familiesOf(emotion);
  const colours = { '--upper': tintOf(family, 0.5), '--lower': tintOf(blend, 0.5), '--full': FAMILY_COLOURS[family] };
  return (
    <div class="playing-card">
      <div class="emotion-card" style={colours}>
        <div class="spine">
          {families.map((each) => (
            <Art key={each} id={deck.art + each} />
          ))}
        </div>
        <div class="field">
          <b>
            <Caption words={say(emotion.name)} />
          </b>
          <Fitted look="speech" words={say(emotion.exclamation)} />
          <Portrait emotion={emotion} />
          <p class="family">
            {families.map((each) => say(FAMILY_NAMES[each])).join(' + ')}
            <Art id={`${deck.art}strength-${strength}`} />
          </p>
        </div>
      </div>
    </div>
  );
}

/**
 * What gives the feeling away, each beside a close-up. Nothing says where a photo's eyes or mouth are, so a photo has
 * no close-ups. With `wordless`, they are only a hint of where to look.
 */
export function Signs({ emotion, wordless }: { emotion: PlayEmotion; wordless?: boolean }): VNode {
  const { say } = usePlay();
  return (
    <ul class="signs" aria-label={say(FLASH_CARD.signs)} aria-hidden={wordless}>
      {signsByFeature(emotion).map(({ feature, signs }, index) => (
        <li key={feature} style={{ '--index': index, '--letters': say(joined(' ', signs)).length }}>
          {!emotion.photo && (
            <span class="close-up">
              <Portrait emotion={emotion} bare box={closeUpOf(emotion.face, feature)} />
            </span>
          )}
          {!wordless && <Fitted look="sign-words" words={say(joined(' ', signs))} />}
        </li>
      ))}
    </ul>
  );
}

/** Holds a card, and what stands beside it. */
export function Spread({ id, children }: { id?: string; children: ComponentChildren }): VNode {
  return (
    <div class="spread" data-card={id}>
      {children}
    </div>
  );
}
