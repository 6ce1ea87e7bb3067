import type { VNode } from 'preact';
import { isDuplex, PAPERS, paperName } from '../../../../engine/print/options.ts';
import { Options } from '../../../options.tsx';
import { useStudio } from '../../contract.ts';
import type { Choices } from './choices.ts';
import { PRINT } from './words.ts';

/** The three questions that everyone is asked: the paper, printing on both sides, and colour or black. */
export function Questions({ options, choose }: Choices): VNode {
  const { say } = useStudio();
  const { layout, ink } = options;
  const paper = paperName(options.paper);
  const common = (['a4', 'letter'] as const).map((name) => paperName(PAPERS[name]));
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
        <p class="hint">
          {say(PRINT[isDuplex(layout) ? 'duplexHint' : layout === 'fold' ? 'foldHint' : 'singleHint'])}
        </p>
      </div>
      <div>
        <Options
          legend={say(PRINT.ink)}
          options={[false, true]}
          chosen={ink === 'mono'}
          content={(black) => say(black ? PRINT.black : PRINT.colour)}
          onChoose={(black) => choose({ ink: black ? 'mono' : 'full' })}
        />
        {ink === 'mono' && <p class="hint">{say(PRINT.blackHint)}</p>}
      </div>
    </>
  );
}
