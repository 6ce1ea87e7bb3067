import { collectingProblems } from '../../../../engine/core/problem.ts';
import { capitalised } from '../../../../engine/core/strings.ts';
import { checkedFlags, type Flags, kebab } from '../../../../engine/deck/flags.ts';
import { isMap } from '../../../../engine/formats/fields.ts';
import type { DeckLanguages } from '../../../../engine/language/language.ts';
import { type PrintOptions, withDefaults } from '../../../../engine/print/options.ts';
import { GAMES } from '../../../../games/index.ts';
import { faultOf, type Verdict } from '../../faults.ts';
import { useRedraw } from '../../hooks.ts';
import { usePage, useWorkspace } from '../../page-context.ts';
import { prefer, preferences } from '../../state/preferences.ts';

/** Flags before they are checked. */
export type UncheckedFlags = Readonly<Record<string, unknown>>;

/** Where Letter is the usual paper, as the Unicode CLDR has it. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');
/** The flags that describe the user's printer and tools. They are remembered across all decks. */
const PRINTER_FLAGS = ['paper', 'layout', 'ink', 'margin', 'marks', 'gap', 'backOffset', 'backRotate'];
/**
 * The flags that "Back to the usual choices" keeps: the answers to the three questions, and the printer's calibration.
 * `reset` also keeps the ink if it is black only.
 */
const KEPT_ON_RESET = ['paper', 'layout', 'backOffset', 'backRotate'];

export interface Choices {
  /** All the chosen flags, as `build` takes them. */
  readonly flags: Flags;
  readonly options: PrintOptions;
  /** Takes flags that are known to be valid. Undefined leaves a flag out. */
  choose(typed: UncheckedFlags): void;
  /** Judges flags as they are typed into a field. */
  check(typed: UncheckedFlags): Verdict;
  reset(): void;
}

/** The default flags, which work with any printer and a pair of scissors. */
function usual(): UncheckedFlags {
  const region = new Intl.Locale(navigator.language).maximize().region ?? '';
  return { paper: LETTER_REGIONS.includes(region) ? 'letter' : 'a4', layout: 'fold', gap: 0, marks: 'lines' };
}

/** Checks the flags one by one, so that a stored flag that is no longer valid does not discard the others. */
function checked(typed: UncheckedFlags, languages: DeckLanguages): Flags {
  return Object.fromEntries(
    Object.entries(typed).map(([name, value]) => [
      name,
      collectingProblems([], () => checkedFlags({ [name]: value }, GAMES, languages))?.[name],
    ]),
  );
}

function only(typed: UncheckedFlags, names: readonly string[]): UncheckedFlags {
  return Object.fromEntries(Object.entries(typed).filter(([name]) => names.includes(name)));
}

function printer(): UncheckedFlags {
  const kept = preferences().printer;
  return isMap(kept) ? only(kept, PRINTER_FLAGS) : {};
}

export function useChoices(deckFlags: Flags): Choices {
  const workspace = useWorkspace();
  const redraw = useRedraw();
  const { data } = usePage();
  const { settings } = workspace.snapshot;
  const languages = settings?.languages ?? [];
  const remembered = checked(printer(), languages);
  const flags: Flags = {
    ...checked(usual(), languages),
    // The remembered printer overrides a deck in the browser, which may come from someone with another printer. A
    // folder's deck.yaml is the user's own, so it overrides the remembered printer.
    ...(workspace.origin.path === undefined && !data.preview
      ? { ...deckFlags, ...remembered }
      : { ...remembered, ...deckFlags }),
    ...checked(workspace.printChoices, languages),
    skipInvalid: true,
  };
  const choose = (typed: UncheckedFlags): void => {
    workspace.printChoices = { ...workspace.printChoices, ...typed };
    prefer({ printer: { ...printer(), ...only(typed, PRINTER_FLAGS) } });
    redraw();
  };
  return {
    flags,
    // While deck.yaml cannot be read, the deck's own languages are not known.
    options: withDefaults(settings ? flags : { ...flags, lang: undefined }, settings),
    choose,
    check(typed) {
      const fault = faultOf(() => checkedFlags(typed, GAMES, languages));
      // The flag's name is removed from the message, since the field's label already says what it is about.
      const flag = new RegExp(`--${kebab(Object.keys(typed)[0] ?? '')}:? *`);
      return fault
        ? { fault: (lang) => capitalised(lang.say(fault).replace(flag, '')) }
        : { save: () => choose(typed) };
    },
    reset() {
      const lasting = (typed: UncheckedFlags): UncheckedFlags =>
        only(typed, typed.ink === 'mono' ? [...KEPT_ON_RESET, 'ink'] : KEPT_ON_RESET);
      workspace.printChoices = lasting(workspace.printChoices);
      prefer({ printer: lasting(printer()) });
      redraw();
    },
  };
}
