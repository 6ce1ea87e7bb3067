import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { SOFT_INK } from '../../../../engine/scene/style.ts';
import { centredBold } from '../../../../engine/scene/text.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { EKMAN_FAMILIES, type Family } from '../../rules/cards.ts';
import { FAMILY_NAMES } from '../../rules/words.ts';
import { beside, fan, grid } from './art.ts';
import type { Context } from './context.ts';
import { risingScale, typicalEmotion } from './samples.ts';

/** Page 7: the basic emotions, emotional intelligence, and the credit. */
export function backgroundPage(context: Context): Block[] {
  const { kit, say, booklet, pieces } = context;
  const { heading, subheading, body, bullets, steps, tinted } = booklet;
  const scale = risingScale(kit.deck.emotions).map(pieces.emotion);
  return [
    stack(3, [
      heading(say('families-heading')),
      body(say('families-intro')),
      grid([...EKMAN_FAMILIES.map((name) => family(name, context)), plutchik(context)], 4, 3),
    ]),
    beside(fan(scale, 32, 22), 72, body(say('strength')), 35),
    columns([
      tinted(
        stack(1.5, [
          subheading(say('intelligence-heading')),
          body(say('intelligence-intro')),
          bullets(['know', 'manage', 'motivate', 'empathise', 'relate'].map((part) => say(`intelligence-${part}`))),
        ]),
      ),
      tinted(
        stack(3, [
          subheading(say('calling-heading')),
          steps(['remember', 'imagine', 'copy', 'exclaim'].map((step) => say(`calling-${step}`))),
        ]),
      ),
    ]),
    body(say('credit'), { size: 3.4, fill: SOFT_INK }),
  ];
}

function plutchik({ kit, say, booklet }: Context): Block {
  const added = (['trust', 'anticipation'] as const).flatMap((name) => typicalEmotion(kit.deck.emotions, name) ?? []);
  const faces = added.map((emotion) => figure(FACE_BOX, drawPortrait(emotion), 17));
  return booklet.tinted(stack(1.5, [columns(faces, { gap: 0 }), booklet.caption(say('plutchik'))]));
}

/** A family's face, name and description. The face is left out if the deck has no emotion of this family. */
function family(name: Family, { kit, lang, say, booklet }: Context): Block {
  const emotion = typicalEmotion(kit.deck.emotions, name);
  return stack(0.8, [
    ...(emotion ? [figure(FACE_BOX, drawPortrait(emotion), 34)] : []),
    booklet.body(lang.say(FAMILY_NAMES[name]), centredBold(4.4, booklet.accent)),
    booklet.caption(say(`signs-${name}`)),
  ]);
}
