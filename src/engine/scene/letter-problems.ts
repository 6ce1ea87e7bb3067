// Says why a text cannot be printed as it was typed.

import { error, type Place, type Problem, warning } from '../core/problem.ts';
import type { Language, Name } from '../language/language.ts';
import { quotable } from '../language/suggest.ts';
import type { Fonts } from './fonts.ts';
import type { Weight } from './frame.ts';
import { unprintableIn } from './shaping.ts';
import { LETTER_FAULTS } from './words.ts';

/** The blocks that Unicode keeps for scripts that are written from right to left. */
const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NAMED_SCRIPTS = { hebrew: /\p{sc=Hebrew}/u, arabic: /\p{sc=Arabic}/u } as const;
const MOST_LETTERS_SHOWN = 8;

export function letterProblems(fonts: Fonts, words: string, place?: Place, weight?: Weight): Problem[] {
  const text = quotable(words.replaceAll('\n', ' '));
  if (RIGHT_TO_LEFT.test(words)) {
    const script = (['hebrew', 'arabic'] as const).find((name) => NAMED_SCRIPTS[name].test(words)) ?? 'otherScript';
    return [error('right-to-left', LETTER_FAULTS.rightToLeft({ text, script: LETTER_FAULTS[script] }), place)];
  }
  const { missing, emoji } = unprintableIn(fonts, words, weight);
  const letters = missing.slice(0, MOST_LETTERS_SHOWN).join(' ');
  return [
    ...(missing.length > 0 ? [error('missing-letter', LETTER_FAULTS.missing({ letters, text }), place)] : []),
    ...(emoji.length > 0 ? [warning('emoji', LETTER_FAULTS.emoji({ emoji: emoji.join(' '), text }), place)] : []),
  ];
}

/**
 * Turns problems into warnings. It is used for languages that are not being printed, whose faults must not stop a
 * build.
 */
export function asWarnings(problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, severity: 'warning' }));
}

/** The faults of a name as `lang` prints it, and warnings for the other languages that the name gives. */
export function nameProblems(fonts: Fonts, name: Name, lang: Language, place?: Place): Problem[] {
  const printed = lang.say(name);
  const others = typeof name === 'string' ? [] : [...new Set(Object.values(name))].filter((each) => each !== printed);
  return [
    ...letterProblems(fonts, printed, place),
    ...asWarnings(others.flatMap((other) => letterProblems(fonts, other, place))),
  ];
}
