import { fold } from '../../engine/core/strings.ts';
import type { Text } from '../../engine/language/language.ts';
import { ENGLISH, type Language } from '../../engine/language/language.ts';
import { allOf } from '../../engine/language/messages.ts';
import { type Vocabulary, vocabulary } from '../../engine/language/vocabulary.ts';
import { type Choice, type Feature, featuresOf, isCombination } from './rules/features.ts';
import { COLOUR_NAMES, COMBINATION_NAMES, FEATURE_SPELLINGS, OTHER_SPELLINGS, SHAPE_NAMES } from './words.ts';

export const FEATURE_NAMES: Readonly<Record<Feature, Text>> = { ...SHAPE_NAMES, ...COLOUR_NAMES };

/** "blue circle", or "circle and square". */
export function choiceName(choice: Choice): Text {
  return isCombination(choice)
    ? COMBINATION_NAMES[choice]
    : allOf(featuresOf(choice).map((each) => FEATURE_NAMES[each]));
}

export const featureWord: Vocabulary<Feature> = vocabulary(FEATURE_SPELLINGS);
export const otherWord: Vocabulary<keyof typeof OTHER_SPELLINGS> = vocabulary(OTHER_SPELLINGS);

/** The features named in `Square+circle` or `blueCircle`, in any language. A word that is none gives undefined. */
export function featureWords(typed: string): (Feature | undefined)[] {
  const split = (words: string): (Feature | undefined)[] =>
    fold(words)
      .split(/\P{L}+/u)
      .filter((word) => word !== '' && (featureWord(word) || otherWord(word) !== 'and'))
      .map(featureWord);
  const features = split(typed);
  return features.includes(undefined) ? split(typed.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')) : features;
}

/** What a writer of this language would type for a choice: in English, its id. */
export function choiceWord(choice: Choice, lang: Language): string {
  return lang.code === ENGLISH.code ? choice : lang.say(choiceName(choice));
}
