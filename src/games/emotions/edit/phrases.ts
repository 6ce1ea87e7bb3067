import { parseYaml } from '../../../engine/formats/yaml.ts';
import { valueAt, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { Language } from '../../../engine/language/language.ts';
import { type EmotionsDeck, phrasesIn } from '../deck/deck.ts';
import { deckFile } from '../deck/reader.ts';

export type PhraseKind = 'plain' | 'rhymes';

export function phrasesOfKind(deck: EmotionsDeck, lang: Language, kind: PhraseKind): string[] {
  return phrasesIn(deck, lang).flatMap(({ text, rhymes }) => (rhymes === (kind === 'rhymes') ? text : []));
}

/**
 * Trims a typed phrase and drops its empty lines. A rhyme keeps its line breaks, and a plain phrase becomes one line.
 */
export function tidyPhrase(typed: string, kind: PhraseKind): string {
  const lines = typed.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join(kind === 'rhymes' ? '\n' : ' ');
}

/**
 * The edits that change the phrase at `index` among those of its kind in a language. An index one past the last adds a
 * phrase, and leaving out `text` removes one.
 */
export function withPhrase(
  deck: EmotionsDeck,
  lang: Language,
  kind: PhraseKind,
  index: number,
  text?: string,
): YamlEdit[] {
  // If phrases.yaml has only one language, its phrases are used for all languages, so that is the one to edit.
  const code = deck.phrases[lang.code] ? lang.code : (deck.onlyPhrasesIn ?? lang.code);
  const asYaml = (words: string, as: PhraseKind): unknown => (as === 'rhymes' ? words.split('\n') : words);
  const file = parseYaml(deckFile(deck.source, deck.settings, 'phrases')).value;
  // Phrases that come from another file are first copied into phrases.yaml. Otherwise the edited phrase would be the
  // only one left.
  const copyEdits = valueAt(file, [code.toLowerCase()])
    ? []
    : (['plain', 'rhymes'] as const).flatMap((each) => {
        const value = phrasesOfKind(deck, lang, each).map((words) => asYaml(words, each));
        return value.length > 0 ? { set: [code, each], value } : [];
      });
  const count = phrasesOfKind(deck, lang, kind).length;
  const path = [code, kind, index];
  if (text === undefined) return [...copyEdits, { remove: count > 1 ? path : [code, kind] }];
  const value = asYaml(text, kind);
  return [...copyEdits, index < count ? { set: path, value } : { insert: path, value }];
}
