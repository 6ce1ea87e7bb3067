import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Size } from '../../../../engine/core/geometry.ts';
import { groupBy } from '../../../../engine/core/list.ts';
import { useStudio } from '../../contract.ts';
import { Button, Dialog, IconButton } from '../../controls.tsx';
import { LazyImage } from '../../lazy-image.tsx';
import { useWorkspace } from '../../page-context.ts';
import { STUDIO } from '../../words.ts';
import type { ResultOf } from '../../worker/client.ts';
import { PRINT } from './words.ts';

const PAGE_ON = { card: PRINT.pageOnCard, plain: PRINT.pageOnPlain };
const PAGES_ON = { card: PRINT.pagesOnCard, plain: PRINT.pagesOnPlain };

interface Props {
  readonly plan: Extract<ResultOf<'plan'>, { id: number }>;
  readonly paper: Size;
}

/**
 * Shows the PDF's pages, grouped by the paper that they go on. Blank backs count in the page numbers, but are not
 * shown.
 */
export function Sheets({ plan: { id, pages }, paper }: Props): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const numbered = pages.map((page, index) => ({ ...page, n: index + 1 }));
  const inked = numbered.filter(({ side }) => side !== 'blank');
  // An index into `inked`, or -1.
  const [enlarged, enlarge] = useState(-1);
  const picture = (n: number): VNode => (
    <LazyImage
      {...paper}
      drawing={`${id} ${n}`}
      alt=""
      draw={async () => (await workspace.run('sheet', { id, index: n - 1 })).result}
    />
  );
  const large = inked[enlarged];
  const turn = (by: number): void => enlarge((enlarged + by + inked.length) % inked.length);
  return (
    <div class="sheets stack">
      {[...groupBy(numbered, ({ stock }) => stock)].map(([stock, some]) => (
        <section key={stock}>
          <h2>
            {say((some.length > 1 ? PAGES_ON : PAGE_ON)[stock]({ first: some[0]?.n ?? 0, last: some.at(-1)?.n ?? 0 }))}
          </h2>
          <ul>
            {some
              .filter(({ side }) => side !== 'blank')
              .map((page) => (
                <li key={page.n}>
                  <button type="button" class="stack" onClick={() => enlarge(inked.indexOf(page))}>
                    {picture(page.n)}
                    <small>
                      <b>{page.n}</b> {page.title}
                    </small>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
      {large && (
        <Dialog title={PRINT.page({ n: large.n, title: large.title })} onClose={() => enlarge(-1)}>
          {picture(large.n)}
          <div class="buttons">
            <IconButton label={PRINT.previous} icon="previous" look="outlined" onClick={() => turn(-1)} />
            <IconButton label={PRINT.next} icon="next" look="outlined" onClick={() => turn(1)} />
            <Button label={STUDIO.close} onClick={() => enlarge(-1)} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
