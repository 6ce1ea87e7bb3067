import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../../engine/core/strings.ts';
import { Icon } from '../../../../../ui/icon.tsx';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { linkTo, useRoute } from '../../../../../ui/studio/state/route.ts';
import { STUDIO } from '../../../../../ui/studio/words.ts';
import { type Coaching, FEWEST_SHAPES } from '../../../edit/editor/coach.ts';
import type { CardEditor } from './editor.ts';
import { CombinationIcon } from './figures.tsx';
import { Mends } from './mends.tsx';
import { CARD_SCREEN } from './words.ts';

/** Whether the card is playable, and one next step. */
export function Coach({ editor, coaching }: { editor: CardEditor; coaching: Coaching }): VNode {
  const { say } = useStudio();
  const { open } = useDeck();
  const { deck } = useRoute();
  const [choosing, setChoosing] = useState(false);
  const { playable, finished, message, hint = '', add, remedy, mendable } = coaching;
  const count = editor.scene.picture.length;
  const isOptional = playable && !finished;
  return (
    <section class={`card-coach panel ${playable ? 'playable' : ''}`} aria-label={say(CARD_SCREEN.coach)}>
      <div role="status">
        <h2>
          <Icon name={playable ? 'tick' : 'pencil'} />
          {say(playable ? CARD_SCREEN.playable : CARD_SCREEN.unplayable)}
          {count < FEWEST_SHAPES && <small>{say(CARD_SCREEN.progress({ count, least: FEWEST_SHAPES }))}</small>}
        </h2>
        <p class={isOptional ? 'optional' : undefined}>
          {isOptional && <i>{say(CARD_SCREEN.optional)} </i>}
          {capitalised(say(message))}{' '}
          <b>
            {capitalised(say(hint))} {add && <CombinationIcon combination={add} palette={editor.settings.palette} />}
          </b>
        </p>
      </div>
      <div class="buttons">
        {remedy && <Button label={remedy.label} onClick={() => editor.save(remedy.step)} />}
        {mendable && <Button label={CARD_SCREEN.mend} icon="wand" onClick={() => setChoosing(true)} />}
        {playable && <Button label={CARD_SCREEN.done} look="main" onClick={() => open()} />}
        {playable && (
          <a class="button" href={linkTo({ deck, screen: 'print' })}>
            <Icon name="print" />
            {say(STUDIO.print)}
          </a>
        )}
      </div>
      {choosing && <Mends editor={editor} onClose={() => setChoosing(false)} />}
    </section>
  );
}
