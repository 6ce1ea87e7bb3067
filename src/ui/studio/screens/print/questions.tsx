import type { VNode } from 'preact';
import { INKS, isDuplex, PAPERS, paperName } from '../../../../engine/print/options.ts';
import { Options } from '../../../options.tsx';
import { useStudio } from '../../contract.ts';
import type { Choices } from './choices.ts';
import { PRINT } from './words.ts';

const INK_NAMES = { full: PRINT.colour, saver: PRINT.saver, mono: PRINT.black };

/** The three questions that everyone is asked: the paper, printing on both sides, and the ink. */
export function Questions({ options, isTaster, choose }: Choices): VNode {
  const { say } = useStudio();
  const { layout, ink } = options;
  const paper = paperName(options.paper);
  const common = (['a4', 'letter'] as const).map((name) => paperName(PAPERS[name]));
  const layoutHint = isDuplex(layout) ? 'duplexHint' : layout === 'fold' ? 'foldHint' : 'singleHint';
  return (
    <>
      <Options
        legend={say(PRINT.paper)}
        options={[...new Set([...common, paper])]}
        chosen={paper}
        content={(name) => name}
        onChoose={(name) => choose({ paper: name })}
      />
      <div>
        <Options
          legend={say(PRINT.bothSides)}
          options={[false, true]}
          chosen={isDuplex(layout)}
          content={(both) => say(both ? PRINT.yes : PRINT.no)}
          onChoose={(both) => choose({ layout: both ? 'duplex' : 'fold' })}
        />
        <p class="hint">{say(isTaster ? PRINT.tasterHint : PRINT[layoutHint])}</p>
      </div>
      <div>
        <Options
          legend={say(PRINT.ink)}
          options={INKS}
          chosen={ink}
          content={(each) => say(INK_NAMES[each])}
          onChoose={(each) => choose({ ink: each })}
        />
        {ink !== 'full' && <p class="hint">{say(ink === 'mono' ? PRINT.blackHint : PRINT.saverHint)}</p>}
      </div>
    </>
  );
}
