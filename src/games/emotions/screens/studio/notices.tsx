import type { VNode } from 'preact';
import { isError, type Problem } from '../../../../engine/core/problem.ts';
import { useStudio } from '../../../../ui/studio/contract.ts';
import { asSentence } from '../../../../ui/studio/faults.ts';

export function Notices({ problems }: { problems: readonly Problem[] }): VNode {
  const { say } = useStudio();
  return (
    <div class="notices" role="status">
      {problems.map((problem, index) => (
        <p key={index} class={isError(problem) ? 'notice error' : 'notice'}>
          {say(asSentence(problem))}
        </p>
      ))}
    </div>
  );
}
