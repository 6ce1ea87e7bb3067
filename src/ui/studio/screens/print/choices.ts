import { useState } from 'preact/hooks';
import { isSameData } from '../../../../engine/core/list.ts';
import { collectingProblems, type Problem, unlessThrown } from '../../../../engine/core/problem.ts';
import { checkedFlags, type Flags, gameFlagNames } from '../../../../engine/deck/flags.ts';
import { isMap } from '../../../../engine/formats/fields.ts';
import type { DeckLanguages } from '../../../../engine/language/language.ts';
import { quotable } from '../../../../engine/language/suggest.ts';
import { type PrintOptions, withDefaults } from '../../../../engine/print/options.ts';
import { TASTER_PART } from '../../../../engine/print/piece.ts';
import { GAMES } from '../../../../games/index.ts';
import type { Verdict } from '../../faults.ts';
import { useRedraw } from '../../hooks.ts';
import { usePage, useWorkspace } from '../../page-context.ts';
import { prefer, preferences } from '../../state/preferences.ts';
import { MORE } from './words.ts';

/** Flags before they are checked. */
export type UncheckedFlags = Readonly<Record<string, unknown>>;

/** Where Letter is the usual paper, as the Unicode CLDR has it. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');
/** The flags that describe the user's printer and tools. They are remembered across all decks. */
const PRINTER_FLAGS = ['paper', 'layout', 'ink', 'margin', 'marks', 'gap', 'backOffset', 'backRotate'];
/** The flags that `reset` keeps: the answers to the three questions, and the printer's calibration. */
const KEPT_ON_RESET = ['paper', 'layout', 'ink', 'backOffset', 'backRotate'];
/** The flags, such as a level, by which a deck says what its whole game is. */
const OF_THE_GAME = gameFlagNames(GAMES, { choosesCards: false });
/** Clears every flag that chooses cards. */
const NO_CARDS_CHOSEN = Object.fromEntries(
  ['only', ...gameFlagNames(GAMES, { choosesCards: true })].map((name) => [name, undefined]),
);

/**
 * One tick that prints something other than the whole game. It chooses the cards and parts, and its flags come before
 * all others. It lasts only while the screen is open.
 */
export interface Shortcut {
  readonly id: string;
  readonly flags: UncheckedFlags;
  /** Set if it is made from the cards that are chosen, and does not choose its own. */
  readonly keepsCards?: boolean;
}

export interface Choices {
  /** All the chosen flags, as `build` takes them. */
  readonly flags: Flags;
  readonly options: PrintOptions;
  /** The flags that print the whole game in the usual way. */
  readonly usual: Flags;
  readonly shortcut?: Shortcut;
  /** Whether the taster is all that is printed. Most choices for the cards do not apply to it. */
  readonly isTaster: boolean;
  takeShortcut(shortcut: Shortcut | undefined): void;
  /** Takes flags that are known to be valid. Undefined leaves a flag out. */
  choose(typed: UncheckedFlags): void;
  /** Takes flags that choose cards, in place of all earlier ones. Only a shortcut that `keepsCards` stays. */
  chooseCards(typed: UncheckedFlags): void;
  /** Judges flags as they are typed into a field. */
  check(typed: UncheckedFlags): Verdict;
  /** Goes back to the whole game. */
  reset(): void;
}

/** The default flags, which work with any printer and a pair of scissors. */
function forAnyPrinter(): UncheckedFlags {
  // On Linux, a browser may give the system's name for its language, such as "C", which is no language tag.
  const region = unlessThrown(() => new Intl.Locale(navigator.language).maximize().region) ?? '';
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

function flagsWhere(typed: UncheckedFlags, isWanted: (name: string) => boolean): UncheckedFlags {
  return Object.fromEntries(Object.entries(typed).filter(([name]) => isWanted(name)));
}

function printerFlagsIn(typed: unknown): UncheckedFlags {
  return isMap(typed) ? flagsWhere(typed, (name) => PRINTER_FLAGS.includes(name)) : {};
}

export function useChoices(deckFlags: Flags, firstShortcut?: Shortcut): Choices {
  const workspace = useWorkspace();
  const redraw = useRedraw();
  const { data } = usePage();
  const [shortcut, takeShortcut] = useState(firstShortcut);
  const { printChoices, snapshot } = workspace;
  const { settings } = snapshot;
  const languages = settings?.languages ?? [];

  // A choice ends when the deck's own value changes, since that is the user's later word.
  for (const [name, { over }] of printChoices) if (!isSameData(over, deckFlags[name])) printChoices.delete(name);
  const usual: Flags = {
    ...checked(forAnyPrinter(), languages),
    ...flagsWhere(deckFlags, (name) => OF_THE_GAME.includes(name)),
    lang: deckFlags.lang,
  };
  const remembered = checked(printerFlagsIn(preferences().printer), languages);
  const chosen: Flags = {
    ...usual,
    // The remembered printer overrides a deck in the browser, which may come from someone with another printer. A
    // folder's deck.yaml is the user's own, so it overrides the remembered printer.
    ...(workspace.origin.path === undefined && !data.preview
      ? { ...deckFlags, ...remembered }
      : { ...remembered, ...deckFlags }),
    ...checked(Object.fromEntries([...printChoices].map(([name, { typed }]) => [name, typed])), languages),
  };
  const flags: Flags = {
    ...chosen,
    changed: false,
    ...(shortcut && {
      ...(!shortcut.keepsCards && NO_CARDS_CHOSEN),
      parts: undefined,
      ...checked(shortcut.flags, languages),
    }),
    skipInvalid: true,
  };

  const keep = (typed: UncheckedFlags): void => {
    for (const [name, value] of Object.entries(typed)) printChoices.set(name, { typed: value, over: deckFlags[name] });
    prefer({ printer: { ...printerFlagsIn(preferences().printer), ...printerFlagsIn(typed) } });
    redraw();
  };
  const choose = (typed: UncheckedFlags): void => {
    const isOfShortcut = (name: string): boolean => name in (shortcut?.flags ?? {});
    takeShortcut((now) => now && { ...now, flags: { ...now.flags, ...flagsWhere(typed, isOfShortcut) } });
    keep(flagsWhere(typed, (name) => !isOfShortcut(name)));
  };
  return {
    flags,
    // While deck.yaml cannot be read, the deck's own languages are not known.
    options: withDefaults(settings ? flags : { ...flags, lang: undefined }, settings),
    usual,
    shortcut,
    isTaster: isSameData(flags.parts, [TASTER_PART]),
    takeShortcut,
    choose,
    chooseCards(typed) {
      if (!shortcut?.keepsCards || 'parts' in typed) takeShortcut(undefined);
      keep({ ...NO_CARDS_CHOSEN, ...typed });
    },
    check(typed) {
      const problems: Problem[] = [];
      collectingProblems(problems, () => checkedFlags(typed, GAMES, languages));
      const [problem] = problems;
      if (!problem) return { save: () => choose(typed) };
      // The problem's message names the flag, which means nothing here. Its hint says what the field takes.
      return { fault: MORE.refused({ value: quotable(Object.values(typed)[0]), hint: problem.hint ?? '' }) };
    },
    reset() {
      // The layout `single` is no answer to the questions, and can be chosen only under More.
      const unusual = Object.keys(chosen).filter((name) =>
        KEPT_ON_RESET.includes(name) ? chosen[name] === 'single' : !isSameData(chosen[name], usual[name]),
      );
      takeShortcut(undefined);
      keep(Object.fromEntries(unusual.map((name) => [name, usual[name]])));
    },
  };
}
