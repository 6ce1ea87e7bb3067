import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Box, boxAround, boxOf } from '../../../../engine/core/geometry.ts';
import { ENGLISH } from '../../../../engine/language/language.ts';
import { fitted } from '../../../../engine/scene/draw.ts';
import { useStudio } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { Art } from '../../../../ui/studio/editing.tsx';
import { drawFace, FACE_BOX } from '../../face/index.ts';
import { FACE_EXTRAS, FACE_PARTS, type Face, PLAIN_FACE } from '../../rules/faces.ts';
import { EMOTIONS_STUDIO, FACE_PART_NAMES } from './words.ts';

type Part = keyof Face;
type Form = string | number;

const PARTS = Object.keys(FACE_PART_NAMES) as Part[];
const TILTS = [-24, -16, -8, 0, 8, 16, 24];
const THUMBNAIL = { width: 30, height: 30 };
/** These are shown close up, with no hand or tear in the way. */
const FEATURES: readonly Part[] = ['brows', 'lids', 'gaze', 'nose', 'mouth'];
const HEAD: Box = boxAround([0, -3], 68);

function formsOf(part: Part, face: Face): readonly Form[] {
  if (part === 'tilt') return [...new Set([...TILTS, face.tilt])].sort((a, b) => a - b);
  return part === 'extras' ? FACE_EXTRAS : FACE_PARTS[part];
}

/** The face as it would be with this form. */
function Thumbnail({ face, part, form }: { face: Face; part: Part; form: Form }): VNode {
  const isClose = FEATURES.includes(part);
  const { hands, lean, tilt, extras, lids } = PLAIN_FACE;
  const shown: Face = {
    ...face,
    ...(isClose && { hands, lean, tilt, extras }),
    ...(part === 'gaze' && { lids }),
    [part]: part === 'extras' ? [form] : form,
  };
  const draw = () => ({ ...THUMBNAIL, content: fitted(isClose ? HEAD : FACE_BOX, boxOf(THUMBNAIL), drawFace(shown)) });
  return <Art draw={draw} inputs={[JSON.stringify(shown)]} />;
}

/** One part at a time, with a picture of each of its forms. */
export function FaceParts({ face, onPick }: { face: Face; onPick(part: Part, form: Face[Part]): void }): VNode {
  const { say, lang } = useStudio();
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
            {typeof form === 'number' ? (
              say(EMOTIONS_STUDIO.degrees({ count: form }))
            ) : (
              // A form's only name is its word in the file, so in other languages the picture speaks alone.
              <span lang={ENGLISH.code} class={lang.code === ENGLISH.code ? undefined : 'unseen'}>
                {form.replaceAll('-', ' ')}
              </span>
            )}
          </label>
        ))}
      </fieldset>
    </section>
  );
}
