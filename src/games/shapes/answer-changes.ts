import type { Game } from '../../engine/game.ts';
import { choiceWord, FEATURE_NAMES } from './names.ts';
import { CARD_TABLE } from './report-words.ts';
import type { Feature } from './rules/features.ts';
import { isCombination } from './rules/features.ts';

/** How `diff` compares a back's answers, and words one that changed, as in `unique yellow-circle → blue-square`. */
export const ANSWER_CHANGES: NonNullable<Game['answers']> = {
  onBack: ({ category, missing, unique, points }) => ({ category, missing, unique, ...(points as object) }),
  changed: (key, from, to) => (lang) => {
    const name =
      key in FEATURE_NAMES
        ? `${lang.say(CARD_TABLE.points)} ${lang.say(FEATURE_NAMES[key as Feature])}`
        : lang.say(CARD_TABLE[key as keyof typeof CARD_TABLE]);
    const value = (answer: string): string => (isCombination(answer) ? choiceWord(answer, lang) : answer);
    return `${name} ${value(String(from))} → ${value(String(to))}`;
  },
};
