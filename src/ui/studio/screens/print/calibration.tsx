import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Text } from '../../../../engine/language/language.ts';
import type { ProblemView } from '../../../../engine/preview/view.ts';
import { download } from '../../../user-files.ts';
import { useStudio } from '../../contract.ts';
import { Button, Dialog } from '../../controls.tsx';
import { useWorkspace } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { TextField } from '../../text-field.tsx';
import { DECK_SCREEN } from '../../words.ts';
import type { Choices, UncheckedFlags } from './choices.ts';
import { MORE } from './words.ts';

/** The largest corrections that are accepted, a little more than the test page can measure. */
const MOST = { shift: 20, turn: 5 };

export function Calibration({ flags, options, check }: Choices): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const [open, setOpen] = useState(false);
  const [problems, setProblems] = useState<readonly ProblemView[]>();
  const [x, y] = options.backOffset;
  const turn = options.backRotate;
  const getPage = async (): Promise<void> => {
    const outcome = await workspace.run('testPage', flags);
    setProblems(outcome.problems);
    if (outcome.result) download('calibration.pdf', outcome.result);
  };
  // These fields are not `numeric`, because a phone's number pad may have no minus sign.
  const field = (label: Text, value: number, most: number, flagFor: (typed: number) => UncheckedFlags): VNode => (
    <TextField
      name={`calibration ${say(label)}`}
      label={label}
      value={String(value)}
      check={(typed) => {
        const number = Number(typed.replace(',', '.').replace('−', '-'));
        return Math.abs(number) <= most
          ? check(flagFor(number))
          : { fault: DECK_SCREEN.numberFrom({ least: -most, most }) };
      }}
    />
  );
  return (
    <div>
      <Button label={MORE.calibrate} onClick={() => setOpen(true)} />
      {[x, y, turn].some(Boolean) && <p class="hint">{say(MORE.calibrated({ x, y, turn }))}</p>}
      {open && (
        <Dialog title={MORE.calibrate} onClose={() => setOpen(false)}>
          <p>{say(MORE.calibrateWhy)}</p>
          <ol class="steps">
            <li>
              <p>{say(MORE.calibratePrint)}</p>
              <Button label={MORE.testPage} icon="download" onClick={getPage} />
              <Problems problems={problems} />
            </li>
            <li>
              <p>{say(MORE.calibrateRead)}</p>
              <div class="pair">
                {field('X', x, MOST.shift, (typed) => ({ backOffset: [typed, y] }))}
                {field('Y', y, MOST.shift, (typed) => ({ backOffset: [x, typed] }))}
                {field(MORE.turn, turn, MOST.turn, (typed) => ({ backRotate: typed }))}
              </div>
            </li>
          </ol>
          <div class="buttons">
            <Button label={MORE.done} look="main" onClick={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
