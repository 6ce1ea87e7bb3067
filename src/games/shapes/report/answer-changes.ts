import type { Game } from '../../../engine/game.ts';
import type { Language } from '../../../engine/language/language.ts';
import { COMBINATIONS, FEATURES } from '../rules/features.ts';
import { QUICK_GAMES } from '../rules/games.ts';
import { namesOfIds } from '../rules/names.ts';
import { CARD_TABLE } from './words.ts';

/**
 * The name of a feature or a combination, worked out from its id alone, since a manifest may use colours that the deck
 * no longer has.
 */
function inWords(id: string, lang: Language): string {
  const names = namesOfIds([id.replace(/-(triangle|circle|square)$/, '')]);
  const thing = [...FEATURES, ...COMBINATIONS].find((each) => names.id(each) === id);
  return thing ? names.word(thing, lang) : id;
}

/** How `diff` compares a back's answers, and describes one that changed, as in `unique yellow-circle → blue-square`. */
export const ANSWER_CHANGES: NonNullable<Game['answers']> = {
  onBack: ({ category, missing, unique, points }) => ({ category, missing, unique, ...(points as object) }),
  changed: (key, from, to) => (lang) => {
    const game = QUICK_GAMES.find((each) => each === key);
    const name = game ? lang.say(CARD_TABLE[game]) : `${lang.say(CARD_TABLE.points)} ${inWords(key, lang)}`;
    const value = (answer: unknown = '–'): string =>
      key === 'missing' || key === 'unique' ? inWords(String(answer), lang) : String(answer);
    return `${name} ${value(from)} → ${value(to)}`;
  },
};
