import type { VNode } from 'preact';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { Bar } from '../../../../ui/studio/bar.tsx';
import { useStudio } from '../../../../ui/studio/contract.ts';
import { answerFor, ROLES } from '../../deck/balance.ts';
import type { AnswerSpread } from '../../report/gallery/balance.ts';
import type { Facts as CardFacts } from '../../report/gallery/facts.ts';
import { CARD_TABLE } from '../../report/words.ts';
import type { Feature } from '../../rules/features.ts';
import { CountsTable } from './counts-table.tsx';

/** The icon of a feature or a combination. Its image comes from the style sheet that `tokenStyles` makes. */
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
  const { say } = useStudio();
  const { answers, names } = data as CardFacts;
  const heading = (id?: Feature): VNode =>
    id ? <Token id={id} name={names[id]} /> : <span class="unseen">{say(CARD_TABLE.total)}</span>;
  return (
    <div class="card-facts">
      <CountsTable label={PREVIEW_WORDS.counts} answers={answers} heading={heading} />
      <dl>
        {ROLES.map((role) => {
          const id = answerFor(role, answers);
          return (
            <div key={role}>
              <dt>{say(CARD_TABLE[role])}</dt>
              <dd>
                {id && <Token id={id} />}
                {id ? names[id] : '?'}
              </dd>
            </div>
          );
        })}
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
