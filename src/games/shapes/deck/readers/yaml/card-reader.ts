import { LIMITS, pastLimit } from '../../../../../engine/core/limits.ts';
import { memoize } from '../../../../../engine/core/list.ts';
import { collectingProblems, error, fail, type Place, type Problem } from '../../../../../engine/core/problem.ts';
import { type KeyPath, type Parsed, type SourceFile, stemOf } from '../../../../../engine/deck/source.ts';
import { requireKnownVersion, validate } from '../../../../../engine/formats/validate.ts';
import { parseYaml } from '../../../../../engine/formats/yaml.ts';
import { cutTextProblems } from '../../../../../engine/formats/yaml-cuts.ts';
import type { Name } from '../../../../../engine/language/language.ts';
import { type Entry, expand, shapeCount } from '../../../picture/expand.ts';
import type { Origin, Picture } from '../../../picture/picture.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import type { Names } from '../../../rules/names.ts';
import type { ShapesSettings } from '../../settings.ts';
import { CARD_FILE, CARD_LIMIT } from '../../words.ts';
import { cardField, isScenery, type LabelledEntry } from './card-schema.ts';

/** A card as it was read from its file, before it is checked and its answers are computed. */
export interface Draft {
  readonly id: string;
  readonly place: Place;
  /** Left out when the file could not be read; `problems` says why. */
  readonly content?: DraftContent;
  readonly problems: readonly Problem[];
}

/** Who drew a card, and where that is written. */
export interface Artist {
  readonly name: string;
  readonly place: Place;
}

export interface DraftContent {
  readonly name?: Name;
  readonly namePlace?: Place;
  readonly artist?: Artist;
  /** The category as it was typed. If there is none, the draft's `problems` report that. */
  readonly category?: string;
  readonly categoryPlace: Place;
  readonly picture: Picture;
  /** Where problems of the picture as a whole are shown. */
  readonly picturePlace: Place;
  /** Whether something in the picture could not be read, so that counting the rest would mislead. */
  readonly incomplete?: boolean;
}

/** Finds the cards in one file. It fails only when the file as a whole cannot be read. */
export type CardReader = (file: SourceFile, settings: ShapesSettings) => Draft[] | Promise<Draft[]>;

export const readYamlCard: CardReader = (file, { names }) => {
  const draft = draftOf(stemOf(file.name), { file: file.name, line: 1 }, (problems) => {
    const parsed = parseYaml(file);
    const content = contentOf(parsed, names);
    problems.push(...['name', 'artist'].flatMap((key) => cutTextProblems(parsed, [key])));
    return content;
  });
  const { content } = draft;
  if (content?.picture.length !== 0) return [draft];
  const blank = { ...error('schema', CARD_FILE.nothingDrawn(), content.picturePlace), unfinished: true };
  return [{ ...draft, content: { ...content, incomplete: true }, problems: [...draft.problems, blank] }];
};

/** `read` may fail, or add to `problems` and go on. */
export function draftOf(id: string, place: Place, read: (problems: Problem[]) => DraftContent): Draft {
  const problems: Problem[] = [];
  return { id, place, content: collectingProblems(problems, () => read(problems)), problems };
}

/** Checks data in the shape of a card file, and expands its entries. */
export function contentOf(parsed: Parsed, names: Names): DraftContent {
  requireKnownVersion(parsed);
  const { name, artist, category, shapes } = validate(cardField(parsed.value, names), parsed);
  let total = 0;
  shapes.forEach((entry, index) => {
    total += shapeCount(entry);
    if (total > SHAPES_LIMITS.shapes)
      fail('limit', CARD_LIMIT.shapes({ most: SHAPES_LIMITS.shapes }), parsed.placeOf(['shapes', index]));
  });
  const origins = originsOf(shapes, parsed);
  return {
    name,
    namePlace: name === undefined ? undefined : parsed.placeOf(['name']),
    artist: artist === undefined ? undefined : { name: artist, place: parsed.placeOf(['artist']) },
    category,
    categoryPlace: parsed.placeOf(['category']),
    picture: expand(shapes, (entry) => origins.get(entry) as Origin),
    picturePlace: parsed.placeOf(['shapes']),
  };
}

/** Keeps one shared copy of each label. A string that was sliced from a file's text keeps that whole text in memory. */
const internedLabel = memoize((part: string | undefined) => part);

function originsOf(shapes: readonly LabelledEntry[], parsed: Parsed): Map<Entry, Origin> {
  const origins = new Map<Entry, Origin>();
  const visit = (
    entries: readonly LabelledEntry[],
    path: KeyPath,
    outer: Pick<Origin, 'part' | 'lock' | 'isScenery'>,
    depth: number,
  ): void => {
    if (depth > LIMITS.nesting) fail('limit', pastLimit('nesting'), parsed.placeOf(path));
    entries.forEach((entry, index) => {
      const part = internedLabel(entry.part) ?? outer.part;
      const lock = outer.lock || entry.lock === true;
      const inherited = { ...outer, part, lock, ...(depth === 0 && isScenery(entry) && { isScenery: true }) };
      if ('group' in entry) visit(entry.group, [...path, index, 'group'], inherited, depth + 1);
      else {
        const at = [...path, index];
        origins.set(entry, { ...inherited, colourAt: parsed.spanOf([...at, 'colour']), ...parsed.placeOf(at) });
      }
    });
  };
  visit(shapes, ['shapes'], { lock: false }, 0);
  return origins;
}
