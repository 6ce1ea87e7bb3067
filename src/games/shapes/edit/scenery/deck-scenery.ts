// `fix --scenery`: scenery for every card of a deck that needs it.

import { type Progress, pause } from '../../../../engine/core/pause.ts';
import { type Advice, collectingProblemsAsync, fail, isError, type Problem } from '../../../../engine/core/problem.ts';
import { withDeckFolder } from '../../../../engine/deck/load.ts';
import type { DeckSource } from '../../../../engine/deck/source.ts';
import type { Language, Text } from '../../../../engine/language/language.ts';
import { type PictureCard, readShapesDeck } from '../../deck/deck.ts';
import { holdsManyCards } from '../../deck/readers/formats.ts';
import type { CardFile } from '../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { countFaults } from '../../picture/checks.ts';
import type { Picture, Shape } from '../../picture/picture.ts';
import { openCard, savedCard } from '../editor/card.ts';
import { sceneOf } from '../editor/scene.ts';
import { CONVERTING } from '../editor/words.ts';
import { type Recolouring, recolouringsOf } from '../fix/fix.ts';
import { type DeckChanges, DeckDraft, fileOf, hasCardFile } from './deck-draft.ts';
import { isScenery, type SceneryOffer, sceneryOffers } from './index.ts';
import { leastRepainting } from './repainting.ts';
import { FIRST_OFFERS } from './search.ts';
import { SCENERY } from './words.ts';

export interface SceneryRequest {
  /** The number of the first scene to show, which is the one that is written. Scenes are numbered from 1. */
  readonly scene: number;
  /** The language of the motifs' labels. */
  readonly lang: Language;
  readonly progress?: Progress;
  /** Without it, nothing changes. */
  readonly write?: (changes: DeckChanges) => Promise<void>;
}

export interface NumberedScene extends SceneryOffer {
  readonly number: number;
  readonly recolour: readonly Recolouring[];
}

export interface CardScenery {
  readonly card: string;
  /** The card file that gets the scenery. */
  readonly file: string;
  /** The table or drawing that the card comes from, and what becomes of it. */
  readonly conversion?: { readonly from: string; readonly notice: Text };
  /** Whether the card has scenery already. */
  readonly replaces: boolean;
  /** Up to three, or only the one that was written. */
  readonly scenes: readonly [NumberedScene, ...NumberedScene[]];
  readonly written: boolean;
}

export interface DeckScenery {
  readonly settings: ShapesSettings;
  /** Whether every card is playable, as the files now stand. */
  readonly ok: boolean;
  readonly cards: readonly CardScenery[];
  /** How many playable cards keep the scenery that they have. */
  readonly kept: number;
  /** The deck's problems as the files now stand, without those that the scenes on offer would mend. */
  readonly problems: readonly Problem[];
}

/** The problems of a card that any offer of scenery mends. */
const MENDED = ['shape-tie', 'colour-tie', 'no-missing', 'many-missing', 'no-unique', 'many-unique', 'off-card'];

/**
 * Finds scenes for each card whose counts have no single answer. The scenery of a playable card may have been edited by
 * hand, so it is replaced only if the card's own file is the whole deck.
 */
export async function sceneryForDeck(
  source: DeckSource,
  settings: ShapesSettings,
  request: SceneryRequest,
): Promise<DeckScenery> {
  const deck = await readShapesDeck(source, settings);
  const draft = new DeckDraft(source, settings);
  const refusals: Problem[] = [];
  const cards: CardScenery[] = [];
  let kept = 0;
  for (const [done, card] of deck.cards.entries()) {
    await pause();
    request.progress?.(card.id, done, deck.cards.length);
    if (!card.answers) continue;
    const hasScenery = hasCardFile(card) && openCard(source.read(fileOf(card)), settings.names).shapes.some(isScenery);
    const isWanted = countFaults(card.answers.counts).length > 0 || (hasScenery && !source.folder);
    if (!isWanted) {
      kept += Number(hasScenery);
      continue;
    }
    const problems: Problem[] = [];
    const scenery = await collectingProblemsAsync(problems, () => sceneryForCard(card, draft, request));
    if (scenery) cards.push(scenery);
    refusals.push(...problems.map((problem) => ({ ...problem, card: card.id })));
  }
  const isWritten = request.write !== undefined && cards.length > 0;
  if (isWritten) await request.write(draft.changes);
  const { problems } = isWritten ? await readShapesDeck(draft.source(), settings) : deck;
  const offered = new Set(isWritten ? [] : cards.map(({ card }) => card));
  const left = problems.filter(({ card = '', code }) => !(offered.has(card) && MENDED.includes(code)));
  return {
    settings,
    ok: ![...refusals, ...problems].some(isError),
    cards: cards.map((card) => withFinalNotice(card, draft, deck.cards)),
    kept,
    problems: withDeckFolder([...refusals, ...left], source),
  };
}

/** A table that lost one card's rows may have been moved for a later card. All its cards then say so. */
function withFinalNotice(card: CardScenery, draft: DeckDraft, all: readonly PictureCard[]): CardScenery {
  const table = card.conversion?.from;
  const kept = table && holdsManyCards(table) && draft.newPlaceOf(table);
  if (!kept) return card;
  const count = all.filter((each) => fileOf(each) === table).length;
  return { ...card, conversion: { from: table, notice: CONVERTING.table({ table, count, kept }) } };
}

/** Finds a card's scenes, and puts the first into the draft. If it fails, the draft is as it was. */
async function sceneryForCard(
  card: PictureCard,
  draft: DeckDraft,
  { scene, lang, write }: SceneryRequest,
): Promise<CardScenery> {
  const { settings } = draft;
  const { file, changes, notice } = await draft.cardFileOf(card);
  const saved = draft.source(changes).read(file);
  const opened = openCard(saved, settings.names);
  const drawing = withoutScenery(card.picture, opened);
  const offers: SceneryOffer[] = [];
  const wanted = write ? scene : scene + FIRST_OFFERS - 1;
  for (const offer of sceneryOffers(opened, settings, lang)) if (offers.push(offer) === wanted) break;
  const [first, ...others] = offers.slice(scene - 1).map((offer, at): NumberedScene => {
    const repainted = new Map(
      [...offer.repainted].map(([shape, colour]) => [(drawing[shape] as Shape).origin, colour]),
    );
    return { ...offer, number: scene + at, recolour: recolouringsOf(drawing, repainted) };
  });
  if (!first)
    fail(
      'no-scenery',
      offers.length > 0 ? SCENERY.tooFew({ count: offers.length }) : obstacle(card, drawing),
      card.place,
    );
  draft.apply(new Map([...changes, [file, savedCard(saved, first.step.edits, settings.names)]]));
  return {
    card: card.id,
    file,
    conversion: notice ? { from: fileOf(card), notice } : undefined,
    replaces: opened.shapes.some(isScenery),
    scenes: [first, ...others],
    written: write !== undefined,
  };
}

function withoutScenery(picture: Picture, { shapes }: CardFile): Picture {
  const groups = sceneOf(shapes).copies.filter(({ address, entry }) => address.length === 1 && isScenery(entry));
  const scenery = new Set(groups.flatMap((group) => group.shapes));
  return picture.filter((_, at) => !scenery.has(at));
}

/** Why a card gets no scenery. */
function obstacle({ problems }: PictureCard, drawing: Picture): Advice {
  if (drawing.length === 0) return SCENERY.noDrawing();
  if (problems.some(({ code }) => ['hidden', 'too-small', 'limit'].includes(code))) return SCENERY.mendFirst();
  return leastRepainting(drawing) ? SCENERY.noRoom() : SCENERY.locked();
}
