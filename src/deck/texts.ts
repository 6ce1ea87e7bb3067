import * as v from 'valibot';
import type { Lang, Text } from '../core/text.ts';
import { fill } from '../i18n/message.ts';
import { type Field, keys, prose } from './fields.ts';
import type { SourceFile } from './source.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** The text with this key, in one language, with its holes filled. */
export type Texts = (key: string, values?: Readonly<Record<string, string | number | Text>>) => string;

const schema = v.record(v.string(), keys({ en: prose, cs: prose, ru: prose })) as Field<Record<string, Text>>;

/** Reads one of data/texts, which gives each key's text in all three languages. */
export function readTexts(file: SourceFile, lang: Lang): Texts {
  const texts = validate(schema, parseYaml(file));
  return (key, values = {}) => {
    const text = texts[key];
    if (!text) throw new Error(`${file.name} has no text "${key}"`);
    return fill(text[lang], values, lang);
  };
}
