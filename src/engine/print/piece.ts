import type { Box, Point, Size } from '../core/geometry.ts';
import type { Problem } from '../core/problem.ts';
import type { Text } from '../language/language.ts';
import type { Drawing, Frame } from '../scene/frame.ts';

/**
 * In mm. A print shop's cut may be off by this much, an eighth of an inch, so nothing important lies closer to the
 * edge.
 */
export const SHOP_SAFE = 3.175;

/** A game's own word for a sort of piece. Manifests and exports pass it on. */
export type PieceKind = string;

export type Answers = Readonly<Record<string, unknown>>;

export const SIDE_NAMES = ['front', 'back'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

export interface Side {
  /** In mm from the piece's top left corner. Backgrounds reach `bleed` past its edges. */
  draw(bleed: number): Drawing;
  /** Plain data that decides the drawing. It is hashed for the manifest, in place of the slower drawing itself. */
  key?(): unknown;
  /**
   * The key that the first release used, if it differs, so that a deck can still be compared with that release's
   * manifests.
   */
  firstKey?(): unknown;
}

/** A line through these points. A closed one returns to the first. */
export interface Trace {
  readonly points: readonly Point[];
  readonly closed?: boolean;
}

/**
 * The paths for a cutting machine. Holes come before the outline round them, because cutting the outline sets the piece
 * loose.
 */
export interface CutPaths {
  readonly cuts: readonly Trace[];
  readonly scores: readonly Trace[];
}

/** Something to cut out. Its size is that of its trim box. */
export interface Piece extends Size {
  readonly id: string;
  readonly kind: PieceKind;
  /** As it is printed on the piece, for `diff` to say that it was renamed. */
  readonly name?: string;
  readonly front: Side;
  readonly back?: Side;
  /** Plain data for the manifest: what the card's back says. */
  readonly answers?: Answers;
  /** The cuts and scores, in mm from the piece's top left corner. A plain rectangle leaves this out. */
  paths?(): CutPaths;
}

export interface Card extends Piece {
  readonly back: Side;
}

/** A trim box on a page, and how far the piece in it is turned clockwise. */
export interface Slot extends Box {
  readonly rotate: number;
}

export interface Placement extends Slot {
  readonly piece: Piece;
  readonly side: SideName;
  /** For a piece that is tiled: the part of the piece that this slot shows. */
  readonly tile?: Box;
}

export interface Page {
  readonly placements: readonly Placement[];
  draw(): Frame;
}

/** A page to read. It is drawn only when it is asked for, so a long document is never in memory at once. */
export interface DocumentPage extends Size {
  draw(): Drawing;
  /** Plain data that decides the drawing. It is hashed for the manifest, so that the page is not drawn twice. */
  key?(): unknown;
}

/** One-sided pieces that carry their own cut and fold lines. */
export interface Nets {
  readonly form: 'nets';
  pieces(): readonly Piece[];
  /** Draws the assembly instructions. They fill the last page, and do not count as a piece. */
  instructions?(area: Box): Drawing;
  /**
   * Whether `diff` compares these nets, as it does cards. A box leaves this out: it shows some cards, but is not worth
   * rebuilding when they change.
   */
  readonly compared?: boolean;
  /** Warnings, for when the pieces are printed. */
  readonly problems?: readonly Problem[];
}

/** One PDF. Its contents are made only when asked for. */
export type Part = {
  /** The PDF's name. */
  readonly name: string;
  readonly title: Text;
  /**
   * The kind of piece whose ids are only running numbers. `diff` matches such pieces by their fronts, so that adding
   * one does not change the others.
   */
  readonly numbered?: PieceKind;
  /** It is built only when `--parts` names it, and then from the cards that the other flags choose. */
  readonly optional?: boolean;
  /** Set for an optional part that this deck asks for, so that a build of the whole game has it too. */
  readonly requested?: boolean;
  /** Set for a usual part that so few cards do not need. It is built only when `--parts` names it. */
  readonly unneeded?: boolean;
  /** Set for a document that speaks of other parts. `without` gives the version for a print that lacks some of them. */
  readonly mentions?: { readonly parts: readonly string[]; without(absent: readonly string[]): Part };
  /** Set for a document that is read like a book. It is printed on both sides when the cards are. */
  readonly twoSided?: boolean;
} & (
  | { readonly form: 'cards'; pieces(): readonly Card[] }
  | Nets
  /** Pages to read, on plain paper. */
  | { readonly form: 'document'; pages(): readonly DocumentPage[] }
);

/** The name of the optional part that is a small game in itself, for trying the game out. */
export const TASTER_PART = 'taster';

/** Whether a build of the whole game has this part. */
export function isUsual({ optional, requested, unneeded }: Part): boolean {
  return optional ? Boolean(requested) : !unneeded;
}

export function piecesOf(part: Part): readonly Piece[] {
  return part.form === 'document' ? [] : part.pieces();
}

/** What is cut out of one sheet, seen from the side that has the marks. */
export interface CutSheet {
  readonly placements: readonly Placement[];
  /** Where the fold layout folds it. */
  readonly fold?: readonly [Point, Point];
}

/** A part, laid out on paper. */
export interface Imposed {
  readonly pages: readonly Page[];
  readonly sheets: number;
  /**
   * The sheets to cut, from sheet 1 on, whatever order they are printed in. Sheets of instructions are numbered after
   * these.
   */
  readonly toCut?: readonly CutSheet[];
  readonly flip?: 'long' | 'short';
  readonly problems: readonly Problem[];
}
