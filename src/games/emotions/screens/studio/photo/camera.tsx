import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { startCamera, stopCamera } from '../../../../../ui/camera.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { FormDialog } from '../../../../../ui/studio/controls.tsx';
import { PHOTO } from './words.ts';

/** Shows what a computer's camera sees, and takes a picture of it. The camera is on only while the dialog is open. */
export function CameraDialog({ onTaken, onClose }: { onTaken(picture: ImageBitmap): void; onClose(): void }): VNode {
  const { say } = useStudio();
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<'starting' | 'ready' | 'refused'>('starting');

  useEffect(() => {
    const started = startCamera();
    started.then(
      (stream) => video.current && Object.assign(video.current, { srcObject: stream }),
      () => setState('refused'),
    );
    return () => void started.then(stopCamera, () => undefined);
  }, []);

  async function take(): Promise<void> {
    const picture = await createImageBitmap(video.current as HTMLVideoElement);
    onClose();
    onTaken(picture);
  }

  return (
    <FormDialog title={PHOTO.take} yes={PHOTO.shoot} disabled={state !== 'ready'} onYes={take} onClose={onClose}>
      {state === 'refused' ? (
        <p class="notice error" role="alert">
          {say(PHOTO.noCamera)}
        </p>
      ) : (
        <video class="photo-frame" ref={video} autoPlay muted playsInline onLoadedData={() => setState('ready')} />
      )}
    </FormDialog>
  );
}
