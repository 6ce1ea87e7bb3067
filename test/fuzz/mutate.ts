import { unzipSync, zipSync } from 'fflate';
import type { Random } from '../../src/engine/core/random.ts';
import { pick } from '../support/random.ts';

const NUMBERS = `0 -0 -1 1 2 3 30 99 100 500 600 2000 0.001 1e-9 1e-200 5e-324 1e9 1e21 1e154 1e308 -1e308 1e999
  9007199254740993 0x10 1,5 .nan .inf NaN`.split(/\s+/);
const TOKENS = [
  ...`null true [] {} "" ~ *a &a <<: ! - : , ; " ' < > / # % \\ __proto__ constructor toString &#0; &amp; ../x none
  url(#a) scale(0) 1e3% Ж ř 🙂 \u202e \u0301 \ud800 \0`.split(/\s+/),
  '\n',
  '\t',
  'W'.repeat(190),
  'ab '.repeat(60),
];
const VALUES = [null, true, -1, 0, 1.5, 1e308, '', 'x', '__proto__', [], [[]], [null], {}, { toString: 1 }];

const NUMBER = /-?\d+(\.\d+)?/g;
const WORD = /[\p{L}#][\p{L}\d-]*/gu;
/** A line, an innermost map or list, a tag, an attribute, or a key with its value. */
const STRUCTURES = [/.*\n/g, /\{[^{}]*\}|\[[^[\]]*\]/g, /<[^<>]*>/g, / [\w:-]+="[^"]*"/g, /\w+: [^,{}\n]+,?/g];

/** Replaces one match of the pattern. `change` gets it, and another match to borrow. */
function swap(random: Random, text: string, pattern: RegExp, change: (found: string, other: string) => string) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: found, index } = pick(matches, random);
  return text.slice(0, index) + change(found, pick(matches, random)[0]) + text.slice(index + found.length);
}

/** Replaces or removes one value of a JSON text, and leaves it well-formed. */
function swapValue(random: Random, text: string) {
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch {
    return text;
  }
  const slots = (holder) =>
    holder && typeof holder === 'object'
      ? Object.keys(holder).flatMap((key) => [{ holder, key }, ...slots(holder[key])])
      : [];
  const slot = pick<{ holder: object; key: string }>(slots(root), random);
  if (slot) slot.holder[slot.key] = pick([...VALUES, undefined], random);
  return JSON.stringify(root, null, 1);
}

const TEXT_MUTATIONS: ((random: Random, text: string) => string)[] = [
  (random, text) => swap(random, text, NUMBER, () => pick(NUMBERS, random)),
  (random, text) => swap(random, text, NUMBER, (found) => String(Number(found) * pick([-1, 0.5, 0.9, 1.1, 9], random))),
  (random, text) => swap(random, text, WORD, () => pick(TOKENS, random)),
  (random, text) => swap(random, text, WORD, (_, other) => other),
  (random, text) =>
    swap(random, text, pick(STRUCTURES, random), (found, other) =>
      pick(['', other, found + found, found + other, `[${found}]`], random),
    ),
];

function mutateBytes(random: Random, bytes: Buffer) {
  const at = Math.floor(random() * bytes.length);
  const removed = pick([0, 1, 1, 1, 8, bytes.length], random);
  const added = pick([[], [0], [255], [Math.floor(random() * 256)]], random);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
}

function mutatePlain(random: Random, original: Buffer, isJson: boolean) {
  let bytes = original;
  do {
    const mutation = isJson && random() < 0.5 ? swapValue : pick(TEXT_MUTATIONS, random);
    bytes = random() < 0.1 ? mutateBytes(random, bytes) : Buffer.from(mutation(random, bytes.toString()));
  } while (random() < 0.35);
  return bytes;
}

/** A file with a few changes. Most changes to a workbook are made to the XML inside it. */
export function mutate(random: Random, name: string, bytes: Buffer): Uint8Array {
  if (!name.endsWith('.xlsx')) return mutatePlain(random, bytes, name.endsWith('.json'));
  if (random() < 0.25) return mutateBytes(random, bytes);
  const parts = unzipSync(bytes);
  const part = pick(
    Object.keys(parts).filter((path) => /sheet|workbook|strings|styles/i.test(path)),
    random,
  );
  return zipSync({ ...parts, [part]: mutatePlain(random, Buffer.from(parts[part]), false) }, { level: 1 });
}
