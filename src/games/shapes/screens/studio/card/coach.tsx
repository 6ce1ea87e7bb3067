import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised } from '../../../../../engine/core/strings.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button, Dialog, Icon } from '../../../../../ui/studio/controls.tsx';
import { ICONS } from '../../../../../ui/studio/icons.ts';
import { linkTo, useRoute } from '../../../../../ui/studio/state/route.ts';
import { STUDIO } from '../../../../../ui/studio/words.ts';
import { mended } from '../../../edit/actions.ts';
import type { Coaching } from '../../../edit/coach.ts';
import { type Mend, mendsOf } from '../../../mend/mends.ts';
import { SearchTooLong } from '../../../mend/recolour.ts';
import type { Picture } from '../../../picture/picture.ts';
import type { CardEditor } from './editor.ts';
import { Outlines, StillPicture } from './figures.tsx';
import { CARD_ICONS } from './icons.ts';
import { CARD_SCREEN } from './words.ts';

/** Whether the card is playable, and one next step. */
export function Coach({ editor, coaching }: { editor: CardEditor; coaching: Coaching }): VNode {
  const { say } = useStudio();
  const [choosing, setChoosing] = useState(false);
  const { playable, message, hint = '', remedy, mendable, add, shapes } = coaching;
  const { deck } = useRoute();
  return (
    <section class={`card-coach panel ${playable ? 'playable' : ''}`} aria-label={say(CARD_SCREEN.coach)}>
      <div role="status">
        <h2>
          <Icon path={playable ? ICONS.tick : ICONS.pencil} />
          {say(playable ? CARD_SCREEN.playable : CARD_SCREEN.unplayable)}
        </h2>
        <p>
          {capitalised(say(message))} <b>{capitalised(say(hint))}</b>
        </p>
      </div>
      {remedy && <Button label={remedy.label} onClick={() => editor.save(remedy.step)} />}
      {mendable && <Button label={CARD_SCREEN.mend} icon={CARD_ICONS.wand} onClick={() => setChoosing(true)} />}
      {playable && !add && !shapes && (
        <a class="button main" href={linkTo({ deck, screen: 'print' })}>
          <Icon path={ICONS.print} />
          {say(STUDIO.print)}
        </a>
      )}
      {choosing && <Mends editor={editor} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function mendsIfAny(picture: Picture): Mend[] {
  try {
    return mendsOf(picture);
  } catch (thrown) {
    if (thrown instanceof SearchTooLong) return [];
    throw thrown;
  }
}

function Mends({ editor, onClose }: { editor: CardEditor; onClose(): void }): VNode {
  const { say } = useStudio();
  const { scene, settings } = editor;
  const mends = useMemo(() => mendsIfAny(scene.picture), [scene]);
  const choice = (mend: Mend, key: number): VNode => {
    const { picture, recolour, remove, add, fair } = mend;
    const changed = picture.flatMap(({ origin }, index) =>
      recolour.has(origin) || index >= picture.length - add.length ? index : [],
    );
    const gone = scene.picture.flatMap(({ origin }, index) => (remove.includes(origin) ? index : []));
    const deeds = [
      [CARD_SCREEN.recolours, changed.length - add.length],
      [CARD_SCREEN.adds, add.length],
      [CARD_SCREEN.removes, gone.length],
    ] as const;
    const choose = (): void => {
      editor.save(mended(scene, mend));
      onClose();
    };
    return (
      <button key={key} type="button" class="button" onClick={choose}>
        <StillPicture picture={picture} palette={settings.palette} marked={changed}>
          <Outlines picture={scene.picture} shapes={gone} look="lit twins" />
        </StillPicture>
        {deeds.flatMap(([words, count]) => (count > 0 ? say(words({ count })) : [])).join(' ')}
        {fair && <small>{say(CARD_SCREEN.fair)}</small>}
      </button>
    );
  };
  return (
    <Dialog title={CARD_SCREEN.chooseMend} onClose={onClose}>
      <p>{say(mends.length > 0 ? CARD_SCREEN.mendsMarked : CARD_SCREEN.noMend)}</p>
      <div class="card-mends">{mends.map(choice)}</div>
      <div class="buttons">
        <Button label={CARD_SCREEN.close} onClick={onClose} />
      </div>
    </Dialog>
  );
}
