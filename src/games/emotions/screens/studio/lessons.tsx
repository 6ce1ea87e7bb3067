import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { boxOf } from '../../../../engine/core/geometry.ts';
import { capitalised } from '../../../../engine/core/strings.ts';
import { findNamed } from '../../../../engine/language/named.ts';
import { fitted } from '../../../../engine/scene/draw.ts';
import { type PrintActionsProps, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, FormDialog } from '../../../../ui/studio/controls.tsx';
import { Art } from '../../../../ui/studio/editing.tsx';
import { Tick } from '../../../../ui/studio/fields.tsx';
import type { Emotion } from '../../deck/deck.ts';
import { withPhotos } from '../../deck/photos.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { FLASH_CARD } from '../../print/flash-cards/words.ts';
import { EMOTION_WORKSHEETS } from '../../print/worksheets/words.ts';
import { emotionsIn } from './deck.ts';
import { LESSONS } from './words.ts';

const PART_TITLES = { 'flash-cards': FLASH_CARD.part, worksheets: EMOTION_WORKSHEETS.part };
const PARTS = Object.keys(PART_TITLES);
const THUMBNAIL = { width: 30, height: 30 };

/** The Print screen's button for printing flash cards or worksheets alone, of some emotions or of all. */
export function ChooseLessons(props: PrintActionsProps): VNode {
  const { deck } = useDeck();
  const [isOpen, setOpen] = useState(false);
  const [emotions, setEmotions] = useState<readonly Emotion[]>();
  useEffect(() => {
    if (isOpen) void withPhotos(emotionsIn(deck)).then((read) => setEmotions(read.emotions));
  }, [isOpen, deck]);
  return (
    <>
      <Button label={LESSONS.title} icon="smile" onClick={() => setOpen(true)} />
      {isOpen && emotions && <LessonsDialog {...props} emotions={emotions} onClose={() => setOpen(false)} />}
    </>
  );
}

interface DialogProps extends PrintActionsProps {
  readonly emotions: readonly Emotion[];
  onClose(): void;
}

function LessonsDialog({ emotions, flags, onChoose, onClose }: DialogProps): VNode {
  const { say } = useStudio();
  const { lang, settings } = useDeck().deck;
  const all = emotions.map(({ id }) => id);
  const partsBefore = PARTS.filter((part) => flags.parts?.includes(part));
  const [parts, setParts] = useState(partsBefore.length > 0 ? partsBefore : PARTS);
  const before = flags.only?.flatMap((typed) => findNamed(emotions, typed, settings.languages)) ?? emotions;
  const [ids, setIds] = useState(all.filter((id) => before.some((each) => each.id === id)));
  const choose = (): void => {
    onClose();
    onChoose({ parts, only: ids.length < all.length ? ids : undefined });
  };
  return (
    <FormDialog
      title={LESSONS.title}
      yes={LESSONS.choose({ count: ids.length })}
      disabled={parts.length === 0 || ids.length === 0}
      onYes={choose}
      onClose={onClose}
    >
      <div class="lesson-parts">
        {Object.entries(PART_TITLES).map(([part, title]) => (
          <Tick
            key={part}
            label={capitalised(say(title))}
            checked={parts.includes(part)}
            onChange={() => setParts(toggled(parts, part, PARTS))}
          />
        ))}
        <Tick label={LESSONS.all} checked={ids.length === all.length} onChange={(on) => setIds(on ? all : [])} />
      </div>
      <fieldset class="pictured lesson-faces">
        <legend class="unseen">{say(LESSONS.emotions)}</legend>
        {emotions.map((emotion) => (
          <label key={emotion.id}>
            <input
              type="checkbox"
              checked={ids.includes(emotion.id)}
              onChange={() => setIds(toggled(ids, emotion.id, all))}
            />
            <Art
              draw={() => ({ ...THUMBNAIL, content: fitted(FACE_BOX, boxOf(THUMBNAIL), drawPortrait(emotion)) })}
              inputs={[emotion]}
            />
            {lang.say(emotion.name)}
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}

/** The chosen values, with `value` added or taken out, in the order of `all`. */
function toggled(chosen: readonly string[], value: string, all: readonly string[]): string[] {
  return all.filter((each) => chosen.includes(each) !== (each === value));
}
