import type { Language } from '../../engine/language/language.ts';
import { sourceOf, type Values } from '../../engine/language/messages.ts';
import { unmarked } from '../../engine/scene/text.ts';

/** Returns the message with this key, in one language, with its placeholders filled in. */
export type Texts = (key: string, values?: Values) => string;

/**
 * Looks messages up by key. Booklets and templates need this, since they build most keys from the name of a step, a
 * mode or a game.
 */
export function textsOf(messages: object, lang: Language): Texts {
  return (key, values = {}) => {
    const message: unknown = Reflect.get(messages, key);
    const template = sourceOf(messages)?.english[key];
    if (typeof message !== 'function' || template === undefined) throw new Error(`there is no message "${key}"`);
    return template.includes('{') ? lang.say(message(values)) : message(lang);
  };
}

/**
 * Like `textsOf`, but for a booklet, where `**` marks bold words. Asterisks in the values that are filled in, such as a
 * deck's own names, are printed as they are.
 */
export function bookletTexts(messages: object, lang: Language): Texts {
  const texts = textsOf(messages, lang);
  const plain = (value: Values[string]): Values[string] =>
    typeof value === 'number' ? value : unmarked(lang.say(value));
  return (key, values = {}) =>
    texts(key, Object.fromEntries(Object.entries(values).map(([hole, value]) => [hole, plain(value)])));
}
