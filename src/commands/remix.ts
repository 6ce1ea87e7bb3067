import { normalize } from 'pathe';
import type { Progress } from '../engine/core/pause.ts';
import { fail, type Problem } from '../engine/core/problem.ts';
import { withDeckFolder, withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { USAGE } from '../engine/deck/words.ts';
import type { FileContents } from '../engine/files.ts';
import type { Deck } from '../engine/game.ts';
import { oneOf } from '../engine/language/messages.ts';
import { GAMES } from '../games/index.ts';
import { targetOutside } from '../node/disk/links.ts';
import { writeNewFiles } from '../node/disk/new-files.ts';
import { printedFilesOf } from '../node/linked-files.ts';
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
    const deck = await game.load(source, settings);
    const remixed = await game.remix(deck, seed, progress);
    const links = deck.problems.filter(({ code }) => code === 'outside-link');
    return {
      ...remixed,
      files: await withoutOutsideFiles(remixed.files, deck),
      problems: [...links, ...remixed.problems],
    };
  });
  await writeNewFiles(folder, files, { mustBeEmpty: true });
  return { folder, seed, cards, ...report, problems: withDeckFolder(problems, source) };
}

/** Leaves out the copies of files that lie outside the deck, except for what it prints and its settings. */
async function withoutOutsideFiles(files: FileContents, deck: Deck): Promise<FileContents> {
  const { root, builtIn, settingsFile } = deck.source;
  if (builtIn) return files;
  const kept = new Set([settingsFile, ...(await printedFilesOf(deck))]);
  return new Map([...files].filter(([name]) => kept.has(normalize(name)) || !targetOutside(root, name)));
}
