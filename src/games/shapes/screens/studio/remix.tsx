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
  // The worker cannot stop a cancelled remix, so the progress and result of all but the latest one are ignored.
  const latestRemix = useRef<object>(undefined);
  const stop = (): void => {
    latestRemix.current = undefined;
    setProgress(undefined);
  };
  useEffect(() => stop, []);

  async function start(): Promise<void> {
    if (!(await ask({ title: SHAPES_DECK.remix, detail: SHAPES_DECK.remixDetail, yes: SHAPES_DECK.remixYes }))) return;
    const thisRemix = {};
    latestRemix.current = thisRemix;
    setProgress(() => DECK_SCREEN.checking);
    const { result: files, problems = [] } = await remix(
      (n, count) => latestRemix.current === thisRemix && setProgress(() => SHAPES_DECK.remixing({ n, count })),
    );
    if (latestRemix.current !== thisRemix) return;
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
