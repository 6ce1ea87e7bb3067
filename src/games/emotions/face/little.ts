import type { Hex } from '../../../engine/core/colour.ts';
import { at, circle, group } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import type { Family } from '../rules/cards.ts';
import { type Face, PLAIN_FACE } from '../rules/faces.ts';
import { drawFeatures } from './head.ts';
import { outlined } from './pen.ts';

const TYPICAL: Readonly<Record<Family, Partial<Face>>> = {
  joy: { brows: 'lifted', lids: 'smiling', mouth: 'grin' },
  anger: { brows: 'knitted', lids: 'glaring', mouth: 'gritted' },
  surprise: { brows: 'raised', lids: 'wide', mouth: 'open' },
  sadness: { brows: 'sad', lids: 'drooping', mouth: 'frown', extras: ['tear'] },
  fear: { brows: 'frightened', lids: 'staring', mouth: 'chattering' },
  contempt: { brows: 'scornful', lids: 'half', mouth: 'smirk' },
  disgust: { brows: 'pinched', lids: 'wincing', nose: 'wrinkled', mouth: 'tongue-out' },
  trust: { brows: 'lifted', mouth: 'small-smile', extras: ['blush'] },
  anticipation: { brows: 'raised', lids: 'shining', mouth: 'licking' },
};

/** The face that is usual in a family of emotions. */
export function typicalFace(family: Family): Face {
  return { ...PLAIN_FACE, ...TYPICAL[family] };
}

/** A face's eyes, brows and mouth on a disc that fills `FACE_BOX`, like a smiley. */
export function drawLittleFace(face: Face, colour: Hex): Drawing {
  return group(circle([0, 0], 48, outlined(colour, 2.6)), at({ y: -4, scale: 1.6 }, drawFeatures(face)));
}
