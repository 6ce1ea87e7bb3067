// Says in a child's words what shows a feeling. Forms of a face that look much alike share a sentence.

import type { Text } from '../../../../engine/language/language.ts';
import type { Emotion } from '../../deck/deck.ts';
import type { Family } from '../../rules/cards.ts';
import { type Face, FEATURES, type Feature } from '../../rules/faces.ts';
import { FEELING_SIGNS } from './words.ts';

type Sign = keyof typeof FEELING_SIGNS;
/** A form that is left out shows nothing worth saying. */
type SignsOf<Part extends keyof Face> = Partial<Record<FlatArray<Face[Part], 1>, Sign>>;

const BROWS: SignsOf<'brows'> = {
  lifted: 'brows-up',
  raised: 'brows-high',
  sad: 'brows-slant',
  anguished: 'brows-slant',
  worried: 'brows-slant',
  frightened: 'brows-up-together',
  firm: 'brows-down',
  lowered: 'brows-down',
  knitted: 'brows-together',
  furious: 'brows-together',
  pinched: 'brows-together',
  cocked: 'one-brow-up',
  scornful: 'one-brow-up',
};

const LIDS: SignsOf<'lids'> = {
  smiling: 'eyes-smile',
  laughing: 'eyes-smile',
  shining: 'eyes-shine',
  winking: 'one-eye-winks',
  wide: 'eyes-wide',
  tense: 'eyes-wide',
  staring: 'eyes-wide',
  drooping: 'eyes-heavy',
  half: 'eyes-heavy',
  shut: 'eyes-shut',
  glaring: 'eyes-glare',
  narrowed: 'eyes-narrow',
  sidelong: 'eyes-narrow',
  wincing: 'eyes-squeezed',
  squeezed: 'eyes-squeezed',
};
const CLOSED_LIDS: readonly Face['lids'][] = ['laughing', 'shut', 'squeezed'];

const GAZES: SignsOf<'gaze'> = {
  left: 'look-aside',
  right: 'look-aside',
  up: 'look-up',
  down: 'look-down',
  'down-aside': 'look-down',
  crossed: 'look-crossed',
};

const NOSES: SignsOf<'nose'> = { wrinkled: 'nose-wrinkled' };

const MOUTHS: SignsOf<'mouth'> = {
  smile: 'smile',
  'small-smile': 'small-smile',
  grin: 'big-smile',
  laugh: 'big-smile',
  licking: 'licking',
  'small-o': 'mouth-round',
  open: 'mouth-round',
  gaping: 'mouth-wide',
  downturned: 'mouth-down',
  frown: 'mouth-down',
  pout: 'pout',
  wail: 'mouth-wide',
  wobbly: 'lips-tremble',
  ajar: 'mouth-ajar',
  chattering: 'teeth-chatter',
  scream: 'mouth-wide',
  pressed: 'lips-pressed',
  gritted: 'teeth-clenched',
  shout: 'mouth-wide',
  roar: 'mouth-wide',
  smirk: 'half-smile',
  'crooked-grin': 'half-smile',
  sneer: 'lip-curled',
  curled: 'lip-curled',
  'tongue-out': 'tongue-out',
  retching: 'tongue-out',
  cheeky: 'tongue-out',
  skewed: 'mouth-crooked',
  yawn: 'yawn',
  puffed: 'cheeks-puffed',
};

const HANDS: SignsOf<'hands'> = {
  wave: 'waving',
  'thumb-up': 'thumb-up',
  'thumb-down': 'thumb-down',
  cheering: 'arms-up',
  up: 'arms-up',
  spread: 'hands-spread',
  'on-cheeks': 'hands-on-cheeks',
  'over-mouth': 'hand-over-mouth',
  'on-head': 'hands-on-head',
  fist: 'fist',
  'fist-on-chest': 'fist',
  fists: 'fists',
  'shaking-fist': 'fists',
  'on-hips': 'hands-on-hips',
  crossed: 'arms-crossed',
  pointing: 'pointing',
  'finger-up': 'finger-up',
  'waving-off': 'pushing-away',
  'pushing-away': 'pushing-away',
  'pinching-nose': 'holding-nose',
  'palms-out': 'shielding',
  shielding: 'shielding',
  'under-chin': 'hands-under-chin',
  'rubbing-eye': 'rubbing-eyes',
  'rubbing-eyes': 'rubbing-eyes',
  'propping-cheek': 'head-on-hand',
  'on-heart': 'hand-on-heart',
  clasped: 'hands-together',
  thinking: 'finger-on-chin',
  'on-belly': 'hands-on-tummy',
  'on-forehead': 'hand-on-forehead',
  aching: 'hand-on-forehead',
  'scratching-head': 'scratching-head',
  hugging: 'hugging',
  'biting-nails': 'biting-nails',
  'covering-eye': 'hiding-face',
  'covering-ears': 'covering-ears',
  'thumbs-in-ears': 'thumbs-in-ears',
  flexing: 'flexing',
  stretching: 'stretching',
  fingertips: 'fidgeting',
};

const LEANS: SignsOf<'lean'> = {
  forward: 'leaning-forward',
  back: 'leaning-back',
  hunched: 'shoulders-up',
  slumped: 'shoulders-down',
  'chin-up': 'chin-up',
  away: 'turning-away',
};

const EXTRAS: SignsOf<'extras'> = {
  blush: 'blushing',
  welling: 'tears',
  tear: 'tears',
  tears: 'tears',
  sweat: 'sweating',
};

type SignsByFeature = Readonly<Partial<Record<Feature, readonly (Sign | undefined)[]>>>;

const FAMILY_SIGNS: Readonly<Record<Family, SignsByFeature>> = {
  joy: { eyes: ['eyes-smile'], mouth: ['smile'] },
  anger: { eyes: ['brows-together', 'eyes-glare'], body: ['fists'] },
  surprise: { eyes: ['brows-high', 'eyes-wide'], mouth: ['mouth-round'] },
  sadness: { eyes: ['brows-slant', 'look-down'], mouth: ['mouth-down'] },
  fear: { eyes: ['eyes-wide'], mouth: ['mouth-ajar'], body: ['shielding', 'leaning-back'] },
  contempt: { mouth: ['half-smile'], body: ['arms-crossed'] },
  disgust: { eyes: ['brows-together'], mouth: ['nose-wrinkled'] },
  trust: { mouth: ['small-smile'], body: ['hands-spread'] },
  anticipation: { eyes: ['brows-up', 'eyes-shine'], body: ['leaning-forward'] },
};

type Shown = Pick<Emotion, 'face' | 'family'> & { readonly photo?: unknown };

interface FeatureSigns {
  readonly feature: Feature;
  readonly signs: readonly Text[];
}

function inWords(all: SignsByFeature): FeatureSigns[] {
  return FEATURES.map((feature) => ({
    feature,
    signs: [...new Set(all[feature])].flatMap((sign) => (sign ? [FEELING_SIGNS[sign]] : [])),
  })).filter(({ signs }) => signs.length > 0);
}

/**
 * The signs of an emotion's drawn face, from the brows down. One that is shown by a photo, or has a plain face, gets
 * the usual signs of its family.
 */
export function signsByFeature({ face, family, photo }: Shown): FeatureSigns[] {
  const drawn = inWords({
    eyes: [
      BROWS[face.brows],
      LIDS[face.lids],
      CLOSED_LIDS.includes(face.lids) ? undefined : GAZES[face.gaze],
      ...face.extras.map((extra) => EXTRAS[extra]),
    ],
    mouth: [NOSES[face.nose], MOUTHS[face.mouth]],
    body: [HANDS[face.hands], LEANS[face.lean]],
  });
  return drawn.length > 0 && !photo ? drawn : inWords(FAMILY_SIGNS[family]);
}

export function signsOf(emotion: Shown): Text[] {
  return signsByFeature(emotion).flatMap(({ signs }) => signs);
}
