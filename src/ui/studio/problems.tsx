import type { VNode } from 'preact';
import { capitalised } from '../../engine/core/strings.ts';
import { PROBLEMS } from '../../engine/core/words.ts';
import type { Text } from '../../engine/language/language.ts';
import { allOf } from '../../engine/language/messages.ts';
import type { ProblemView } from '../../engine/preview/view.ts';
import { useStudio } from './contract.ts';
import { usePage } from './page-context.ts';
import { DECK_SCREEN, ENCODING_QUESTION } from './words.ts';

export function Problems({ problems }: { problems: readonly ProblemView[] | undefined }): VNode | null {
  const { say } = useStudio();
  // Problem codes and hints about flags are shown only when the command serves a folder, since its user has a terminal.
  const hasCommand = usePage().data.folder !== undefined;
  if (!problems?.length) return null;
  return (
    <ul class="problems">
      {problems.map(({ severity, number, message, hint, where, code, readings }, index) => (
        <li key={index} class={`problem ${severity}`} data-code={code}>
          <span class="pin">{number || '!'}</span>
          <div>
            <p>
              <b>{capitalised(say(PROBLEMS[severity]))}:</b> {message}
            </p>
            {hint && <p class="hint">{hasCommand ? hint : say(hintForPage(hint, readings))}</p>}
            {where && <small>{hasCommand ? `${where} · ${code}` : where}</small>}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A hint that names a flag or a line of deck.yaml is replaced by one that names the page's own control. */
function hintForPage(hint: string, readings: ProblemView['readings']): Text {
  if (readings) return ENCODING_QUESTION.hint;
  return hint.includes('--patterns') ? DECK_SCREEN.paletteHint : hint;
}

/** Lists the things that a message is about. After `most` of them, the list ends in an ellipsis. */
export function shortenedList(items: readonly string[], most: number): Text {
  return allOf(items.length > most ? [...items.slice(0, most), '…'] : items);
}
