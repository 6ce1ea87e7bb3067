/** Windows keeps these for devices, whatever follows the first dot. */
const RESERVED = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/i;
const MOST_LETTERS = 50;

/** Gives ids names that are safe in any folder on any system, and that differ even where case and accents' encoding do not count. */
export function fileNamer(): (id: string) => string {
  const taken = new Set<string>();
  const key = (name: string): string => name.normalize('NFKD').toUpperCase().toLowerCase();
  return (id) => {
    const letters = [...id.normalize('NFC').replace(/[^\p{L}\p{N}\p{M}_-]+/gu, '_')].slice(0, MOST_LETTERS);
    const plain = letters.join('').replace(/^-/, '_') || '_';
    const stem = RESERVED.test(plain) ? `_${plain}` : plain;
    let name = stem;
    for (let copy = 2; taken.has(key(name)); copy++) name = `${stem}-${copy}`;
    taken.add(key(name));
    return name;
  };
}
