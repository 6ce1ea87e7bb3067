import type { Flags } from '../deck/flags.ts';
import { printsSide, type Sides } from '../print/options.ts';
import { SIDE_NAMES } from '../print/piece.ts';
import type { Manifest, ManifestFile } from './manifest.ts';

/** One pass through the printer, and the file that records how it was made. */
export interface Pass {
  readonly file: ManifestFile;
  readonly sides: Sides;
}

/**
 * Which sides a file holds, judged by its name. Its options would mislead, because `sides` is also recorded for parts
 * that are not cards.
 */
export function sidesIn({ name, part }: Pick<ManifestFile, 'name' | 'part'>): Sides {
  return (['fronts', 'backs'] as const).find((sides) => name === `${part}-${sides}.pdf`) ?? 'both';
}

/** The passes in which a part was last printed. For each side, the newest file that holds it counts. */
export function passesOf(files: readonly ManifestFile[], part: string): Pass[] {
  const [front, back] = SIDE_NAMES.map((side) =>
    files.findLast((file) => file.part === part && printsSide(sidesIn(file), side)),
  );
  if (front && front === back) return [{ file: front, sides: 'both' }];
  return [
    ...(front ? [{ file: front, sides: 'fronts' as const }] : []),
    ...(back ? [{ file: back, sides: 'backs' as const }] : []),
  ];
}

/** Leaves out the flags that apply to only one pass through the printer. */
export function withoutPassFlags(flags: Flags): Flags {
  return { ...flags, sides: undefined, reverse: undefined };
}

export function partsIn({ files }: Pick<Manifest, 'files'>): string[] {
  return [...new Set(files.map(({ part }) => part))];
}
