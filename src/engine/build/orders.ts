import type { Flags } from '../deck/flags.ts';
import { printsSide, type Sides } from '../print/options.ts';
import { isUsual, type Part } from '../print/piece.ts';
import { partOf } from './editions.ts';
import type { ManifestFile } from './manifest.ts';
import { type Pass, partsIn, passesOf, sidesIn } from './passes.ts';
import type { Editions, Prepared } from './prepare.ts';
import { flagsOf, withRecordedFlags } from './recorded.ts';

// Chooses the flags for each PDF. A piece is reprinted as it was printed before, unless a flag says otherwise.

/** A PDF to make. */
export interface Order {
  readonly part: Part;
  readonly flags: Flags;
  /** For a part that mentions others: those that it is written without, once that is settled. */
  readonly without?: readonly string[];
}

/**
 * Whether a build adds to the files in the folder, and so must match them. That is so when it prints only some cards,
 * only the backs, or only some of the parts. Any other build starts afresh.
 */
export function addsToLastBuild(files: readonly ManifestFile[], parts: readonly Part[], prepared: Prepared): boolean {
  const { flags, given, isPartial } = prepared;
  const leavesOthers = given.parts && partsIn({ files }).some((name) => !parts.some((part) => part.name === name));
  return Boolean(isPartial || flags.changed || flags.sides === 'backs' || leavesOthers);
}

/**
 * The flags for each pass that prints a part again. A part that was never printed takes the flags of the deck's cards.
 */
export function flagsAsPrinted(part: Part, files: readonly ManifestFile[], prepared: Prepared): Flags[] {
  const { deck, job, given, flags, isPartial } = prepared;
  const { game } = deck.settings;
  const own = passesOf(files, part.name);
  const passes = own.length > 0 ? own : passesOf(files, job.main);
  const like = ({ file }: Pass, sides: Sides, keepsOrder: boolean): Flags => {
    const printed = flagsOf(file, deck.settings);
    return {
      ...withRecordedFlags(flags, { ...printed, reverse: keepsOrder && printed.reverse }, game),
      ...given,
      sides,
    };
  };
  const [first] = passes;
  if (!first) return [flags];
  if (part.form !== 'cards')
    return [
      like(first, given.sides ?? flagsOf(first.file, deck.settings).sides ?? 'both', own.length > 0 && !given.sides),
    ];

  const isReprint = isPartial || flags.changed;
  const sides = isReprint ? given.sides : flags.sides;
  if (!sides) return passes.map((pass) => like(pass, pass.sides, sidesIn(pass.file) === pass.sides));
  // New backs must land behind the printed fronts, so they take the flags of those fronts.
  const pass =
    passes.find((each) => printsSide(each.sides, isReprint && sides === 'backs' ? 'back' : 'front')) ?? first;
  return [like(pass, sides, Boolean(isReprint) && sidesIn(pass.file) === sides)];
}

/** The order that makes a file again as it was. Undefined if the deck no longer gives its part. */
export async function orderToRebuild(file: ManifestFile, { deck, editions }: Editions): Promise<Order | undefined> {
  const flags = flagsOf(file, deck.settings);
  const part = partOf(await editions(flags), file.part);
  return part && orderWithout({ part, flags }, Array.isArray(file.without) ? file.without : []);
}

/**
 * Fits a document to the parts that are printed with it. If the cards are not among them, it is meant for a game that
 * the user already has, and so describes the usual parts.
 */
export function fittedTo(printed: readonly string[], order: Order, { job }: Prepared): Order {
  const present = printed.includes(job.main) ? printed : job.parts.filter(isUsual).map(({ name }) => name);
  const absent = order.part.mentions?.parts.filter((name) => !present.includes(name)) ?? [];
  return order.without ? order : orderWithout(order, absent);
}

function orderWithout(order: Order, without: readonly string[]): Order {
  return { ...order, part: order.part.mentions?.without(without) ?? order.part, without };
}
