import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freeName } from '../../../../engine/core/strings.ts';
import { PLAY_PAGE } from '../../../../engine/play/words.ts';
import { SHARE } from '../../../../engine/studio/share/words.ts';
import { Icon } from '../../../icon.tsx';
import { useDeck, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { NameDialog } from '../../fields.tsx';
import { useKeptTitles } from '../../new-deck-files.ts';
import { useWorkspace } from '../../page-context.ts';
import { editedSettings } from '../../settings-edits.ts';
import { linkTo } from '../../state/route.ts';
import { DECK_SCREEN, HOME, STUDIO } from '../../words.ts';

/** What the receiver of a deck can do with it. */
export function ReceivedActions(): VNode {
  const { say } = useStudio();
  const { id } = useWorkspace().origin;
  const canPlay = useDeck().deck.settings.game.forPlayPage !== undefined;
  const [copying, setCopying] = useState(false);
  return (
    <div class="buttons received">
      {canPlay && (
        <a class="button main" href={linkTo({ deck: id, screen: 'play' })}>
          <Icon name="play" />
          {say(PLAY_PAGE.title)}
        </a>
      )}
      <a class={canPlay ? 'button' : 'button main'} href={linkTo({ deck: id, screen: 'print' })}>
        <Icon name="print" />
        {say(STUDIO.print)}
      </a>
      <Button label={DECK_SCREEN.makeCopy} icon="copy" onClick={() => setCopying(true)} />
      <p class="hint">{say(SHARE.receivedHint)}</p>
      {copying && <CopyDialog onClose={() => setCopying(false)} />}
    </div>
  );
}

/** The copy is always a new deck. It is offered a title that no deck in the browser has. */
function CopyDialog({ onClose }: { onClose(): void }): VNode {
  const { say, create } = useStudio();
  const { files } = useWorkspace().session;
  const { deck } = useDeck();
  const title = say(deck.settings.title);
  const copy = (name: string): void => {
    const renamed = name === title ? {} : editedSettings(deck, [{ set: ['title'], value: name }]);
    create(name, new Map([...files, ...Object.entries(renamed)]));
  };
  return (
    <NameDialog
      words={{ title: DECK_SCREEN.makeCopy, label: HOME.name, yes: HOME.start }}
      usual={freeName(title, useKeptTitles())}
      onName={copy}
      onClose={onClose}
    />
  );
}
