import { groupBy } from '../core/list.ts';
import type { Problem } from '../core/problem.ts';
import { withDeckFolder } from '../deck/load.ts';
import type { Deck, Game } from '../game.ts';
import { printsSide } from '../print/options.ts';
import { type Part, type Piece, type PieceKind, piecesOf, SIDE_NAMES, type SideName } from '../print/piece.ts';
import { type JobForFlags, jobCacheFor, problemsFor } from './editions.ts';
import { findByHash } from './hashes.ts';
import type { Manifest, ManifestPiece } from './manifest.ts';
import { type Pass, partsIn, passesOf } from './passes.ts';
import { flagsOf } from './recorded.ts';

/** How a piece differs from when it was last printed. */
export interface Change {
  readonly id: string;
  readonly kind: PieceKind;
  readonly part: string;
  readonly status: 'added' | 'changed' | 'removed';
  /** Set for a piece that is `removed` only because of its errors, and is still in the deck. */
  readonly skipped?: true;
  readonly front: boolean;
  readonly back: boolean;
  /** The name that is printed on it, if that has changed. */
  readonly name?: { readonly from: string; readonly to: string };
  /** The answers that have changed, under the game's own names for them. */
  readonly answers: Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;
}

/** One side of a part: the pieces that were printed, and the part as it is today, in the same language and ink. */
interface Comparison {
  readonly side: SideName;
  readonly printed: readonly ManifestPiece[];
  readonly part: Part;
}

/** Whether `diff` and `--changed` compare this part with the last build. */
export function isCompared(part: Part): boolean {
  return part.form === 'cards' || (part.form === 'nets' && Boolean(part.compared));
}

/** How a part differs from what these passes printed. */
export async function changesSincePasses(
  passes: readonly Pass[],
  { pieces }: Pick<Manifest, 'pieces'>,
  deck: Deck,
  editions: JobForFlags,
): Promise<Change[]> {
  const { game } = deck.settings;
  const comparisons: Comparison[] = [];
  const skipped = new Set<string>();
  for (const { file, sides } of passes) {
    const job = await editions(flagsOf(file, deck.settings));
    const part = job.parts.find(({ name }) => name === file.part);
    const printed = pieces.filter((piece) => piece.file === file.name);
    for (const id of job.skipped) skipped.add(id);
    for (const side of SIDE_NAMES)
      if (part && printsSide(sides, side) && (side === 'front' || part.form === 'cards'))
        comparisons.push({ side, printed, part });
  }
  return changesIn(comparisons, game).map((change) =>
    change.status === 'removed' && skipped.has(change.id) ? { ...change, skipped: true } : change,
  );
}

/** Compares a deck with a build, or with some of its parts. Each is drawn as it was then, in the same language and ink. */
export async function changesSince(
  deck: Deck,
  manifest: Manifest,
  editions: JobForFlags = jobCacheFor(deck),
  parts: readonly string[] = partsIn(manifest),
): Promise<{ changes: Change[]; problems: readonly Problem[] }> {
  const changes: Change[] = [];
  let { problems } = deck;
  for (const name of parts) {
    const passes = passesOf(manifest.files, name);
    if (!passes[0]) continue;
    const job = await editions(flagsOf(passes[0].file, deck.settings));
    if (job.parts.some((part) => part.name === name && isCompared(part)))
      changes.push(...(await changesSincePasses(passes, manifest, deck, editions)));
    problems = problemsFor(job, parts);
  }
  return { changes, problems: withDeckFolder(problems, deck.source) };
}

/** How one part has changed, from a comparison of each side that was printed. */
export function changesIn(sides: readonly Comparison[], game: Game): Change[] {
  const matched = sides.map(matchUp);
  const changeOf = ({ id, kind }: Piece | ManifestPiece, status: Change['status']): Change => ({
    id,
    kind,
    part: sides[0]?.part.name ?? '',
    status,
    front: true,
    back: true,
    answers: {},
  });
  const byPiece = groupBy(
    matched.flatMap(({ pairs }) => pairs),
    ({ piece }) => `${piece.kind} ${piece.id}`,
  );
  const altered = [...byPiece.values()].flatMap((pairs): Change | [] => {
    const { piece, old: newest } = pairs.at(-1) as Pair;
    if (pairs.every(({ old }) => !old)) return changeOf(piece, 'added');
    const differs = (name: SideName): boolean =>
      pairs.some(
        (pair) => pair.side === name && !findByHash(pair.piece, name, (hash) => hash === pair.old?.hash[name]),
      );
    const [front, back] = [differs('front'), differs('back')];
    if (!front && !back) return [];
    const [from, to] = [newest?.name, piece.name];
    return {
      ...changeOf(piece, 'changed'),
      front,
      back,
      ...(typeof from === 'string' && to !== undefined && from !== to && { name: { from, to } }),
      answers: changedAnswers(newest?.answers, piece.answers, game),
    };
  });
  const gone = new Map(matched.flatMap(({ left }) => [...left]));
  return [...altered, ...[...gone.values()].map((piece) => changeOf(piece, 'removed'))];
}

interface Pair {
  readonly side: SideName;
  readonly piece: Piece;
  readonly old?: ManifestPiece;
}

/** Pairs each current piece with its printed version, and returns the printed pieces that are left over too. */
function matchUp({ side, printed, part }: Comparison): { pairs: Pair[]; left: Map<string, ManifestPiece> } {
  const keyOf = ({ id, kind, hash }: ManifestPiece): string => `${kind} ${kind === part.numbered ? hash.front : id}`;
  const known = new Map(printed.map((piece) => [keyOf(piece), piece]));
  const left = new Map(known);
  const pairs = piecesOf(part).map((piece) => {
    const find = (name?: string) => known.get(`${piece.kind} ${name}`);
    const old = piece.kind === part.numbered ? findByHash(piece, 'front', find) : find(piece.id);
    if (old) left.delete(keyOf(old));
    return { side, piece, old };
  });
  return { pairs, left };
}

function changedAnswers(before: Piece['answers'], after: Piece['answers'], { answers }: Game): Change['answers'] {
  if (!before || !after || !answers) return {};
  const { onBack } = answers;
  const old = onBack(before);
  return Object.fromEntries(
    Object.entries(onBack(after)).flatMap(([key, to]) => (old[key] === to ? [] : [[key, { from: old[key], to }]])),
  );
}
