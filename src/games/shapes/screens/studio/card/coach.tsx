import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../../engine/core/strings.ts';
import { stemOf } from '../../../../../engine/deck/source.ts';
import { PREVIEW_WORDS } from '../../../../../engine/preview/words.ts';
import { Icon } from '../../../../../ui/icon.tsx';
import { useCardDownload } from '../../../../../ui/studio/card-download.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import type { Coaching } from '../../../edit/editor/coach.ts';
import { isScenery } from '../../../edit/scenery/index.ts';
import { DIFFICULTY_NAMES } from '../../../rules/words.ts';
import type { CardEditor } from './editor.ts';
import { CombinationIcon } from './figures.tsx';
import { Mends } from './mends.tsx';
import { SceneryChoice } from './scenery.tsx';
import { CARD_SCENERY, CARD_SCREEN } from './words.ts';

/** Whether the card is playable, scenery that would make it so, and one next step to take by hand. */
export function Coach({ editor, coaching }: { editor: CardEditor; coaching: Coaching }): VNode {
  const { say } = useStudio();
  const { open } = useDeck();
  const [choosing, setChoosing] = useState(false);
  const { playable, difficulty, finished, message, hint = '', add, remedy, mendable, wantsScenery } = coaching;
  const { card, settings } = editor;
  const showsScenery = wantsScenery || (playable && card.shapes.some(isScenery));
  const lead = playable ? !finished && CARD_SCREEN.optional : wantsScenery && CARD_SCENERY.byHand;
  return (
    <section class={`card-coach panel ${playable ? 'playable' : ''}`} aria-label={say(CARD_SCREEN.coach)}>
      <h2 aria-live="polite">
        <Icon name={playable ? 'tick' : 'pencil'} />
        {say(playable ? CARD_SCREEN.playable : PREVIEW_WORDS.unfinished)}
        {difficulty && <small>{say(DIFFICULTY_NAMES[difficulty])}</small>}
      </h2>
      {playable && (
        <div class="buttons">
          <PrintButton id={stemOf(editor.file)} />
          <Button label={CARD_SCREEN.done} onClick={() => open()} />
        </div>
      )}
      {showsScenery && <SceneryChoice key="scenery" card={card} palette={settings.palette} onStep={editor.save} />}
      <p role="status" class={lead ? 'optional' : undefined}>
        {lead && <i>{say(lead)} </i>}
        {capitalised(say(message))}{' '}
        <b>
          {capitalised(say(hint))} {add && <CombinationIcon combination={add} palette={settings.palette} />}
        </b>
      </p>
      <div class="buttons">
        {remedy && <Button label={remedy.label} onClick={() => editor.save(remedy.step)} />}
        {mendable && <Button label={CARD_SCREEN.mend} icon="wand" onClick={() => setChoosing(true)} />}
      </div>
      {choosing && <Mends editor={editor} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function PrintButton({ id }: { id: string }): VNode {
  const { isBusy, start } = useCardDownload(id);
  return (
    <button type="button" class="button main" aria-disabled={isBusy} onClick={start}>
      <Icon name="print" />
      {useStudio().say(CARD_SCREEN.print)}
    </button>
  );
}
