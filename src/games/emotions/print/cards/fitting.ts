import { error, isError, type Problem } from '../../../../engine/core/problem.ts';
import type { Language, Name } from '../../../../engine/language/language.ts';
import { quotable } from '../../../../engine/language/suggest.ts';
import { Memory } from '../../../../engine/preview/memory.ts';
import { fontsKey } from '../../../../engine/scene/fonts.ts';
import { asWarnings, letterProblems } from '../../../../engine/scene/letter-problems.ts';
import { about, type EmotionsDeck, type Entry, familiesOf, phrasesIn } from '../../deck/deck.ts';
import { layoutOf } from './layout.ts';
import { setExclamation, setName, setPhrase, setSpineName } from './lettering.ts';
import { FITTING, TEXT_ROLES } from './words.ts';

type Role = keyof typeof TEXT_ROLES;
type Fits = (words: string) => boolean;

/**
 * The names, exclamations and phrases, in the deck's languages and in `lang`, that cannot be printed as they are.
 * Fitting texts is the slowest part of reading a deck, so a caller that reads it again and again keeps what is `known`.
 */
export function textProblems(deck: EmotionsDeck, lang: Language, known = new Memory<boolean>()): Problem[] {
  const layout = layoutOf(deck.settings);
  const remembered =
    (slot: string, fits: Fits): Fits =>
    (words) =>
      known.recall(JSON.stringify([layout.card, fontsKey(layout.fonts), slot, words]), () => fits(words));
  const exclamationFits = remembered('exclamation', (words) => setExclamation(words, layout).fits);
  const phraseFits = remembered('phrase', (words) => setPhrase(words, layout).fits);
  const distinct = (name: Name): string[] => [
    ...new Set([
      ...(typeof name === 'string' ? [] : Object.values(name)),
      ...[lang, ...deck.settings.languages].map((each) => each.say(name)),
    ]),
  ];
  const problemsOf = (words: string, isPrinted: boolean, role: Role, entry: Entry, fits: Fits): Problem[] => {
    const ofLetters = letterProblems(layout.fonts, words, entry.place);
    // Letters that cannot be printed cannot be measured either.
    const ofLength = ofLetters.some(isError) || fits(words) ? [] : [tooLong(words, role, entry, fits)];
    return [...ofLength, ...(isPrinted ? ofLetters : asWarnings(ofLetters))].map((problem) => about(entry, problem));
  };
  const ofName = (name: Name, role: Role, entry: Entry, fits: Fits): Problem[] =>
    distinct(name).flatMap((words) => problemsOf(words, words === lang.say(name), role, entry, fits));
  const emotions = deck.emotions.flatMap((emotion) => {
    const signs = familiesOf(emotion).length;
    const nameFits = remembered(
      `name under ${signs} signs`,
      (name) => setName(name, layout).fits && setSpineName(name, signs, layout).fits,
    );
    return [
      ...ofName(emotion.name, 'name', emotion, nameFits),
      ...ofName(emotion.exclamation, 'exclamation', emotion, exclamationFits),
    ];
  });
  // Languages that have no phrases of their own may share another's.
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

/** How many letters from the start of a text that is too long do fit. */
function mostThatFit(letters: readonly string[], fits: Fits): number {
  let [fitting, failing] = [0, letters.length];
  while (failing - fitting > 1) {
    const middle = Math.floor((fitting + failing) / 2);
    if (fits(letters.slice(0, middle).join(''))) fitting = middle;
    else failing = middle;
  }
  return fitting;
}
