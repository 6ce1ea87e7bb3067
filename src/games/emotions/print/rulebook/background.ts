import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { centredBold } from '../../../../engine/scene/text.ts';
import { smallPrint } from '../../../common/credit.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { EKMAN_FAMILIES, type Family } from '../../rules/cards.ts';
import { FAMILY_NAMES } from '../../rules/words.ts';
import { EMOTIONS_TASTER } from '../taster/words.ts';
import { beside, fan, grid, sized } from './art.ts';
import type { Context } from './context.ts';
import { risingScale, showcase, typicalEmotion } from './samples.ts';

/** The last page but one: the basic emotions, and how to read other people. */
export function facesPage(context: Context): Block[] {
  const { kit, say, booklet, pieces } = context;
  const { heading, body, bullets } = booklet;
  const scale = risingScale(kit.deck.emotions).map(pieces.emotion);
  return [
    stack(3, [
      heading(say('families-heading')),
      body(say('families-intro')),
      grid([...EKMAN_FAMILIES.map((name) => family(name, context)), plutchik(context)], 4, 3),
    ]),
    beside(fan(scale, 32, 22), 72, body(say('strength')), 35),
    stack(3, [
      heading(say('reading-heading')),
      bullets(['body', 'gestures', 'cause'].map((topic) => say(`reading-${topic}`))),
    ]),
  ];
}

/** The last page: what emotions are for, emotional intelligence, and the credit. */
export function purposePage({ kit, say, booklet }: Context): Block[] {
  const { heading, subheading, body, bullets, steps, tinted } = booklet;
  const topics = ['useful', 'autopilot', 'minds'];
  const faces = showcase(kit.deck.emotions, topics.length);
  // The rulebook's own credit says that the pictures are shapedeck's, which the taster's does not.
  const origin = kit.deck.source.builtIn ? say('credit') : EMOTIONS_TASTER.credit;
  return [
    stack(3, [
      heading(say('purpose-heading')),
      ...faces.map((emotion, index) =>
        beside(sized(drawPortrait(emotion), 36), 36, body(say(`purpose-${topics[index]}`))),
      ),
    ]),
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
          steps(['remember', 'imagine', 'copy', 'gesture', 'exclaim'].map((step) => say(`calling-${step}`))),
        ]),
      ),
    ]),
    stack(3, [heading(say('screen-heading')), body(say('screen-tip'))]),
    smallPrint(kit.deck, origin, kit.options.lang, 3.4),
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
