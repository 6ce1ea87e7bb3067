import type { Problem } from '../core/problem.ts';
import { rooted } from '../deck/load.ts';
import type { Deck, Job } from '../game.ts';
import type { PrintOptions } from '../print/options.ts';
import { type Change, type Comparison, changesIn, isCompared, SIDE_NAMES, type SideName } from './changes.ts';
import { type Editions, editionsOf } from './editions.ts';
import type { Manifest, ManifestFile } from './manifest.ts';
import { flagsOf } from './recorded.ts';

/** One pass through the printer, and the file that records how it was made. */
export interface Pass {
  readonly file: ManifestFile;
  readonly sides: PrintOptions['sides'];
}

/** Only the files of cards are named after a side, whatever the options of the others say. */
export function sidesIn({ name, part }: Pick<ManifestFile, 'name' | 'part'>): PrintOptions['sides'] {
  return (['fronts', 'backs'] as const).find((sides) => name === `${part}-${sides}.pdf`) ?? 'both';
}

export function holds(sides: PrintOptions['sides'], side: SideName): boolean {
  return sides === 'both' || sides === `${side}s`;
}

/** How a part was last printed: each side by the newest file that holds it. */
export function passesOf(files: readonly ManifestFile[], part: string): Pass[] {
  const [front, back] = SIDE_NAMES.map((side) =>
    files.findLast((file) => file.part === part && holds(sidesIn(file), side)),
  );
  if (front && front === back) return [{ file: front, sides: 'both' }];
  return [
    ...(front ? [{ file: front, sides: 'fronts' as const }] : []),
    ...(back ? [{ file: back, sides: 'backs' as const }] : []),
  ];
}

export function partsIn({ files }: Pick<Manifest, 'files'>): string[] {
  return [...new Set(files.map(({ part }) => part))];
}

/** How a part differs from these passes. A card that is only left out for its errors is not called removed. */
export async function changesOver(
  passes: readonly Pass[],
  { pieces }: Pick<Manifest, 'pieces'>,
  deck: Deck,
  editions: Editions,
): Promise<Change[]> {
  const { game } = deck.settings;
  const comparisons: Comparison[] = [];
  const skipped = new Set<string>();
  for (const { file, sides } of passes) {
    const job = await editions(flagsOf(file, [game]));
    const part = job.parts.find(({ name }) => name === file.part);
    const printed = pieces.filter((piece) => piece.file === file.name);
    for (const id of job.skipped) skipped.add(id);
    for (const side of SIDE_NAMES)
      if (part && holds(sides, side) && (side === 'front' || part.form === 'cards'))
        comparisons.push({ side, printed, part });
  }
  return changesIn(comparisons, game).filter(({ id, status }) => status !== 'removed' || !skipped.has(id));
}

/** Compares a deck with a build, or with some of its parts. Each is drawn as it was then, in the same language and ink. */
export async function changesSince(
  deck: Deck,
  manifest: Manifest,
  editions: Editions = editionsOf(deck),
  parts: readonly string[] = partsIn(manifest),
): Promise<{ changes: Change[]; problems: readonly Problem[] }> {
  const changes: Change[] = [];
  let { problems } = deck;
  for (const name of parts) {
    const passes = passesOf(manifest.files, name);
    if (!passes[0]) continue;
    const job = await editions(flagsOf(passes[0].file, [deck.settings.game]));
    if (job.parts.some((part) => part.name === name && isCompared(part)))
      changes.push(...(await changesOver(passes, manifest, deck, editions)));
    problems = problemsFor(job, parts);
  }
  return { changes, problems: rooted(problems, deck.source) };
}

/** A deck that is no whole game has that for an error, unless these parts can do without. */
export function problemsFor({ problems, unplayable }: Job, parts: readonly string[] | undefined): readonly Problem[] {
  return !unplayable || parts?.every((name) => unplayable.printable.includes(name))
    ? problems
    : [...problems, unplayable.problem];
}
