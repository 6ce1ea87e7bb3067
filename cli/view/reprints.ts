import type { Built } from '../../src/commands/build.ts';
import { DIFF } from '../../src/engine/build/words.ts';
import { shellWord, withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import { changeLines } from './changes.ts';
import type { Terminal } from './terminal.ts';

const MOST_LISTED = 12;
/** With more cards than this, the command to reprint them would be too long to copy, and is not shown. */
const MOST_NAMED = 60;

/**
 * Lists the cards that a full build changed, and the command that reprints them. `deckArguments` are the words of that
 * command that name the deck and its output folder.
 */
export function sinceLastLines(
  { sinceLast, game }: Built,
  deckArguments: readonly string[],
  terminal: Terminal,
): string[] {
  if (!sinceLast) return [];
  const { say, colours } = terminal;
  const { changes, flags } = sinceLast;
  const ids = changes.flatMap(({ id, status }) => (status === 'removed' ? [] : id));
  const count = ids.length;
  const command = reprintCommand(deckArguments, ids, flags);
  const advice =
    count === 0
      ? DIFF.nothingToReprint
      : count > MOST_NAMED
        ? DIFF.printAgain({ count })
        : DIFF.reprintWith({ count, command });
  return [
    '',
    colours.bold(say(DIFF.sinceLast)),
    ...changeLines(changes.slice(0, MOST_LISTED), game, terminal),
    ...(changes.length > MOST_LISTED ? [say(DIFF.more({ count: changes.length - MOST_LISTED }))] : []),
    say(advice),
  ];
}

/** Names the cards that were only in the reprint that a build has replaced, with the command that brings them back. */
export function replacedLines(
  { replaced }: Built,
  deckArguments: readonly string[],
  { say, colours }: Terminal,
): string[] {
  if (!replaced) return [];
  const { dropped, only, flags } = replaced;
  const more = dropped.length - MOST_NAMED;
  const named = withoutControlCharacters(dropped.slice(0, MOST_NAMED).join(', '));
  const cards = more > 0 ? `${named} ${say(DIFF.more({ count: more }))}` : named;
  const command = reprintCommand(deckArguments, only, flags);
  return [
    '',
    colours.yellow(say(DIFF.replacedCards({ cards }))),
    say(only.length > MOST_NAMED ? DIFF.printAll : DIFF.reprintBoth({ command })),
  ];
}

function reprintCommand(deckArguments: readonly string[], ids: readonly string[], flags: readonly string[]): string {
  return ['shapedeck build', ...deckArguments.map(shellWord), '--only', shellWord(ids.join(',')), ...flags].join(' ');
}
