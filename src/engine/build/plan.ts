import type { Problem } from '../core/problem.ts';
import { fail, warning } from '../core/problem.ts';
import { ENGLISH } from '../language/language.ts';
import { quotable } from '../language/suggest.ts';
import type { PrintOptions } from '../print/options.ts';
import { SIDES } from '../print/options.ts';
import type { Part } from '../print/piece.ts';
import { PRINTING } from '../print/words.ts';
import { missingLetters } from '../scene/font.ts';
import { TALLY_PAGE, tallyHtml } from '../score/page.ts';
import type { Change } from './changes.ts';
import { changesOf } from './last-build.ts';
import { soundManifest } from './manifest-file.ts';
import type { Prepared } from './prepare.ts';
import { problemsOf } from './prepare.ts';
import type { PlannedFile } from './print-run.ts';
import { type PrintRun, planPrintRun } from './print-run.ts';
import { narrowed, selectParts } from './selection.ts';
import { DIFF } from './words.ts';

/** Every file that a build writes or removes. What it does not name stays. */
export interface Plan extends Omit<PrintRun, 'problems'> {
  /** Under `--changed`. Then only the reprint's files have counts. */
  readonly changes?: readonly Change[];
  /** A letter that the font lacks is among them only once the files have been drawn. */
  problems(): Problem[];
}

/** Decides a whole build, and touches no file. With nothing to print, it writes nothing. */
export function planBuild(prepared: Prepared): Plan {
  const { deck, flags, options, isPartial } = prepared;
  const texts = new Set<string>();
  const run = flags.changed
    ? planChanged(prepared, texts)
    : planPrintRun(selectParts(prepared), prepared, { reprint: isPartial, texts });
  const scorePage: PlannedFile = {
    name: TALLY_PAGE,
    content: () => tallyHtml([deck], options),
    counts: flags.changed ? undefined : { pages: 0, sheets: 0, pieces: 0 },
  };
  const hasScorePage = run.write.length > 0 && !isPartial && deck.settings.game.scoring;
  const known = [...problemsOf(prepared), ...run.problems];
  return {
    ...run,
    write: hasScorePage ? [...run.write, scorePage] : run.write,
    problems: () => [...known, ...letterProblems(texts, known)],
  };
}

/**
 * `build --changed`: a reprint of the cards that differ from the full build, which is then brought up to date. With
 * nothing to reprint, the last reprint stays, since it may not have been printed yet.
 */
function planChanged(prepared: Prepared, texts: Set<string>): PrintRun & Pick<Plan, 'changes'> {
  const { deck, flags, job, isPartial, last } = prepared;
  if (isPartial) fail('usage', DIFF.changedAlone());
  const manifest = soundManifest(last(''));
  const builtAs = ({ name }: Part): PrintOptions['sides'][] =>
    (manifest?.files ?? [])
      .filter((file) => file.part === name)
      .map((file) => SIDES.find((sides) => file.name === `${name}-${sides}.pdf`) ?? 'both');
  const parts = selectParts(prepared).filter((part) => !manifest || flags.parts || builtAs(part).length > 0);
  const changes = changesOf(parts, job, manifest, deck.settings.game);
  const changed = parts.flatMap((part) => {
    const ids = new Set(
      changes.flatMap(({ id, part: name, status }) => (name === part.name && status !== 'removed' ? id : [])),
    );
    return ids.size > 0 ? narrowed(part, ({ id }) => ids.has(id)) : [];
  });
  const reprint = planPrintRun(changed, prepared, { reprint: true, texts });
  const sidesOf = (part: Part): PrintOptions['sides'][] => (builtAs(part).length > 0 ? builtAs(part) : ['both']);
  const full = planPrintRun(parts, prepared, { reprint: false, texts, sidesOf });
  return {
    ...reprint,
    write: [...full.write.map((file) => ({ ...file, counts: undefined })), ...reprint.write],
    problems: full.problems,
    manifest: full.manifest,
    changes,
  };
}

/** Each letter is reported once, with the first text that has it, unless the deck's own check has placed it already. */
function letterProblems(texts: ReadonlySet<string>, known: readonly Problem[]): Problem[] {
  const reported = new Set(
    known.flatMap(({ code, message }) => (code === 'missing-letter' ? [...ENGLISH.say(message)] : [])),
  );
  return [...texts].flatMap((text) => {
    const letters = missingLetters(text).filter((letter) => !reported.has(letter) && reported.add(letter));
    return letters.length > 0
      ? warning('missing-letter', PRINTING.missingLetters({ letters: letters.join(' '), text: quotable(text) }))
      : [];
  });
}
