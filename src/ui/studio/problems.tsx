import type { VNode } from 'preact';
import { capitalised } from '../../engine/core/strings.ts';
import { PROBLEMS } from '../../engine/core/words.ts';
import type { Text } from '../../engine/language/language.ts';
import { allOf } from '../../engine/language/messages.ts';
import type { ProblemView } from '../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../engine/preview/words.ts';
import { Icon } from '../icon.tsx';
import { useStudio } from './contract.ts';
import { usePage } from './page-context.ts';
import { DECK_SCREEN, ENCODING_QUESTION } from './words.ts';

/** The problems that are mended in a file's text. The studio writes no such file, so the user must have brought it. */
const IN_THE_TEXT = ['syntax', 'schema', 'encoding', 'version', 'duplicate-id'];

/** A list of problems. All that only says that a card is not finished yet becomes one note. */
export function Problems({ problems }: { problems: readonly ProblemView[] | undefined }): VNode | null {
  const { say } = useStudio();
  // Problem codes and hints about flags are shown only when the command serves a folder, since its user has a terminal.
  const hasCommand = usePage().data.folder !== undefined;
  if (!problems?.length) return null;
  const needs = problems.filter(({ unfinished }) => unfinished);
  const lineOf = (problem: ProblemView, index: number): VNode => {
    const { severity, unfinished, number, message, where, code } = problem;
    const hint = hasCommand ? problem.hint : hintForPage(problem);
    const place = hasCommand ? `${where} · ${code}` : isInUsersFile(problem) && where;
    return (
      <li key={index} class={`problem ${unfinished ? 'unfinished' : severity}`} data-code={code}>
        <span class="pin">{number || (unfinished ? '·' : '!')}</span>
        <div>
          <p>
            {!unfinished && <b>{capitalised(say(PROBLEMS[severity]))}: </b>}
            {unfinished ? capitalised(message) : message}
          </p>
          {hint && <p class="hint">{say(hint)}</p>}
          {where && place && <small>{place}</small>}
        </div>
      </li>
    );
  };
  return (
    <ul class="problems">
      {needs.length > 0 && (
        <li class="not-finished">
          <p>
            <Icon name="pencil" />
            <b>{say(PREVIEW_WORDS.unfinished)}.</b> {say(PREVIEW_WORDS.unfinishedHint)}
          </p>
          <details open={hasCommand}>
            <summary>{say(PREVIEW_WORDS.stillNeeds)}</summary>
            <ul>{needs.map(lineOf)}</ul>
          </details>
        </li>
      )}
      {problems.filter(({ unfinished }) => !unfinished).map(lineOf)}
    </ul>
  );
}

/** Whether a problem of a deck in the browser lies in a file that the user knows: a table, a drawing or their own text. */
function isInUsersFile({ where, code, unfinished }: ProblemView): boolean {
  return !/\.ya?ml(:\d+)*$/.test(where) || (IN_THE_TEXT.includes(code) && !unfinished);
}

/** A hint that names a flag or speaks of a file's lines is replaced by one that names the page's own control. */
function hintForPage(problem: ProblemView): Text | undefined {
  const { hint, readings, offeredFlag, number } = problem;
  if (readings) return ENCODING_QUESTION.hint;
  if (offeredFlag === 'scenery' || (number > 0 && !isInUsersFile(problem))) return DECK_SCREEN.openToMend;
  return offeredFlag === 'patterns' ? DECK_SCREEN.paletteHint : hint;
}

/** Lists the things that a message is about. After `most` of them, the list ends in an ellipsis. */
export function shortenedList(items: readonly string[], most: number): Text {
  return allOf(items.length > most ? [...items.slice(0, most), '…'] : items);
}
