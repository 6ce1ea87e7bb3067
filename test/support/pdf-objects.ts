import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';

/** A PDF's objects by number, whatever compressed it: each stream is inflated and hashed, and offsets are left out. */
export function pdfObjects(pdf: Buffer) {
  const text = pdf.toString('latin1');
  const objects = {};
  const head = /(\d+) 0 obj\n([\s\S]*?)\n(stream\n|endobj)/g;
  for (let found = head.exec(text); found; found = head.exec(text)) {
    const [, number, dictionary, end] = found;
    objects[number] = dictionary;
    if (end === 'endobj') continue;
    const length = Number(/\/Length (\d+)/.exec(dictionary)[1]);
    const stored = pdf.subarray(head.lastIndex, head.lastIndex + length);
    const content = dictionary.includes('/FlateDecode') ? inflateSync(stored) : stored;
    objects[number] = dictionary.replace(/\/Length \d+/, '') + createHash('sha256').update(content).digest('hex');
    head.lastIndex += length;
  }
  if (Object.keys(objects).length < 5) throw new Error('this is no whole PDF');
  return objects;
}
