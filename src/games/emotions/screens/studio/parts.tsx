import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Box, boxAround, boxOf } from '../../../../engine/core/geometry.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { fitted } from '../../../../engine/scene/draw.ts';
import { useStudio } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { Art } from '../../../../ui/studio/editing.tsx';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { FACE_EXTRAS, FACE_PARTS, type Face, PLAIN_FACE } from '../../rules/faces.ts';
import {
  BROWS_FORMS,
  EXTRAS_FORMS,
  FACE_PART_NAMES,
  GAZE_FORMS,
  HANDS_FORMS,
  LEAN_FORMS,
  LIDS_FORMS,
  LOOK_FORMS,
  MOUTH_FORMS,
  NOSE_FORMS,
} from './face-words.ts';
import { EMOTIONS_STUDIO } from './words.ts';

type Part = keyof Face;
type Form = string | number;

const PARTS = Object.keys(FACE_PART_NAMES) as Part[];
const CAPTIONS: { readonly [Each in Exclude<Part, 'tilt'>]: Record<FlatArray<Face[Each], 1>, Text> } = {
  look: LOOK_FORMS,
  brows: BROWS_FORMS,
  lids: LIDS_FORMS,
  gaze: GAZE_FORMS,
  nose: NOSE_FORMS,
  mouth: MOUTH_FORMS,
  hands: HANDS_FORMS,
  lean: LEAN_FORMS,
  extras: EXTRAS_FORMS,
};
const TILTS = [-24, -16, -8, 0, 8, 16, 24];
const THUMBNAIL = { width: 30, height: 30 };
/** The thumbnails of these parts show the head close up, with no hand or tear in the way. */
const FEATURES: readonly Part[] = ['brows', 'lids', 'gaze', 'nose', 'mouth'];
const HEAD: Box = boxAround([0, -3], 68);

function formsOf(part: Part, face: Face): readonly Form[] {
  if (part === 'tilt') return [...new Set([...TILTS, face.tilt])].sort((a, b) => a - b);
  return part === 'extras' ? FACE_EXTRAS : FACE_PARTS[part];
}

function captionOf(part: Part, form: Form): Text {
  return part === 'tilt' ? EMOTIONS_STUDIO.degrees({ count: form }) : Reflect.get(CAPTIONS[part], form);
}

/** The face as it would be with this form. */
function Thumbnail({ face, part, form }: { face: Face; part: Part; form: Form }): VNode {
  const isCloseUp = FEATURES.includes(part);
  const { hands, lean, tilt, extras, lids } = PLAIN_FACE;
  const previewFace: Face = {
    ...face,
    ...(isCloseUp && { hands, lean, tilt, extras }),
    ...(part === 'gaze' && { lids }),
    [part]: part === 'extras' ? [form] : form,
  };
  const draw = () => ({
    ...THUMBNAIL,
    content: fitted(isCloseUp ? HEAD : FACE_BOX, boxOf(THUMBNAIL), drawPortrait({ face: previewFace })),
  });
  return <Art draw={draw} inputs={[JSON.stringify(previewFace)]} />;
}

/** The face editor. It shows one part at a time, with a picture of each of its forms. */
export function FaceParts({ face, onPick }: { face: Face; onPick(part: Part, form: Face[Part]): void }): VNode {
  const { say } = useStudio();
  const [part, setPart] = useState<Part>('mouth');
  const has = (form: Form): boolean => [face[part]].flat().includes(form as never);
  const pick = (form: Form): void =>
    onPick(
      part,
      part === 'extras' ? FACE_EXTRAS.filter((each) => has(each) !== (each === form)) : (form as Face[Part]),
    );
  return (
    <section class="face-parts panel stack">
      <h2>{say(EMOTIONS_STUDIO.face)}</h2>
      <div class="buttons">
        {PARTS.map((each) => (
          <Button key={each} label={FACE_PART_NAMES[each]} pressed={each === part} onClick={() => setPart(each)} />
        ))}
      </div>
      <fieldset class="pictured">
        <legend class="unseen">{say(FACE_PART_NAMES[part])}</legend>
        {formsOf(part, face).map((form) => (
          <label key={`${part} ${form}`}>
            <input
              type={part === 'extras' ? 'checkbox' : 'radio'}
              name="form"
              checked={has(form)}
              onChange={() => pick(form)}
            />
            <Thumbnail face={face} part={part} form={form} />
            {say(captionOf(part, form))}
          </label>
        ))}
      </fieldset>
    </section>
  );
}
