import type { PrintOptions } from '../core/print-options.ts';
import { attempt } from '../core/problem.ts';
import type { BuildFlags } from '../deck/print-schema.ts';
import { quotable } from '../i18n/suggest.ts';
import { type Change, changesIn } from '../print/changes.ts';
import type { Manifest, ManifestFile } from '../print/manifest.ts';
import type { Part } from '../print/piece.ts';
import { parseFlags } from './flags.ts';
import type { Job } from './job.ts';

/** The flags that a file was built with, but for those that only suit one pass through the printer. */
export function flagsOf({ options, level }: ManifestFile, given: Partial<BuildFlags> = {}): Partial<BuildFlags> {
  const { lang, paper, layout, bleed, margin, backOffset, backRotate, ink, patterns, thickness } =
    options as Partial<PrintOptions>;
  const typed = {
    ...{ lang, level, layout, bleed, margin, backOffset, backRotate, ink },
    paper: paper && `${quotable(paper.width)}x${quotable(paper.height)}`,
    // These two may have only followed from the ink and the layout.
    patterns: given.ink && ink === 'mono' ? undefined : patterns,
    thickness: given.layout && given.layout !== layout ? undefined : thickness,
  };
  // A manifest is a file like any other, and may have been edited.
  return attempt([], () => parseFlags(typed)) ?? {};
}

/** What has changed in these parts. A card that is only left out for its errors is not called removed. */
export function changesOf(parts: readonly Part[], { skipped }: Job, manifest: Manifest | undefined): Change[] {
  return parts
    .flatMap((part) => changesIn(part, manifest))
    .filter(({ id, status }) => status !== 'removed' || !skipped.includes(id));
}
