import { error, type Place, type Problem, warning } from '../../../core/problem.ts';
import { LANGS, type Text } from '../../../core/text.ts';
import type { EmotionsDeck } from '../../../deck/emotions-deck.ts';
import { FITTING } from '../../../i18n/emotion-cards.ts';
import { PRINTING } from '../../../i18n/sheets.ts';
import { quotable } from '../../../i18n/suggest.ts';
import { missingLetters } from '../../../scene/font.ts';
import { familiesOf } from './fronts.ts';
import { layoutOf } from './layout.ts';
import { setExclamation, setName, setPhrase, setSpineName } from './lettering.ts';

type Fits = (words: string) => boolean;

interface Owner {
  readonly id: string;
  readonly place: Place;
}

/** The names, exclamations and phrases, of any language, that cannot be printed as they are. */
export function textProblems(deck: EmotionsDeck): Problem[] {
  const layout = layoutOf(deck.settings.card);
  const distinct = (text: Text): string[] => [...new Set(LANGS.map((lang) => text[lang]))];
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
  const phrases = [...new Set(LANGS.flatMap((lang) => deck.phrases[lang]))].flatMap((phrase) =>
    problemsOf(phrase.text, 'phrase', phrase, (words) => setPhrase(words, layout).fits),
  );
  return [...emotions, ...phrases];
}

function problemsOf(words: string, role: keyof typeof FITTING.roles, { id, place }: Owner, fits: Fits): Problem[] {
  const text = quotable(words.replaceAll('\n', ' '));
  const lacking = missingLetters(words);
  const problems: Problem[] = [];
  if (!fits(words)) {
    const letters = [...words];
    const values = { role: FITTING.roles[role], text, count: letters.length, most: mostThatFit(letters, fits) };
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
