import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { groupBy } from '../core/list.ts';
import { attempt, error, isError, type Place, type Problem } from '../core/problem.ts';
import { type CardEdit, withColours } from '../deck/edit.ts';
import { type PictureCard, readShapesDeck, type ShapesDeck } from '../deck/shapes-deck.ts';
import type { DeckSource } from '../deck/source.ts';
import { FIX } from '../i18n/mending.ts';
import { type Amendment, amendments, fewestRecolourings } from '../picture/fix.ts';
import { patchesOf } from '../picture/recolour.ts';
import type { Colour, ShapeKind } from '../rules/features.ts';
import { loadShapesSettings, rooted, withinDeck } from './load.ts';
import { writeToFolders } from './output.ts';
import { searching } from './search.ts';

export interface Recolouring extends Place {
  readonly part?: string;
  readonly shape: ShapeKind;
  /** How many shapes the entry makes. */
  readonly count: number;
  readonly from: Colour;
  readonly to: Colour;
}

export interface CardFix {
  readonly card: string;
  readonly file?: string;
  readonly recolour: readonly Recolouring[];
  /** Where colour cannot help: ways to add or remove shapes, any one of which will do. */
  readonly amend: readonly Amendment[];
  readonly written: boolean;
}

export interface Fixed {
  /** Whether every card is playable, as the files now stand. */
  readonly ok: boolean;
  /** Only the cards whose counts need mending. */
  readonly cards: readonly CardFix[];
  /** As the files now stand. */
  readonly problems: readonly Problem[];
}

type Plan = CardEdit & Pick<PictureCard, 'place'> & { readonly amend: readonly Amendment[] };

export function fix(source: DeckSource, { write }: { readonly write: boolean }): Promise<Fixed> {
  return withinDeck(source, async () => {
    const settings = loadShapesSettings(source, 'fix');
    const deck = await readShapesDeck(source, settings);
    const refusals: Problem[] = [];
    const plans = deck.cards.flatMap((card) => attempt(refusals, () => searching(card, () => planFor(card))) ?? []);
    const written = write && !source.builtIn ? await patchFiles(deck, plans, refusals) : new Set();
    const problems = [...refusals, ...(written.size > 0 ? await readShapesDeck(source, settings) : deck).problems];
    return {
      ok: !problems.some(isError),
      cards: plans
        .filter(({ changes, amend }) => changes.size + amend.length > 0)
        .map((plan) => cardFix(plan, written.has(plan.place.file))),
      problems: rooted(problems, source),
    };
  });
}

function planFor({ id, place, picture, answers }: PictureCard): Plan {
  const changes = answers ? fewestRecolourings(picture) : new Map();
  return {
    id,
    place,
    picture,
    changes: changes ?? new Map(),
    amend: answers && !changes ? amendments(answers.counts) : [],
  };
}

function cardFix({ id, place, picture, changes, amend }: Plan, written: boolean): CardFix {
  const recolour = patchesOf(picture).flatMap(({ origin, kind, count, colour }) => {
    const { file, sheet, line, column, part } = origin;
    const to = changes.get(origin);
    return to ? { file, sheet, line, column, part, shape: kind, count, from: colour, to } : [];
  });
  return { card: id, file: place.file, recolour, amend, written: written && recolour.length > 0 };
}

/** Gives the files that were changed. One that cannot be patched adds to `refusals`. */
async function patchFiles(
  { source, settings }: ShapesDeck,
  plans: readonly Plan[],
  refusals: Problem[],
): Promise<Set<string | undefined>> {
  const patched = new Map<string, Uint8Array>();
  for (const [file, edits] of groupBy(plans, ({ place }) => place.file ?? '')) {
    if (edits.every(({ changes }) => changes.size === 0)) continue;
    const bytes = await withColours(source.read(file), edits, settings);
    if (bytes) patched.set(file, bytes);
    else refusals.push(error('by-hand', FIX.byHand(), { file, line: 1 }));
  }
  if (patched.size === 0) return new Set();
  await writeToFolders(async (open) => {
    for (const [file, bytes] of patched) {
      // A card that is a link is changed where it really lies, which may be on another disk, and the link stays.
      const path = realpathSync(join(source.root, file));
      await open(dirname(path), { force: true }).write(basename(path), bytes);
    }
  });
  return new Set(patched.keys());
}
