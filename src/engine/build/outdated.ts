import { boxOf, centreOf } from '../core/geometry.ts';
import { collectingProblems, Failure } from '../core/problem.ts';
import { behind, corrected, flipAxis } from '../print/flip.ts';
import { isDuplex } from '../print/options.ts';
import type { SideName } from '../print/piece.ts';
import { changesSincePasses } from './changes.ts';
import { hashOfPages } from './hashes.ts';
import type { Manifest, ManifestFile } from './manifest.ts';
import { orderToRebuild } from './orders.ts';
import { sidesIn } from './passes.ts';
import type { Editions, Prepared } from './prepare.ts';
import { recordedOptions } from './recorded.ts';

/** How far two positions may differ, in mm, since a manifest rounds them. */
const POSITION_TOLERANCE = 0.01;

/** The names of the files that no longer match the deck. A reprint is not expected to hold every card. */
export async function outdatedAmong(
  files: readonly ManifestFile[],
  manifest: Manifest | undefined,
  prepared: Editions,
  { isReprint = false } = {},
): Promise<Set<string>> {
  const isOutdated = async (file: ManifestFile): Promise<boolean> => {
    const part = (await orderToRebuild(file, prepared))?.part;
    if (!part || !manifest) return true;
    // A document cannot be compared if the first release wrote it, which stored no hash, or if it is in a reprint,
    // where it was made from only some cards.
    if (part.form === 'document')
      return !isReprint && Boolean(file.hash) && file.hash !== collectingProblems([], () => hashOfPages(part.pages()));
    const changes = await changesSincePasses(
      [{ file, sides: sidesIn(file) }],
      manifest,
      prepared.deck,
      prepared.editions,
    );
    // A card that has errors today is not known to differ from the one that was printed.
    return changes.some(({ status, skipped }) => !skipped && (!isReprint || status !== 'added'));
  };
  const names = new Set<string>();
  for (const file of files) {
    try {
      if (await isOutdated(file)) names.add(file.name);
    } catch (thrown) {
      // A file that can no longer be built with its recorded flags is outdated too.
      if (!(thrown instanceof Failure)) throw thrown;
      names.add(file.name);
    }
  }
  return names;
}

/**
 * The names of the files that hold cards and their answers on whole pages, as a taster or worksheets do, and that no
 * longer match the deck. They cannot be reprinted a card at a time.
 */
export async function changedSheets(
  files: readonly ManifestFile[],
  manifest: Manifest | undefined,
  editions: Editions,
): Promise<string[]> {
  const sheets: ManifestFile[] = [];
  for (const file of files) {
    const part = (await orderToRebuild(file, editions))?.part;
    if (part?.form === 'document' && part.optional) sheets.push(file);
  }
  return [...(await outdatedAmong(sheets, manifest, editions))];
}

/** Whether every back of one file lands behind its own front of the other, when the sheets are fed twice. */
export function sidesLineUp(
  fronts: ManifestFile,
  backs: ManifestFile,
  { pieces }: Pick<Manifest, 'pieces'>,
  { deck }: Prepared,
): boolean {
  const sideOf = (file: ManifestFile, side: SideName) => {
    const options = recordedOptions(file, deck);
    const pagesEach = sidesIn(file) === 'both' && isDuplex(options.layout) ? 2 : 1;
    const places = pieces.flatMap(({ id, kind, copy, file: name, [side]: place }) => {
      if (name !== file.name || !place) return [];
      const fed = Math.ceil(place.page / pagesEach);
      return [[`${kind} ${id} ${copy}`, { ...place, sheet: options.reverse ? file.sheets + 1 - fed : fed }] as const];
    });
    return { options, places: new Map(places) };
  };
  const [front, back] = [sideOf(fronts, 'front'), sideOf(backs, 'back')];
  const { options } = back;
  // In the other layouts, no back is printed on the reverse of a front.
  if (!isDuplex(front.options.layout) && !isDuplex(options.layout)) return true;
  const { paper } = front.options;
  if (paper.width !== options.paper.width || paper.height !== options.paper.height) return false;
  return (
    front.places.size === back.places.size &&
    [...front.places].every(([key, place]) => {
      const expected = corrected(behind(place, flipAxis(options), centreOf(boxOf(paper))), options);
      const found = back.places.get(key);
      return (
        found?.sheet === place.sheet &&
        (['x', 'y', 'width', 'height'] as const).every(
          (measure) => Math.abs(found[measure] - expected[measure]) < POSITION_TOLERANCE,
        )
      );
    })
  );
}
