import type { Progress } from '../engine/core/pause.ts';
import { fail, type Problem } from '../engine/core/problem.ts';
import { withDeckFolder, withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { USAGE } from '../engine/deck/words.ts';
import { oneOf } from '../engine/language/messages.ts';
import { GAMES } from '../games/index.ts';
import { writeNewFiles } from '../node/disk/new-files.ts';
import { loadSettings } from '../node/load.ts';

/** The result of a remix. The game adds the keys of its own report to these. */
interface WrittenRemix {
  readonly folder: string;
  readonly seed: number;
  readonly cards: number;
  readonly problems: readonly Problem[];
}

/** Writes a remix of a deck to a new folder. */
export async function remix(
  source: DeckSource,
  seed: number,
  folder: string,
  progress?: Progress,
): Promise<WrittenRemix> {
  const { files, cards, report, problems } = await withinDeck(source, async () => {
    const settings = loadSettings(source);
    const { game } = settings;
    if (!game.remix) {
      const wanted = oneOf(GAMES.filter((each) => each.remix).map(({ id }) => id));
      fail('usage', USAGE.wrongGame({ what: 'remix', wanted, deck: source.name }));
    }
    return game.remix(await game.load(source, settings), seed, progress);
  });
  await writeNewFiles(folder, files, { mustBeEmpty: true });
  return { folder, seed, cards, ...report, problems: withDeckFolder(problems, source) };
}
