import { Fragment, type VNode } from 'preact';
import { capitalised } from '../../../../engine/core/strings.ts';
import type { Balance } from '../../../../engine/preview/gallery.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { Bar } from '../../bar.tsx';
import { useStudio } from '../../contract.ts';
import { useGameScreens } from '../../page-context.ts';

export function BalancePanel({ balance }: { balance: Balance }): VNode {
  const screens = useGameScreens();
  const { own, charts, notes = [] } = balance;
  return (
    <section id="balance" class="panel stack">
      <h2>{useStudio().say(PREVIEW_WORDS.balance)}</h2>
      {own !== undefined && screens?.Balance && <screens.Balance data={own} />}
      {charts.map(({ title, rows }) => (
        <Fragment key={title}>
          <h3>{capitalised(title)}</h3>
          <table class="chart list">
            <tbody>
              {rows.map(({ name, ...row }, index) => (
                <tr key={index}>
                  <th scope="row">{name}</th>
                  <Bar {...row} scale={Math.max(...rows.map(({ count }) => count))} />
                </tr>
              ))}
            </tbody>
          </table>
        </Fragment>
      ))}
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </section>
  );
}
