import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { JPEG_QUALITY } from '../../../../../engine/assets.ts';
import { clamp, type Point } from '../../../../../engine/core/geometry.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { FormDialog } from '../../../../../ui/studio/controls.tsx';
import { PHOTO_PIXELS } from '../../../deck/photos.ts';
import { PHOTO } from './words.ts';

/** The square that is kept, in the picture's pixels. */
interface Crop {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

const MOST_ZOOM = 5;
/** How far each arrow key moves the picture, as a share of the frame. */
const KEY_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

interface Props {
  readonly picture: ImageBitmap;
  /** The JPEG is made from the pixels alone, so it has none of the original's metadata. */
  onCropped(jpeg: Uint8Array): void;
  onClose(): void;
}

/** A square frame, behind which the user drags and zooms a picture. What the frame shows is what is stored. */
export function CropDialog({ picture, onCropped, onClose }: Props): VNode {
  const { say } = useStudio();
  const { width, height } = picture;
  const whole = Math.min(width, height);
  const [crop, setCrop] = useState<Crop>({ x: (width - whole) / 2, y: (height - whole) / 2, side: whole });
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<{ readonly pointer: number; readonly at: Point } | undefined>(undefined);
  const pixels = Math.min(PHOTO_PIXELS.large, Math.round(crop.side));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    // A JPEG has no transparency, so a clear background becomes white, like the paper.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, pixels, pixels);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, crop.x, crop.y, crop.side, crop.side, 0, 0, pixels, pixels);
  }, [picture, crop]);

  const inside = ({ x, y, side }: Crop): Crop => ({
    x: clamp(x, 0, width - side),
    y: clamp(y, 0, height - side),
    side,
  });
  const moveBy = ([right, down]: Point): void =>
    setCrop(({ x, y, side }) => inside({ x: x - right * side, y: y - down * side, side }));
  const zoomTo = (zoom: number): void =>
    setCrop(({ x, y, side }) => {
      const inset = (side - whole / zoom) / 2;
      return inside({ x: x + inset, y: y + inset, side: whole / zoom });
    });

  function startDragging({ pointerId, clientX, clientY }: PointerEvent): void {
    canvas.current?.setPointerCapture(pointerId);
    drag.current = { pointer: pointerId, at: [clientX, clientY] };
  }

  function onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (drag.current?.pointer !== pointerId) return;
    const [x, y] = drag.current.at;
    const frame = (canvas.current as HTMLCanvasElement).clientWidth;
    moveBy([(clientX - x) / frame, (clientY - y) / frame]);
    drag.current = { pointer: pointerId, at: [clientX, clientY] };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    moveBy(step);
  }

  const store = (): void =>
    canvas.current?.toBlob(
      async (jpeg) => onCropped(new Uint8Array(await (jpeg as Blob).arrayBuffer())),
      'image/jpeg',
      JPEG_QUALITY / 100,
    );

  return (
    <FormDialog title={PHOTO.crop} yes={PHOTO.use} onYes={store} onClose={onClose}>
      <canvas
        class="photo-frame"
        ref={canvas}
        width={pixels}
        height={pixels}
        tabIndex={0}
        aria-label={say(PHOTO.drag)}
        onPointerDown={startDragging}
        onPointerMove={onPointerMove}
        onLostPointerCapture={() => (drag.current = undefined)}
        onKeyDown={onKeyDown}
      />
      <p class="hint">{say(PHOTO.drag)}</p>
      <label class="photo-zoom">
        {say(PHOTO.zoom)}
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={whole / crop.side}
          onInput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
        />
      </label>
    </FormDialog>
  );
}
