/** The form in which typed words are compared: no case, accents or stray spaces. */
export function fold(words: string): string {
  return words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** `name`, with a number after it if it is among those `taken`. */
export function freeName(name: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(fold));
  let free = name;
  for (let copy = 2; folded.has(fold(free)); copy++) free = `${name} ${copy}`;
  return free;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function escapeMarkup(words: string): string {
  return words
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '\ufffd');
}
