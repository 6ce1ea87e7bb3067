import { parseYaml } from '../../../engine/formats/yaml.ts';
import { valueAt, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { Language } from '../../../engine/language/language.ts';
import { type EmotionsDeck, phrasesIn } from '../deck/deck.ts';
import { deckFile } from '../deck/reader.ts';

export type PhraseKind = 'plain' | 'rhymes';

export function phrasesOfKind(deck: EmotionsDeck, lang: Language, kind: PhraseKind): string[] {
  return phrasesIn(deck, lang).flatMap(({ text, rhymes }) => (rhymes === (kind === 'rhymes') ? text : []));
}

/** A rhyme keeps its lines, and a plain phrase is one. */
export function tidyPhrase(typed: string, kind: PhraseKind): string {
  const lines = typed.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join(kind === 'rhymes' ? '\n' : ' ');
}

/** Changes the phrase at `index` among those printed in a language. One past the last adds, and no text removes. */
export function withPhrase(
  deck: EmotionsDeck,
  lang: Language,
  kind: PhraseKind,
  index: number,
  text?: string,
): YamlEdit[] {
  // A file in one language serves all.
  const code = deck.phrases[lang.code] ? lang.code : (deck.onlyPhrasesIn ?? lang.code);
  const written = (words: string, as: PhraseKind): unknown => (as === 'rhymes' ? words.split('\n') : words);
  const file = parseYaml(deckFile(deck.source, deck.settings, 'phrases')).value;
  // Phrases that come from elsewhere are written out first, or the one that changes would be the only one.
  const borrowed = valueAt(file, [code.toLowerCase()])
    ? []
    : (['plain', 'rhymes'] as const).flatMap((each) => {
        const value = phrasesOfKind(deck, lang, each).map((words) => written(words, each));
        return value.length > 0 ? { set: [code, each], value } : [];
      });
  const count = phrasesOfKind(deck, lang, kind).length;
  const path = [code, kind, index];
  if (text === undefined) return [...borrowed, { remove: count > 1 ? path : [code, kind] }];
  const value = written(text, kind);
  return [...borrowed, index < count ? { set: path, value } : { insert: path, value }];
}
