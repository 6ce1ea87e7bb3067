import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { build } from '../../src/commands/build.ts';
import { diff } from '../../src/commands/diff.ts';
import { scoreFile, scoreReport } from '../../src/commands/score.ts';
import { isBlocked } from '../../src/engine/build/prepare.ts';
import { memoize } from '../../src/engine/core/list.ts';
import { Failure } from '../../src/engine/core/problem.ts';
import { type Random, seeded } from '../../src/engine/core/random.ts';
import { allLanguages, languageCodes } from '../../src/engine/language/built-in.ts';
import { impose } from '../../src/engine/print/impose.ts';
import { pdfChunks } from '../../src/engine/render/pdf.ts';
import { prepareAll } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { scratch } from '../support/files.ts';
import { pick } from '../support/random.ts';
import { mutate } from './mutate.ts';
import { MANIFEST_SAMPLE, SAMPLES, type Sample } from './samples.ts';

export const FORMATS = [...Object.keys(SAMPLES), 'manifest'];

/** Throws if any of a PDF's drawing commands or page sizes is not a plain number. */
export function requireNumbers(pdf: Buffer) {
  const text = pdf.toString('latin1');
  const streams = [...text.matchAll(/FlateDecode[^>]*>>\nstream\n/g)].map((match) =>
    inflateSync(pdf.subarray(match.index + match[0].length)).toString('latin1'),
  );
  if (streams.length === 0) throw new Error('The PDF has no streams');
  const isFont = (stream: string) => stream.includes('\0');
  for (const part of [...(text.match(/Box \[.*\]/g) ?? []), ...streams.filter((stream) => !isFont(stream))]) {
    const found = /NaN|Infinity|undefined|\de[-+]\d/.exec(part);
    if (found) throw new Error(`The PDF holds ${found[0]}`);
  }
}

function deckWith(files: Record<string, string | Uint8Array>) {
  return join(scratch(Object.fromEntries(Object.entries(files).map(([name, data]) => [`deck/${name}`, data]))), 'deck');
}

/** Draws the first pages of the cards, or of another part. Says whether there were any. */
async function print(deck: string, random: Random) {
  const [prepared] = await prepareAll([locateDeck(deck)], { lang: pick(languageCodes(), random), skipInvalid: true });
  if (isBlocked(prepared)) return false;
  const { job, options } = prepared;
  const part = random() < 0.6 ? job.parts[0] : pick(job.parts, random);
  const pages = part ? impose(part, prepared.deck.settings.title, options).pages.slice(0, 2) : [];
  if (pages.length === 0) return false;
  const frames = pages.map((page) => page.draw());
  requireNumbers(Buffer.concat([...pdfChunks(frames, { title: 'Fuzz', lang: options.lang })]));
  return true;
}

async function score(deck: string, random: Random) {
  scoreReport(await scoreFile(join(deck, SAMPLES.log.name), deck), pick(allLanguages(), random));
  return true;
}

const buildCards = (deck: string, changed = false) =>
  build([locateDeck(deck)], { out: join(deck, 'out'), parts: ['picture-cards'], changed });

async function reprint(deck: string) {
  await diff(locateDeck(deck), join(deck, 'out'));
  const built = await buildCards(deck, true);
  for (const { path } of built.flatMap(({ files }) => files)) requireNumbers(readFileSync(path));
  return true;
}

/** A manifest is made by a build. The PDF stays beside it, and the card is then edited, so that it is reprinted. */
const manifestSample = memoize(async () => {
  const { name, beside } = MANIFEST_SAMPLE;
  const deck = deckWith(beside);
  const [{ files }] = await buildCards(deck);
  const edited = beside['cards/cat.yaml'].replace('mammals', 'birds');
  return {
    name,
    originals: [readFileSync(join(deck, name))],
    beside: { 'cards/cat.yaml': edited, 'out/deck/picture-cards.pdf': readFileSync(files[0].path) },
  };
});

/** Runs the case of this seed, and says whether the file was accepted. Whatever it throws is a fault. */
export async function fuzz(format: string, seed: number) {
  const random = seeded(seed);
  const { name, originals, beside }: Sample = SAMPLES[format] ?? (await manifestSample());
  const deck = deckWith({ ...beside, [name]: mutate(random, name, Buffer.from(pick(originals, random))) });
  const use = { log: score, manifest: reprint }[format] ?? print;
  const accepted = await use(deck, random).catch((thrown) => {
    if (thrown instanceof Failure) return false;
    throw new Error(`${format}, seed ${seed}`, { cause: thrown });
  });
  // Only this case's folder goes, since other tests in the same worker keep theirs.
  rmSync(dirname(deck), { recursive: true });
  return accepted;
}
