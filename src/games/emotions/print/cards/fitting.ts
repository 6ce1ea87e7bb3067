import { error, type Problem, warning } from '../../../../engine/core/problem.ts';
import { ENGLISH, type Language, type Name } from '../../../../engine/language/language.ts';
import { quotable } from '../../../../engine/language/suggest.ts';
import { Memory } from '../../../../engine/preview/memory.ts';
import { PRINTING } from '../../../../engine/print/words.ts';
import { missingLetters } from '../../../../engine/scene/font.ts';
import { about, type EmotionsDeck, type Entry, familiesOf, phrasesIn } from '../../deck/deck.ts';
import { layoutOf } from './layout.ts';
import { setExclamation, setName, setPhrase, setSpineName } from './lettering.ts';
import { FITTING, TEXT_ROLES } from './words.ts';

type Fits = (words: string) => boolean;

/**
 * The names, exclamations and phrases, in the deck's languages and in `lang`, that cannot be printed as they are.
 * Fitting texts is the slowest part of reading a deck, so a caller that reads it again and again keeps what is `known`.
 */
export function textProblems(deck: EmotionsDeck, lang: Language = ENGLISH, known = new Memory<boolean>()): Problem[] {
  const layout = layoutOf(deck.settings.card);
  const remembered =
    (slot: string, fits: Fits): Fits =>
    (words) =>
      known.recall(JSON.stringify([layout.card, slot, words]), () => fits(words));
  const exclamationFits = remembered('exclamation', (words) => setExclamation(words, layout).fits);
  const phraseFits = remembered('phrase', (words) => setPhrase(words, layout).fits);
  const distinct = (name: Name): string[] => [
    ...new Set([
      ...(typeof name === 'string' ? [] : Object.values(name)),
      ...[lang, ...deck.settings.languages].map((each) => each.say(name)),
    ]),
  ];
  const emotions = deck.emotions.flatMap((emotion) => {
    const signs = familiesOf(emotion).length;
    const nameFits = remembered(
      `name under ${signs} signs`,
      (name) => setName(name, layout).fits && setSpineName(name, signs, layout).fits,
    );
    return [
      ...distinct(emotion.name).flatMap((name) => problemsOf(name, 'name', emotion, nameFits)),
      ...distinct(emotion.exclamation).flatMap((words) => problemsOf(words, 'exclamation', emotion, exclamationFits)),
    ];
  });
  // Languages that have no phrases of their own may share another's.
  const phrases = [...new Set([...Object.values(deck.phrases).flat(), ...phrasesIn(deck, lang)])].flatMap((phrase) =>
    problemsOf(phrase.text, 'phrase', phrase, phraseFits),
  );
  return [...emotions, ...phrases];
}

function problemsOf(words: string, role: keyof typeof TEXT_ROLES, { id, place }: Entry, fits: Fits): Problem[] {
  const text = quotable(words.replaceAll('\n', ' '));
  const lacking = missingLetters(words);
  const problems: Problem[] = [];
  if (!fits(words)) {
    const letters = [...words];
    const values = { role: TEXT_ROLES[role], text, count: letters.length, most: mostThatFit(letters, fits) };
    problems.push(error('text-fit', values.most > 0 ? FITTING.tooLong(values) : FITTING.noRoom(values), place));
  }
  if (lacking.length > 0) {
    const advice = PRINTING.missingLetters({ letters: lacking.join(' '), text });
    problems.push({ ...warning('missing-letter', advice, place), letters: lacking });
  }
  return problems.map((problem) => about({ id, place }, problem));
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
