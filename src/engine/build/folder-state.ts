import { memoize } from '../core/list.ts';
import type { Problem } from '../core/problem.ts';
import type { Part } from '../print/piece.ts';
import { isCompared } from './changes.ts';
import { isGuide } from './contents.ts';
import { hashOfData } from './hashes.ts';
import type { Manifest, ManifestFile, ManifestPiece } from './manifest.ts';
import { type LastBuild, staleWarning } from './manifest-file.ts';
import { outdatedAmong, sidesLineUp } from './outdated.ts';
import { partsIn, passesOf, sidesIn } from './passes.ts';
import type { Prepared } from './prepare.ts';
import { STALE } from './words.ts';

/**
 * The PDFs that a folder holds after a build, except the guide, and whether they still match the deck and each other.
 */
export interface FolderState {
  /** Oldest first. */
  readonly files: readonly ManifestFile[];
  pieces(): readonly ManifestPiece[];
  /** The names of the files that must not be printed. */
  readonly outdated: ReadonlySet<string>;
  /** Whether the cards, as they were last printed, differ from the deck. */
  readonly hasOldCards: boolean;
  readonly problems: readonly Problem[];
}

export interface FolderChange {
  /** The files of the last build that stay. */
  readonly kept: readonly ManifestFile[];
  readonly fresh?: readonly ManifestFile[];
  freshPieces?(): readonly ManifestPiece[];
  readonly isReprint?: boolean;
}

export async function folderState(last: LastBuild, change: FolderChange, prepared: Prepared): Promise<FolderState> {
  const { fresh = [], freshPieces, isReprint } = change;
  const isOf = (file: ManifestFile, test: (part: Part) => boolean): boolean =>
    prepared.job.parts.some((part) => part.name === file.part && test(part));
  const kept = change.kept.filter((file) => !isOf(file, isGuide));
  const files = [...kept, ...fresh];
  const pieces = memoize(() => [
    ...(last.manifest?.pieces ?? []).filter((piece) => kept.some(({ name }) => name === piece.file)),
    ...(freshPieces?.() ?? []),
  ]);
  const old = await outdatedAmong(kept, last.manifest, prepared, { isReprint });
  const passes = partsIn({ files }).map((part) => passesOf(files, part).map(({ file }) => file));
  const misaligned = passes.flatMap(([fronts, backs]) =>
    fronts && backs && sidesIn(backs) === 'backs' && !sidesLineUp(fronts, backs, { pieces: pieces() }, prepared)
      ? { fronts, backs, older: files.indexOf(fronts) < files.indexOf(backs) ? fronts : backs }
      : [],
  );
  return {
    files,
    pieces,
    outdated: new Set([...old, ...misaligned.map(({ older }) => older.name)]),
    hasOldCards: passes.flat().some((file) => old.has(file.name) && isOf(file, isCompared)),
    problems: [
      ...misaligned.map(({ fronts, backs, older }) =>
        staleWarning(last, older.name, STALE.sidesApart({ fronts: fronts.name, backs: backs.name })),
      ),
      ...[...old]
        .filter((name) => !misaligned.some(({ older }) => older.name === name))
        .map((name) => staleWarning(last, name, STALE[isReprint ? 'reprint' : 'file']({ name }))),
    ],
  };
}

/** A hash of these files' entries and pieces. It shows later whether the joined PDF still matches them. */
export function hashOfFiles(names: readonly string[], { files, pieces }: FolderState): string {
  return hashOfData(
    names.map((name) => [files.find((file) => file.name === name), pieces().filter(({ file }) => file === name)]),
  );
}

/** A warning, if the last build's joined PDF is still there and no longer agrees with the separate ones. */
export function oneFileProblems(last: LastBuild, joined: Manifest['oneFile'], state: FolderState): Problem[] {
  if (!joined || !last.has(joined.name)) return [];
  const { name, holds, hash } = joined;
  const agrees = !holds.some((each) => state.outdated.has(each)) && hash === hashOfFiles(holds, state);
  return agrees ? [] : [staleWarning(last, name, STALE.oneFile({ name }))];
}
