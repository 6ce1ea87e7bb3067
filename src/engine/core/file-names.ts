/** Windows reserves these names for devices, whatever their extension. */
const RESERVED = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/i;
const MOST_LETTERS = 50;

/**
 * Returns a function that turns ids into file names that are safe on any system. The names stay distinct even on a disk
 * that ignores case and Unicode normalisation.
 */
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
