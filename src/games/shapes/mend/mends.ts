import type { SizedEntry } from '../picture/expand.ts';
import { fairnessFaults } from '../picture/fairness.ts';
import type { Origin, Picture } from '../picture/picture.ts';
import type { Colour } from '../rules/features.ts';
import { fewestRecolourings } from './amendments.ts';
import { recoloured } from './recolour.ts';

/** One way to give a picture single answers. */
export interface Mend {
  /** The entries that change colour. */
  readonly recolour: ReadonlyMap<Origin, Colour>;
  /** The entries that go, each with all its copies. */
  readonly remove: readonly Origin[];
  /** New entries, to be listed last. Each is one shape, placed where it breaks no check. */
  readonly add: readonly SizedEntry[];
  /** The result, with the added shapes last. */
  readonly picture: Picture;
  readonly fair: boolean;
}

/**
 * Up to three different mends, best first. None if the counts already have single answers, or if no mend is found.
 * Throws `SearchTooLong` on a card with too many colourings.
 */
export function mendsOf(picture: Picture): Mend[] {
  const recolour = fewestRecolourings(picture);
  if (!recolour?.size) return [];
  const after = recoloured(picture, recolour);
  return [{ recolour, remove: [], add: [], picture: after, fair: fairnessFaults(after).length === 0 }];
}
