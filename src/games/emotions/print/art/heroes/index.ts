import type { Hex } from '../../../../../engine/core/colour.ts';
import type { Text } from '../../../../../engine/language/language.ts';
import type { Drawing } from '../../../../../engine/scene/frame.ts';
import { fox, frog, octopus, rabbit, robot, star, whale } from './emblems.ts';
import { HERO_NAMES } from './words.ts';

/**
 * The character that marks a player's figure and tokens. Emblems differ in outline, so they can be told apart without
 * colour.
 */
export interface Hero {
  readonly id: string;
  readonly name: Text;
  readonly colour: Hex;
  /** The emblem is centred on 0,0 and is 100 across. */
  readonly emblem: Drawing;
}

function hero(id: keyof typeof HERO_NAMES, colour: Hex, draw: (colour: Hex) => Drawing): Hero {
  return { id, name: HERO_NAMES[id], colour, emblem: draw(colour) };
}

export const HEROES: readonly Hero[] = [
  hero('fox', '#f5902f', fox),
  hero('whale', '#3f97dd', whale),
  hero('frog', '#62b950', frog),
  hero('star', '#ffd23f', star),
  hero('robot', '#e2503c', robot),
  hero('octopus', '#9a6fd4', octopus),
  hero('rabbit', '#f9a8c6', rabbit),
];
