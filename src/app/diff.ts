import { groupBy } from '../core/list.ts';
import { withDefaults } from '../core/print-options.ts';
import { fail, type Problem } from '../core/problem.ts';
import type { DeckSource } from '../deck/source.ts';
import { DIFF } from '../i18n/changes.ts';
import type { Change } from '../print/changes.ts';
import { jobFor } from './job.ts';
import { changesOf, flagsOf } from './last-build.ts';
import { loadDeck, rooted, withinDeck } from './load.ts';
import { readManifest } from './manifest-file.ts';
import { outputFolder } from './prepare.ts';

export interface Diff {
  /** Where the last build is. */
  readonly folder: string;
  readonly changes: readonly Change[];
  readonly problems: readonly Problem[];
}

/** Compares a deck with its last build in `out`. Each part is drawn as it was then, in the same language and ink. */
export async function diff(source: DeckSource, out?: string): Promise<Diff> {
  const deck = await withinDeck(source, () => loadDeck(source));
  const folder = outputFolder(deck, out);
  const manifest = readManifest(folder) ?? fail('no-build', DIFF.noBuild({ path: folder }));
  const newest = [
    ...new Map(manifest.files.map((file) => [file.part, { part: file.part, flags: flagsOf(file) }])).values(),
  ];
  const changes: Change[] = [];
  let problems = deck.problems;
  for (const alike of groupBy(newest, ({ flags }) => JSON.stringify(flags)).values()) {
    const flags = alike[0]?.flags ?? {};
    const job = await jobFor(deck, withDefaults(flags), flags);
    changes.push(
      ...changesOf(
        job.parts.filter(({ name }) => alike.some(({ part }) => part === name)),
        job,
        manifest,
      ),
    );
    problems = job.problems;
  }
  return { folder, changes, problems: rooted(problems, source) };
}
