import type { PrintOptions } from '../core/print-options.ts';
import { fail } from '../core/problem.ts';
import { DIFF } from '../i18n/changes.ts';
import type { Change } from '../print/changes.ts';
import type { Part } from '../print/piece.ts';
import { changesOf } from './last-build.ts';
import { readManifest } from './manifest-file.ts';
import type { Prepared } from './prepare.ts';
import { type PrintRun, planPrintRun } from './print-run.ts';
import { isPartial, narrowed, selectParts } from './selection.ts';

/**
 * `build --changed`: a reprint of the cards that differ from the full build, which is then brought up to date. With
 * nothing to reprint, the last reprint stays, since it may not have been printed yet.
 */
export function planReprint({
  deck,
  flags,
  options,
  folder,
  job,
}: Prepared): PrintRun & { readonly changes: readonly Change[] } {
  if (isPartial(flags)) fail('usage', DIFF.changedAlone());
  const manifest = readManifest(folder);
  const builtAs = ({ name }: Part): PrintOptions['sides'][] =>
    (manifest?.files ?? []).flatMap((file) =>
      file.part === name
        ? ((['fronts', 'backs'] as const).find((sides) => file.name === `${name}-${sides}.pdf`) ?? 'both')
        : [],
    );
  const parts = selectParts(job, flags).filter((part) => !manifest || flags.parts || builtAs(part).length > 0);
  const changes = changesOf(parts, job, manifest);
  const changed = parts.map((part) => {
    const ids = new Set(
      changes.flatMap(({ id, part: name, status }) => (name === part.name && status !== 'removed' ? id : [])),
    );
    return ids.size > 0 ? [narrowed(part, ({ id }) => ids.has(id))] : [];
  });

  const { level } = flags;
  const reprint = planPrintRun(changed.flat(), deck.settings, options, { folder, level, reprint: true });
  const sidesOf = (part: Part): PrintOptions['sides'][] => (builtAs(part).length > 0 ? builtAs(part) : ['both']);
  const full = planPrintRun(parts, deck.settings, options, { folder, level, reprint: false, sidesOf });
  return {
    ...full,
    names: [...full.names, ...reprint.names],
    hasCards: reprint.hasCards,
    changes,
    async write(output, problems, progress) {
      await full.write(output, problems, progress);
      return reprint.isEmpty ? [] : reprint.write(output, [], progress);
    },
  };
}
