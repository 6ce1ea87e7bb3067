import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../../engine/core/strings.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, Dialog } from '../../../../ui/studio/controls.tsx';
import { faultOf } from '../../../../ui/studio/faults.ts';
import { editedSettings } from '../../../../ui/studio/settings-edits.ts';
import { DECK_SCREEN, STUDIO } from '../../../../ui/studio/words.ts';
import { SHAPES_DECK } from './words.ts';

export function Remix(): VNode {
  const { say, ask, tell, create } = useStudio();
  const { deck, remix } = useDeck();
  const [progress, setProgress] = useState<Text>();
  // The worker goes on with a remix that was cancelled, so only the last one started is listened to.
  const awaited = useRef<object>(undefined);
  const stop = (): void => {
    awaited.current = undefined;
    setProgress(undefined);
  };
  useEffect(() => stop, []);

  async function start(): Promise<void> {
    if (!(await ask({ title: SHAPES_DECK.remix, detail: SHAPES_DECK.remixDetail, yes: SHAPES_DECK.remixYes }))) return;
    const own = {};
    awaited.current = own;
    setProgress(() => DECK_SCREEN.checking);
    const { result: files, problems = [] } = await remix(
      (n, count) => awaited.current === own && setProgress(() => SHAPES_DECK.remixing({ n, count })),
    );
    if (awaited.current !== own) return;
    stop();
    if (!files) {
      const other = problems.find(({ code }) => code === 'limit' || code === 'internal');
      return tell(other ? capitalised(other.message) : SHAPES_DECK.mendFirst);
    }
    const title = deck.lang.say(SHAPES_DECK.remixName({ deck: deck.settings.title }));
    const renamed = () => Object.entries(editedSettings(deck, [{ set: ['title'], value: title }]));
    tell(faultOf(() => create(title, new Map([...files, ...renamed()]))));
  }
  return (
    <>
      <Button label={SHAPES_DECK.remix} icon="shuffle" onClick={start} />
      {progress && (
        <Dialog title={SHAPES_DECK.remix} close={STUDIO.cancel} onClose={stop}>
          <p>{say(progress)}</p>
        </Dialog>
      )}
    </>
  );
}
