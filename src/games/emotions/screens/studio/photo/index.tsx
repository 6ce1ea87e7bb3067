import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import { readImage } from '../../../../../engine/formats/image.ts';
import { IMAGE_EXTENSIONS } from '../../../../../engine/studio/contents.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { reasonOf, sizeFault } from '../../../../../ui/studio/faults.ts';
import { useDroppedFiles } from '../../../../../ui/studio/hooks.ts';
import { bytesOf, chooseFiles, hasCameraApp, takePhoto } from '../../../../../ui/user-files.ts';
import type { Photo } from '../../../deck/deck.ts';
import { photoFileFor, withoutPhoto } from '../../../edit/photos.ts';
import { useSaver } from '../deck.ts';
import { CameraDialog } from './camera.tsx';
import { CropDialog } from './crop.tsx';
import { PHOTO } from './words.ts';

/** A photo is cropped from this many pixels across, which leaves enough for print when a face is a third of it. */
const WORKING_PIXELS = 3600;
const EXTENSIONS = IMAGE_EXTENSIONS.filter((extension) => extension !== 'svg');

/** The buttons that give the emotion at `index` of emotions.yaml a photo, or take it away. */
export function PhotoPanel({ index, photo }: { index: number; photo?: Photo }): VNode {
  const { say, tell } = useStudio();
  const { source } = useDeck().deck;
  const { save } = useSaver('emotions');
  const [isFilming, setFilming] = useState(false);
  const [uncropped, setUncropped] = useState<ImageBitmap>();

  async function crop(file: SourceFile): Promise<void> {
    try {
      const { width, height, data } = await readImage(file, WORKING_PIXELS);
      setUncropped(await createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height)));
    } catch (thrown) {
      tell(reasonOf(thrown));
    }
  }

  async function cropChosen([file]: readonly File[]): Promise<void> {
    if (!file) return;
    const fault = sizeFault(file);
    if (fault) tell(fault);
    else await crop({ name: file.name, bytes: await bytesOf(file) });
  }

  function keep(jpeg: Uint8Array): void {
    const file = photoFileFor(jpeg);
    setUncropped(undefined);
    save(() => [{ set: [index, 'photo'], value: file }], undefined, { [file]: jpeg });
  }

  useDroppedFiles((files) => uncropped || isFilming || cropChosen(files));
  return (
    <section class="panel stack">
      <h2>{say(PHOTO.heading)}</h2>
      <div class="buttons">
        <Button label={PHOTO.choose} icon="open" onClick={() => chooseFiles(EXTENSIONS).then(cropChosen)} />
        <Button
          label={PHOTO.take}
          icon="camera"
          onClick={() => (hasCameraApp() ? takePhoto().then(cropChosen) : setFilming(true))}
        />
        {photo?.bitmap && <Button label={PHOTO.recrop} icon="zoomIn" onClick={() => crop(source.read(photo.file))} />}
        {photo && (
          <Button label={PHOTO.remove} icon="remove" onClick={() => save((deck) => withoutPhoto(deck, index))} />
        )}
      </div>
      <p class="hint">{say(PHOTO.about)}</p>
      {isFilming && <CameraDialog onTaken={setUncropped} onClose={() => setFilming(false)} />}
      {uncropped && <CropDialog picture={uncropped} onCropped={keep} onClose={() => setUncropped(undefined)} />}
    </section>
  );
}
