import { error, type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import type { Name } from '../../../engine/language/language.ts';
import { ENGLISH, type Language } from '../../../engine/language/language.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import { PRINTING } from '../../../engine/print/words.ts';
import { missingLetters } from '../../../engine/scene/font.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { phrasesIn } from '../deck/deck.ts';
import { familiesOf } from './fronts.ts';
import { layoutOf } from './layout.ts';
import { setExclamation, setName, setPhrase, setSpineName } from './lettering.ts';
import { FITTING, TEXT_ROLES } from './words.ts';

type Fits = (words: string) => boolean;

interface Owner {
  readonly id: string;
  readonly place: Place;
}

/** The names, exclamations and phrases, in the deck's languages and in `lang`, that cannot be printed as they are. */
export function textProblems(deck: EmotionsDeck, lang: Language = ENGLISH): Problem[] {
  const layout = layoutOf(deck.settings.card);
  const distinct = (name: Name): string[] => [
    ...new Set([
      ...(typeof name === 'string' ? [] : Object.values(name)),
      ...[lang, ...deck.settings.languages].map((each) => each.say(name)),
    ]),
  ];
  const emotions = deck.emotions.flatMap((emotion) => {
    const nameFits: Fits = (name) =>
      setName(name, layout).fits && setSpineName(name, familiesOf(emotion).length, layout).fits;
    const exclamationFits: Fits = (words) => setExclamation(words, layout).fits;
    return [
      ...distinct(emotion.name).flatMap((name) => problemsOf(name, 'name', emotion, nameFits)),
      ...distinct(emotion.exclamation).flatMap((words) => problemsOf(words, 'exclamation', emotion, exclamationFits)),
    ];
  });
  // Languages that have no phrases of their own may share another's.
  const phrases = [...new Set([...Object.values(deck.phrases).flat(), ...phrasesIn(deck, lang)])].flatMap((phrase) =>
    problemsOf(phrase.text, 'phrase', phrase, (words) => setPhrase(words, layout).fits),
  );
  return [...emotions, ...phrases];
}

function problemsOf(words: string, role: keyof typeof TEXT_ROLES, { id, place }: Owner, fits: Fits): Problem[] {
  const text = quotable(words.replaceAll('\n', ' '));
  const lacking = missingLetters(words);
  const problems: Problem[] = [];
  if (!fits(words)) {
    const letters = [...words];
    const values = { role: TEXT_ROLES[role], text, count: letters.length, most: mostThatFit(letters, fits) };
    problems.push(error('text-fit', values.most > 0 ? FITTING.tooLong(values) : FITTING.noRoom(values), place));
  }
  if (lacking.length > 0)
    problems.push(warning('missing-letter', PRINTING.missingLetters({ letters: lacking.join(' '), text }), place));
  return problems.map((problem) => ({ ...problem, card: id }));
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
