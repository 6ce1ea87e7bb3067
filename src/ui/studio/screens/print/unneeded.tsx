import type { VNode } from 'preact';
import { allOf } from '../../../../engine/language/messages.ts';
import { useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import type { Offer } from '../../worker/printing.ts';
import type { Choices } from './choices.ts';
import { PRINT } from './words.ts';

/** Says which of the usual parts so few cards do not get, and offers them anyway. */
export function UnneededParts({ choices, offer }: { choices: Choices; offer?: Offer }): VNode | null {
  const { say } = useStudio();
  const { flags, shortcut, choose } = choices;
  const { parts = [] } = offer ?? {};
  const unneeded = parts.filter((part) => part.unneeded);
  if (shortcut || flags.parts || unneeded.length === 0) return null;
  const add = (): void =>
    choose({ parts: parts.filter((part) => part.isUsual || part.unneeded).map(({ name }) => name) });
  return (
    <div class="unneeded">
      <p class="hint">{say(PRINT.unneeded({ parts: allOf(unneeded.map(({ title }) => title)) }))}</p>
      <Button label={PRINT.addAnyway} icon="plus" onClick={add} />
    </div>
  );
}
