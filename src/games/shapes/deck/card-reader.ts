import { LIMITS, pastLimit } from '../../../engine/core/limits.ts';
import { memoize } from '../../../engine/core/list.ts';
import { attempt, fail, type Place, type Problem } from '../../../engine/core/problem.ts';
import { type KeyPath, type Parsed, type SourceFile, stemOf } from '../../../engine/deck/source.ts';
import { requireKnownVersion, validate } from '../../../engine/formats/validate.ts';
import { parseYaml } from '../../../engine/formats/yaml.ts';
import type { Name } from '../../../engine/language/language.ts';
import type { Names } from '../names.ts';
import { expand, shapeCount } from '../picture/expand.ts';
import type { Origin, Picture } from '../picture/picture.ts';
import { cardFields, type LabelledEntry } from './card-schema.ts';
import type { ShapesSettings } from './settings.ts';
import { CARD_LIMIT } from './words.ts';

/** A card as its file gives it, before the deck's settings give it answers. */
export interface Draft {
  readonly id: string;
  readonly place: Place;
  /** Left out when the file could not be read; `problems` says why. */
  readonly content?: DraftContent;
  readonly problems: readonly Problem[];
}

export interface DraftContent {
  readonly name?: Name;
  /** As typed. If it is left out, `problems` says so. */
  readonly category?: string;
  readonly categoryPlace: Place;
  readonly picture: Picture;
  /** Where problems of the picture as a whole are shown. */
  readonly picturePlace: Place;
  /** Whether something in the picture could not be read, so that counting the rest would mislead. */
  readonly incomplete?: boolean;
}

/** Finds the cards in one file. It fails only when the file as a whole cannot be read. */
export type CardReader = (file: SourceFile, settings: ShapesSettings) => Draft[];

export const readYamlCard: CardReader = (file, { names }) => [
  draftOf(stemOf(file.name), { file: file.name, line: 1 }, () => contentOf(parseYaml(file), names)),
];

export function draftOf(id: string, place: Place, read: () => DraftContent): Draft {
  const problems: Problem[] = [];
  return { id, place, content: attempt(problems, read), problems };
}

/** Checks data in the shape of a card file, and expands its entries. */
export function contentOf(parsed: Parsed, names: Names): DraftContent {
  requireKnownVersion(parsed);
  const { name, category, shapes } = validate(cardFields(names).card, parsed);
  let total = 0;
  shapes.forEach((entry, index) => {
    total += shapeCount(entry);
    if (total > LIMITS.shapes)
      fail('limit', CARD_LIMIT.shapes({ most: LIMITS.shapes }), parsed.placeOf(['shapes', index]));
  });
  const origins = leavesOf(shapes).map((leaf) => originOf(leaf, parsed));
  return {
    name,
    category,
    categoryPlace: parsed.placeOf(['category']),
    picture: expand(shapes, () => origins.shift() as Origin),
    picturePlace: parsed.placeOf(['shapes']),
  };
}

/** One copy of each label. A string that was cut from a file would keep that file's whole text in memory. */
const internedLabel = memoize((part: string | undefined) => part);

function originOf({ address, part, lock }: Leaf, parsed: Parsed): Origin {
  const deepest = address.slice(0, LIMITS.nesting + 1);
  if (address.length > deepest.length)
    fail('limit', pastLimit('nesting'), parsed.placeOf([...pathOf(deepest), 'group']));
  const at = pathOf(address);
  return { part: internedLabel(part), lock, colourAt: parsed.spanOf([...at, 'colour']), ...parsed.placeOf(at) };
}

/** An entry's index, after those of the groups that it lies in. */
export type Address = readonly number[];

interface Leaf {
  readonly address: Address;
  readonly part?: string;
  readonly lock: boolean;
}

/** The entries that are no groups, each with the label and the lock that hold for it. */
export function leavesOf(entries: readonly LabelledEntry[], group: Leaf = { address: [], lock: false }): Leaf[] {
  return entries.flatMap((entry, index) => {
    const leaf = {
      address: [...group.address, index],
      part: entry.part ?? group.part,
      lock: group.lock || entry.lock === true,
    };
    return 'group' in entry ? leavesOf(entry.group, leaf) : leaf;
  });
}

export function pathOf(address: Address): KeyPath {
  return address.flatMap((index, depth) => [depth === 0 ? 'shapes' : 'group', index]);
}
