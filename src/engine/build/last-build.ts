import { groupBy } from '../core/list.ts';
import type { Problem } from '../core/problem.ts';
import { attempt } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import { checkedFlags, gameFlags } from '../deck/flags.ts';
import { rooted } from '../deck/load.ts';
import type { Deck, Game, Job } from '../game.ts';
import { quotable } from '../language/suggest.ts';
import type { PrintFlags } from '../print/options.ts';
import { withDefaults } from '../print/options.ts';
import type { Part } from '../print/piece.ts';
import { type Change, changesIn } from './changes.ts';
import type { Manifest, ManifestFile } from './manifest.ts';

/** The flags that a file was built with, but for those that only suit one pass through the printer. */
export function flagsOf(file: ManifestFile, games: readonly Game[], given: Flags = {}): Flags {
  const { lang, paper, layout, bleed, gap, marks, cutFiles, margin, backOffset, backRotate, ink, patterns, thickness } =
    file.options as Partial<PrintFlags>;
  const typed = {
    ...recordedFlags(file, games),
    ...{ lang, layout, bleed, gap, marks, cutFiles, margin, backOffset, backRotate, ink },
    paper: paper && `${quotable(paper.width)}x${quotable(paper.height)}`,
    // These two may have only followed from the ink and the layout.
    patterns: given.ink && ink === 'mono' ? undefined : patterns,
    thickness: given.layout && given.layout !== layout ? undefined : thickness,
  };
  // A manifest is a file like any other, and may have been edited.
  return attempt([], () => checkedFlags(typed, games)) ?? {};
}

/** The games' own flags that decide how pieces look. */
export function recordedFlags(flags: Readonly<Record<string, unknown>>, games: readonly Game[]): Flags {
  return Object.fromEntries(
    gameFlags(games).flatMap(([name, { choosesCards }]) => (choosesCards ? [] : [[name, flags[name]]])),
  );
}

/** What has changed in these parts. A card that is only left out for its errors is not called removed. */
export function changesOf(
  parts: readonly Part[],
  { skipped }: Job,
  manifest: Manifest | undefined,
  game: Game,
): Change[] {
  return parts
    .flatMap((part) => changesIn(part, manifest, game))
    .filter(({ id, status }) => status !== 'removed' || !skipped.includes(id));
}

/** Compares a deck with a build. Each part is drawn as it was then, in the same language and ink. */
export async function changesSince(
  deck: Deck,
  manifest: Manifest,
): Promise<{ changes: Change[]; problems: readonly Problem[] }> {
  const { game } = deck.settings;
  const newest = new Map(manifest.files.map((file) => [file.part, flagsOf(file, [game])]));
  const changes: Change[] = [];
  let { problems } = deck;
  for (const alike of groupBy(newest, ([, flags]) => JSON.stringify(flags)).values()) {
    const flags = alike[0]?.[1] ?? {};
    const job = await game.parts(deck, withDefaults(flags, deck.settings.languages), flags);
    const parts = job.parts.filter(({ name }) => alike.some(([part]) => part === name));
    changes.push(...changesOf(parts, job, manifest, game));
    problems = job.problems;
  }
  return { changes, problems: rooted(problems, deck.source) };
}
