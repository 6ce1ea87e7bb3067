import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components.tsx';
import { type Question, usePage } from '../context.ts';
import { TALLY } from '../words.ts';

export function Ask({ question, onClose }: { question: Question; onClose(): void }): VNode {
  const { say } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const answer = (yes: boolean): void => {
    dialog.current?.close();
    onClose();
    if (yes) question.onYes();
  };
  return (
    <dialog ref={dialog} aria-labelledby="question" aria-describedby="detail" onCancel={onClose}>
      <h2 id="question">{say(question.title)}</h2>
      <p id="detail">{say(question.detail)}</p>
      <div class="buttons">
        <Button words={TALLY.cancel} onTap={() => answer(false)} />
        <Button look="button main" words={question.yes} onTap={() => answer(true)} />
      </div>
    </dialog>
  );
}
