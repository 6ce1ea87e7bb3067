import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mix, WHITE } from '../../../../engine/core/colour.ts';
import type { Box } from '../../../../engine/core/geometry.ts';
import { Drawn } from '../../../../ui/drawn.tsx';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { drawLittleFace, typicalFace } from '../../face/little.ts';
import { FAMILY_COLOURS } from '../../print/art/style.ts';
import type { PlayEmotion } from '../../report/play-deck.ts';
import type { Family } from '../../rules/cards.ts';
import { type Face, PLAIN_FACE } from '../../rules/faces.ts';

export function tintOf(family: Family, paleness: number): string {
  return mix(FAMILY_COLOURS[family], WHITE, paleness);
}

interface PortraitProps {
  readonly emotion: PlayEmotion;
  /** A bare portrait has nothing round the face that gives the feeling or its family away. */
  readonly bare?: boolean;
  /** The part to show, for a close-up. */
  readonly box?: Box;
}

/** An emotion's photo or drawn child, as the printed cards have it. */
export function Portrait({ emotion, bare, box = FACE_BOX }: PortraitProps): VNode {
  const { face, photo, family } = emotion;
  const drawing = useMemo(() => drawPortrait({ face }, { bare }), [face, bare]);
  return (
    <svg class="art portrait" viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
      {photo ? (
        <image href={photo} {...FACE_BOX} />
      ) : (
        <>
          <circle r="47.5" fill={bare ? '#e9ecef' : tintOf(family, 0.84)} />
          <Drawn drawing={drawing} />
          <path class="ground" d="M-49 49.5H49" />
        </>
      )}
    </svg>
  );
}

/** Whether the deck describes no face for the emotion, as is usual beside a photo. */
function isPlain({ brows, lids, mouth }: Face): boolean {
  return brows === PLAIN_FACE.brows && lids === PLAIN_FACE.lids && mouth === PLAIN_FACE.mouth;
}

/** A smiley in the family's colour, inside another drawing. It is 100 across, and centred on 0,0. */
export function Smiley({ family, face }: { family: Family; face?: Face }): VNode {
  const drawing = useMemo(
    () => drawLittleFace(face && !isPlain(face) ? face : typicalFace(family), mix(FAMILY_COLOURS[family], WHITE, 0.4)),
    [family, face],
  );
  return <Drawn drawing={drawing} />;
}

/** Stands for an emotion's name, for a child who cannot read. */
export function LittleFace({ family, face }: { family: Family; face?: Face }): VNode {
  return (
    <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
      <Smiley family={family} face={face} />
    </svg>
  );
}
