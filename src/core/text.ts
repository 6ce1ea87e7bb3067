export const LANGS = ['en', 'cs', 'ru'] as const;
export type Lang = (typeof LANGS)[number];

/** The same words in every language. The language is chosen only when they are shown. */
export type Text = Readonly<Record<Lang, string>>;

export function inEachLang(say: (lang: Lang) => string): Text {
  return { en: say('en'), cs: say('cs'), ru: say('ru') };
}

/** Words that need no translation, such as a name that a user typed. */
export function verbatim(words: string): Text {
  return { en: words, cs: words, ru: words };
}

/** The form in which typed words are compared: no case, accents or stray spaces. */
export function fold(words: string): string {
  return words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim().replace(/\s+/g, ' ');
}

export function escapeMarkup(words: string): string {
  return words
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '\ufffd');
}
