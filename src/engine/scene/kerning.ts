import type { Font } from 'fontkit';
import { memoize } from '../core/list.ts';

// The font's pair-positioning tables, as fontkit parses them. Asking fontkit to lay out each new pair of letters
// gives the same numbers, as a test shows, but took a seventh of a whole build.

interface Range {
  readonly start: number;
  readonly end: number;
}
interface Lazy<T> {
  get(index: number): T | undefined;
}
interface Adjustment {
  readonly value1: { readonly xAdvance?: number };
}
interface ClassRanges {
  readonly classRangeRecord: readonly (Range & { readonly class: number })[];
}
type PairTable = {
  readonly coverage: { readonly rangeRecords: readonly (Range & { readonly startCoverageIndex: number })[] };
} & (
  | { readonly version: 1; readonly pairSets: Lazy<readonly (Adjustment & { readonly secondGlyph: number })[]> }
  | {
      readonly version: 2;
      readonly classDef1: ClassRanges;
      readonly classDef2: ClassRanges;
      readonly classRecords: Lazy<Lazy<Adjustment>>;
    }
);
interface Positioning {
  readonly featureList: readonly {
    readonly tag: string;
    readonly feature: { readonly lookupListIndexes: readonly number[] };
  }[];
  readonly lookupList: Lazy<{ readonly subTables: readonly PairTable[] }>;
}

/** Gives what to add to a glyph's advance before another, in font units. It reads the table forms that Nunito uses. */
export function kerningOf(font: Font): (first: number, second: number) => number {
  const { featureList, lookupList } = (font as unknown as { GPOS: Positioning }).GPOS;
  const lookups = featureList.find(({ tag }) => tag === 'kern')?.feature.lookupListIndexes ?? [];
  const tables = lookups.flatMap((index) => lookupList.get(index)?.subTables ?? []);
  const rangeOf = <R extends Range>(ranges: readonly R[], glyph: number): R | undefined =>
    ranges.find(({ start, end }) => glyph >= start && glyph <= end);
  const classOf = memoize(({ classRangeRecord }: ClassRanges) =>
    memoize((glyph: number) => rangeOf(classRangeRecord, glyph)?.class ?? 0),
  );

  return (first, second) => {
    for (const table of tables) {
      const covered = rangeOf(table.coverage.rangeRecords, first);
      if (!covered) continue;
      const found =
        table.version === 1
          ? table.pairSets
              .get(covered.startCoverageIndex + first - covered.start)
              ?.find(({ secondGlyph }) => secondGlyph === second)
          : table.classRecords.get(classOf(table.classDef1)(first))?.get(classOf(table.classDef2)(second));
      if (found) return found.value1.xAdvance ?? 0;
    }
    return 0;
  };
}
