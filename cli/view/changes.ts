import type { Change } from '../../src/engine/build/changes.ts';
import { DIFF } from '../../src/engine/build/words.ts';
import type { Game } from '../../src/engine/game.ts';
import { withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import type { Terminal } from './terminal.ts';

/** A line for each card, and one for each of its answers that changed. */
export function changeLines(changes: readonly Change[], game: Game, { say, colours }: Terminal): string[] {
  return changes.flatMap(({ id, status, skipped, front, back, name, answers }) => {
    const what = status === 'changed' ? (front && back ? 'both' : front ? 'front' : 'back') : status;
    const tint = { added: colours.green, removed: colours.red, changed: colours.yellow }[status];
    const lines = [
      tint(say(DIFF[skipped ? 'skipped' : what])),
      ...(name ? [say(DIFF.renamed(name))] : []),
      ...Object.entries(answers).map(([key, { from, to }]) => say(game.answers?.changed(key, from, to) ?? key)),
    ];
    return lines.map((line) => `${colours.bold(withoutControlCharacters(id))}: ${line}`);
  });
}
