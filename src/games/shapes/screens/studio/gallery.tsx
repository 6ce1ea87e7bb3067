import type { VNode } from 'preact';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { Bar } from '../../../../ui/studio/bar.tsx';
import { useStudio } from '../../../../ui/studio/contract.ts';
import type { AnswerSpread } from '../../gallery/balance.ts';
import type { Facts as CardFacts } from '../../gallery/facts.ts';

/** The gallery's style sheet gives each its picture. */
function Token({ id, name }: { id: string; name?: string }): VNode {
  return (
    <>
      <i class={`token ${id}`} title={name} />
      {name && <span class="unseen">{name}</span>}
    </>
  );
}

/** A card's counts and answers. */
export function Facts({ data }: { data: unknown }): VNode {
  const { shapes, colours, total, totalName, answers } = data as CardFacts;
  const totalCell = (feature: { total: number; tied: boolean }): VNode => (
    <td class={feature.tied ? 'total tied' : 'total'}>{feature.total}</td>
  );
  const totalHead = (scope: 'row' | 'col'): VNode => (
    <th scope={scope}>
      <span class="unseen">{totalName}</span>
    </th>
  );
  return (
    <div class="card-facts">
      <table aria-label={useStudio().say(PREVIEW_WORDS.counts)}>
        <tbody>
          <tr>
            <td />
            {shapes.map(({ id, name }) => (
              <th key={id} scope="col">
                <Token id={id} name={name} />
              </th>
            ))}
            {totalHead('col')}
          </tr>
          {colours.map((colour) => (
            <tr key={colour.id}>
              <th scope="row">
                <Token id={colour.id} name={colour.name} />
              </th>
              {colour.cells.map(({ count, rare }, index) => (
                <td key={index} class={rare ? 'rare' : undefined}>
                  {count}
                </td>
              ))}
              {totalCell(colour)}
            </tr>
          ))}
          <tr>
            {totalHead('row')}
            {shapes.map(totalCell)}
            {totalCell({ total, tied: false })}
          </tr>
        </tbody>
      </table>
      <dl>
        {answers.map(({ role, id, name }) => (
          <div key={role}>
            <dt>{role}</dt>
            <dd>
              {id && <Token id={id} />}
              {name}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Balance({ data }: { data: unknown }): VNode {
  const { explanation, roles, rows, fair, verdict, even, giveaways } = data as AnswerSpread;
  const scale = Math.max(fair.most + 1, ...rows.flatMap(({ counts }) => counts));
  return (
    <>
      <p class="hint">{explanation}</p>
      <table class="chart roles">
        <tbody>
          <tr>
            <th scope="col">
              <span class="unseen">{useStudio().say(PREVIEW_WORDS.combination)}</span>
            </th>
            {roles.map((role) => (
              <th key={role} scope="col">
                {role}
              </th>
            ))}
          </tr>
          {rows.map(({ id, name, counts }) => (
            <tr key={id}>
              <th scope="row">
                <Token id={id} name={name} />
              </th>
              {counts.map((count, index) => (
                <Bar key={index} count={count} scale={scale} fair={fair} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={even ? 'spread' : 'spread uneven'}>{verdict}</p>
      {giveaways.map((giveaway) => (
        <p key={giveaway} class="spread uneven">
          {giveaway}
        </p>
      ))}
    </>
  );
}
