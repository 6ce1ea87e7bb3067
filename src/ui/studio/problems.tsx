import type { VNode } from 'preact';
import { capitalised } from '../../engine/core/strings.ts';
import { PROBLEMS } from '../../engine/core/words.ts';
import type { ProblemView } from '../../engine/preview/view.ts';
import { useStudio } from './contract.ts';

export function Problems({ problems }: { problems: readonly ProblemView[] | undefined }): VNode | null {
  const { say } = useStudio();
  if (!problems?.length) return null;
  return (
    <ul class="problems">
      {problems.map(({ severity, number, message, hint, where, code }, index) => (
        <li key={index} class={`problem ${severity}`} data-code={code}>
          <span class="pin">{number || '!'}</span>
          <div>
            <p>
              <b>{capitalised(say(PROBLEMS[severity]))}:</b> {message}
            </p>
            {hint && <p class="hint">{hint}</p>}
            {where && (
              <small>
                {where} · {code}
              </small>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
