import type { Language } from '../../engine/language/language.ts';
import { sourceOf, type Values } from '../../engine/language/messages.ts';

/** The message with this key, in one language, with its holes filled. */
export type Texts = (key: string, values?: Values) => string;

/** For booklets and templates, which put most keys together from the name of a step, a mode or a game. */
export function textsOf(messages: object, lang: Language): Texts {
  return (key, values = {}) => {
    const message: unknown = Reflect.get(messages, key);
    const template = sourceOf(messages)?.english[key];
    if (typeof message !== 'function' || template === undefined) throw new Error(`there is no message "${key}"`);
    return template.includes('{') ? lang.say(message(values)) : message(lang);
  };
}
