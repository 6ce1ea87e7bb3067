import { error, isError, type Problem } from '../../../../engine/core/problem.ts';
import type { Language, Name } from '../../../../engine/language/language.ts';
import { quotable } from '../../../../engine/language/suggest.ts';
import { Memory } from '../../../../engine/preview/memory.ts';
import { fontsKey } from '../../../../engine/scene/fonts.ts';
import { asWarnings, letterProblems } from '../../../../engine/scene/letter-problems.ts';
import { type EmotionsDeck, type Entry, entryProblem, familiesOf, phrasesIn } from '../../deck/deck.ts';
import { layoutOf } from './layout.ts';
import { fitExclamation, fitName, fitPhrase, fitSpineName } from './lettering.ts';
import { FITTING, TEXT_ROLES } from './words.ts';

type Role = keyof typeof TEXT_ROLES;
type Fits = (words: string) => boolean;

/**
 * The names, exclamations and phrases, in the deck's languages and in `lang`, that cannot be printed as they are.
 * Fitting texts is the slowest part of reading a deck, so a caller that does so repeatedly passes a cache as `known`.
 */
export function textProblems(deck: EmotionsDeck, lang: Language, known = new Memory<boolean>()): Problem[] {
  const layout = layoutOf(deck.settings);
  const cached =
    (slot: string, fits: Fits): Fits =>
    (words) =>
      known.recall(JSON.stringify([layout.card, fontsKey(layout.fonts), slot, words]), () => fits(words));
  const exclamationFits = cached('exclamation', (words) => fitExclamation(words, layout).fits);
  const phraseFits = cached('phrase', (words) => fitPhrase(words, layout).fits);
  const translations = (name: Name): string[] => [
    ...new Set([
      ...(typeof name === 'string' ? [] : Object.values(name)),
      ...[lang, ...deck.settings.languages].map((each) => each.say(name)),
    ]),
  ];
  const problemsOf = (words: string, isPrinted: boolean, role: Role, entry: Entry, fits: Fits): Problem[] => {
    const letterIssues = letterProblems(layout.fonts, words, entry.place);
    // Letters that cannot be printed cannot be measured either.
    const lengthIssues = letterIssues.some(isError) || fits(words) ? [] : [tooLong(words, role, entry, fits)];
    return [...lengthIssues, ...(isPrinted ? letterIssues : asWarnings(letterIssues))].map((problem) =>
      entryProblem(entry, problem),
    );
  };
  const problemsOfName = (name: Name, role: Role, entry: Entry, fits: Fits): Problem[] =>
    translations(name).flatMap((words) => problemsOf(words, words === lang.say(name), role, entry, fits));
  const emotions = deck.emotions.flatMap((emotion) => {
    const signs = familiesOf(emotion).length;
    const nameFits = cached(
      `name under ${signs} signs`,
      (name) => fitName(name, layout).fits && fitSpineName(name, signs, layout).fits,
    );
    return [
      ...problemsOfName(emotion.name, 'name', emotion, nameFits),
      ...problemsOfName(emotion.exclamation, 'exclamation', emotion, exclamationFits),
    ];
  });
  // The printed phrases may also be among the deck's own, so a set keeps each from being checked twice.
  const printed = new Set(phrasesIn(deck, lang));
  const phrases = [...new Set([...Object.values(deck.phrases).flat(), ...printed])].flatMap((phrase) =>
    problemsOf(phrase.text, printed.has(phrase), 'phrase', phrase, phraseFits),
  );
  return [...emotions, ...phrases];
}

function tooLong(words: string, role: Role, { place }: Entry, fits: Fits): Problem {
  const letters = [...words];
  const text = quotable(words.replaceAll('\n', ' '));
  const values = { role: TEXT_ROLES[role], text, count: letters.length, most: mostThatFit(letters, fits) };
  return error('text-fit', values.most > 0 ? FITTING.tooLong(values) : FITTING.noRoom(values), place);
}

/** For a text that is too long, finds how many of its first letters fit. */
function mostThatFit(letters: readonly string[], fits: Fits): number {
  let [fitting, failing] = [0, letters.length];
  while (failing - fitting > 1) {
    const middle = Math.floor((fitting + failing) / 2);
    if (fits(letters.slice(0, middle).join(''))) fitting = middle;
    else failing = middle;
  }
  return fitting;
}
