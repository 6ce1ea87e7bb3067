import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SourceFile } from '../../../../../../engine/deck/source.ts';
import { PREVIEW_WORDS } from '../../../../../../engine/preview/words.ts';
import { useStudio } from '../../../../../../ui/studio/contract.ts';
import { Button, Dialog } from '../../../../../../ui/studio/controls.tsx';
import { currentRoute, navigate } from '../../../../../../ui/studio/state/route.ts';
import type { CardFile } from '../../../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../../../deck/settings.ts';
import { countFaults } from '../../../../picture/checks.ts';
import { countsOf } from '../../../../picture/picture.ts';
import { AboutFields } from '../about.tsx';
import { useCardEditor } from '../editor.ts';
import { StillPicture } from '../figures.tsx';
import { ToySymbol } from './symbols.tsx';
import { SIMPLE_MODE } from './words.ts';

const HOLD_MS = 3000;
/** After the lock is let go too soon, the hint for adults stays this long. */
const HINT_MS = 1500;

export interface OpenCard {
  readonly file: SourceFile;
  readonly card: CardFile;
}

/** The lock that an adult holds to leave, and the dialog that it opens. */
export function WayOut({ cards, settings }: { cards: readonly OpenCard[]; settings: ShapesSettings }): VNode {
  const { say } = useStudio();
  const [state, setState] = useState<'locked' | 'held' | 'let-go' | 'open'>('locked');
  useEffect(() => {
    if (state !== 'held' && state !== 'let-go') return undefined;
    const timer =
      state === 'held' ? setTimeout(() => setState('open'), HOLD_MS) : setTimeout(() => setState('locked'), HINT_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const letGo = (): void => setState((now) => (now === 'held' ? 'let-go' : now));
  const close = (): void => setState('locked');
  return (
    <div class={`way-out ${state}`} style={{ '--hold': `${HOLD_MS}ms` }}>
      <button
        type="button"
        class="repeats"
        aria-label={say(SIMPLE_MODE.hold)}
        onPointerDown={() => setState('held')}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          setState('held');
        }}
        onKeyUp={letGo}
        onBlur={letGo}
        // A screen reader cannot hold a button. It sends a click alone, with no press before it.
        onClick={({ detail }) => detail === 0 && state === 'locked' && setState('open')}
      >
        <ToySymbol name="lock" />
        <svg class="ring" viewBox="0 0 48 48" aria-hidden="true">
          <circle cx="24" cy="24" r="22" pathLength="1" />
        </svg>
      </button>
      {(state === 'held' || state === 'let-go') && <p aria-hidden="true">{say(SIMPLE_MODE.hold)}</p>}
      {state === 'open' && (
        <Dialog title={SIMPLE_MODE.leaveTitle} onClose={close}>
          {/* It takes the focus, so that neither a key that is still held nor a phone's keyboard gets a field. */}
          <p tabIndex={-1} autofocus>
            {say(cards.length > 0 ? SIMPLE_MODE.leaveHint : SIMPLE_MODE.nothingDrawn)}
          </p>
          {cards.map((each) => (
            <DrawnCard key={each.file.name} {...each} settings={settings} />
          ))}
          <div class="buttons">
            <Button label={SIMPLE_MODE.keepDrawing} onClick={close} />
            <Button
              label={SIMPLE_MODE.leave}
              look="main"
              onClick={() => navigate({ deck: currentRoute().deck }, { replace: true })}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function DrawnCard({ file, card, settings }: OpenCard & { settings: ShapesSettings }): VNode {
  const { say } = useStudio();
  const editor = useCardEditor(file, card, settings);
  const { picture } = editor.scene;
  return (
    <div class="drawn-card">
      <div>
        <StillPicture picture={picture} palette={settings.palette} marked={[]} />
        {countFaults(countsOf(picture)).length > 0 && <p class="hint">{say(PREVIEW_WORDS.unfinished)}</p>}
      </div>
      <AboutFields editor={editor} />
    </div>
  );
}
