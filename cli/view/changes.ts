import type { Change } from '../../src/engine/build/changes.ts';
import { DIFF } from '../../src/engine/build/words.ts';
import { groupBy } from '../../src/engine/core/list.ts';
import type { Game } from '../../src/engine/game.ts';
import { withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import type { Terminal } from './terminal.ts';

/**
 * A line for each card, and one for each of its answers that changed. Cards of two parts that share an id, such as an
 * emotion's playing card and its flash card, are told apart by the part's name.
 */
export function changeLines(changes: readonly Change[], game: Game, { say, colours }: Terminal): string[] {
  const byId = groupBy(changes, ({ id }) => id);
  return changes.flatMap(({ id, part, status, skipped, front, back, name, answers }) => {
    const what = status === 'changed' ? (front && back ? 'both' : front ? 'front' : 'back') : status;
    const tint = { added: colours.green, removed: colours.red, changed: colours.yellow }[status];
    const lines = [
      tint(say(DIFF[skipped ? 'skipped' : what])),
      ...(name ? [say(DIFF.renamed(name))] : []),
      ...Object.entries(answers).map(([key, { from, to }]) => say(game.answers?.changed(key, from, to) ?? key)),
    ];
    const where = byId.get(id)?.some((other) => other.part !== part) ? ` (${part})` : '';
    return lines.map((line) => `${colours.bold(withoutControlCharacters(id))}${where}: ${line}`);
  });
}
