import type { Language } from '../../engine/language/language.ts';
import { fill, sourceOf, type Values } from '../../engine/language/messages.ts';

/** The message with this key, in one language, with its holes filled. */
export type Texts = (key: string, values?: Values) => string;

/** For booklets and templates, which put most keys together from the name of a step, a mode or a game. */
export function textsOf(messages: object, lang: Language): Texts {
  const { section = '', english = {} } = sourceOf(messages) ?? {};
  return (key, values = {}) => {
    const template = lang.catalogue[section]?.[key] ?? english[key];
    if (template === undefined) throw new Error(`${section} has no message "${key}"`);
    return fill(template, values, lang);
  };
}
