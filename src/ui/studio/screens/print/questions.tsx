import type { VNode } from 'preact';
import { isDuplex, PAPERS, paperName } from '../../../../engine/print/options.ts';
import { useStudio } from '../../contract.ts';
import { Segments } from '../../controls.tsx';
import type { Choices } from './choices.ts';
import { PRINT } from './words.ts';

/** The three that everyone is asked. */
export function Questions({ options, choose }: Choices): VNode {
  const { say } = useStudio();
  const { layout, ink } = options;
  const paper = paperName(options.paper);
  const common = (['a4', 'letter'] as const).map((name) => paperName(PAPERS[name]));
  return (
    <>
      <Segments
        legend={PRINT.paper}
        options={[...new Set([...common, paper])].map((name) => [name, name])}
        value={paper}
        onChange={(name) => choose({ paper: name })}
      />
      <div>
        <Segments
          legend={PRINT.bothSides}
          options={[
            [false, PRINT.no],
            [true, PRINT.yes],
          ]}
          value={isDuplex(layout)}
          onChange={(both) => choose({ layout: both ? 'duplex' : 'fold' })}
        />
        <p class="hint">
          {say(PRINT[isDuplex(layout) ? 'duplexHint' : layout === 'fold' ? 'foldHint' : 'singleHint'])}
        </p>
      </div>
      <div>
        <Segments
          legend={PRINT.ink}
          options={[
            [false, PRINT.colour],
            [true, PRINT.black],
          ]}
          value={ink === 'mono'}
          onChange={(black) => choose({ ink: black ? 'mono' : 'full' })}
        />
        {ink === 'mono' && <p class="hint">{say(PRINT.blackHint)}</p>}
      </div>
    </>
  );
}
