/** The parts that a face is composed from, and the forms that each can take. The first is the default. */
export const FACE_PARTS = {
  brows: ['relaxed'],
  lids: ['open'],
  gaze: ['ahead'],
  nose: ['plain'],
  mouth: ['level'],
  hands: ['none'],
} as const;

export const FACE_EXTRAS = ['tears', 'blush'] as const;

type Parts = typeof FACE_PARTS;

export type Face = { readonly [Part in keyof Parts]: Parts[Part][number] } & {
  /** Degrees clockwise. */
  readonly tilt: number;
  readonly extras: readonly (typeof FACE_EXTRAS)[number][];
};
