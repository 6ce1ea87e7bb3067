import { groupBy } from '../core/list.ts';
import type { Game } from '../game.ts';
import type { Part, Piece, PieceKind } from '../print/piece.ts';
import { hashesOf, type Manifest, type ManifestPiece } from './manifest.ts';

type SideName = 'front' | 'back';

/** How a piece differs from when it was last printed. */
export interface Change {
  readonly id: string;
  readonly kind: PieceKind;
  readonly part: string;
  readonly status: 'added' | 'changed' | 'removed';
  readonly front: boolean;
  readonly back: boolean;
  /** The name that is printed on it, if that has changed. */
  readonly name?: { readonly from: string; readonly to: string };
  /** By the game's own keys. */
  readonly answers: Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;
}

const SIDES: readonly SideName[] = ['front', 'back'];

export function comparablePieces(part: Part): readonly Piece[] {
  if (part.form === 'document') return [];
  return part.form === 'cards' || part.compared ? part.pieces() : [];
}

/** Compares each side with the newest file that holds that side of the part. A side that none holds is not compared. */
export function changesIn(part: Part, manifest: Manifest | undefined, game: Game): Change[] {
  const keyOf = ({ id, kind, hash }: Pick<ManifestPiece, 'id' | 'kind' | 'hash'>): string =>
    `${kind} ${kind === part.numbered ? hash.front : id}`;
  const byFile = groupBy(manifest?.pieces ?? [], ({ file }) => file);
  const builds = (manifest?.files ?? [])
    .filter((file) => file.part === part.name)
    .map(({ name }) => byFile.get(name) ?? []);
  const printed = SIDES.flatMap((side) => {
    const pieces = builds.findLast((each) => each.some((piece) => piece[side]));
    return pieces ? { side, pieces: new Map(pieces.map((piece) => [keyOf(piece), piece])) } : [];
  });
  const current = comparablePieces(part).map((piece) => ({ ...piece, hash: hashesOf(piece) }));
  const whole = (piece: Pick<Piece, 'id' | 'kind'>, status: Change['status']): Change => ({
    id: piece.id,
    kind: piece.kind,
    part: part.name,
    status,
    front: true,
    back: true,
    answers: {},
  });

  const altered = current.flatMap((piece): Change | [] => {
    const before = printed.map(({ side, pieces }) => ({ side, old: pieces.get(keyOf(piece)) }));
    if (before.every(({ old }) => !old)) return whole(piece, 'added');
    const differs = (name: SideName): boolean =>
      before.some(({ side, old }) => side === name && old?.hash[side] !== piece.hash[side]);
    const [from, to] = [before.at(-1)?.old?.name, piece.name];
    const change = {
      ...whole(piece, 'changed'),
      front: differs('front'),
      back: differs('back'),
      ...(typeof from === 'string' && to !== undefined && from !== to && { name: { from, to } }),
      answers: changedAnswers(before.at(-1)?.old?.answers, piece.answers, game),
    };
    return change.front || change.back ? change : [];
  });
  const kept = new Set(current.map(keyOf));
  const gone = new Map(printed.flatMap(({ pieces }) => [...pieces].filter(([key]) => !kept.has(key))));
  const isCompared = part.form === 'cards' || current.length > 0;
  return [...altered, ...(isCompared ? [...gone.values()].map((piece) => whole(piece, 'removed')) : [])];
}

function changedAnswers(before: Piece['answers'], after: Piece['answers'], { answers }: Game): Change['answers'] {
  if (!before || !after || !answers) return {};
  const { onBack } = answers;
  const old = onBack(before);
  return Object.fromEntries(
    Object.entries(onBack(after)).flatMap(([key, to]) => (old[key] === to ? [] : [[key, { from: old[key], to }]])),
  );
}
