import { LIMITS, pastLimit } from '../../../engine/core/limits.ts';
import { groupBy, sum } from '../../../engine/core/list.ts';
import { pause } from '../../../engine/core/pause.ts';
import {
  collectingProblemsAsync,
  error,
  fail,
  isError,
  type Place,
  type Problem,
} from '../../../engine/core/problem.ts';
import { type DeckSource, type SourceFile, stemOf } from '../../../engine/deck/source.ts';
import { READING } from '../../../engine/formats/words.ts';
import type { Deck, PrintedFiles } from '../../../engine/game.ts';
import type { Language, Name, Text } from '../../../engine/language/language.ts';
import { allOf } from '../../../engine/language/messages.ts';
import { nearest, quotable, suggestion } from '../../../engine/language/suggest.ts';
import { countsOf, type Picture } from '../picture/picture.ts';
import { type Answers, answersOf } from '../rules/answers.ts';
import { SHAPES_LIMITS } from '../rules/limits.ts';
import { pictureProblems } from './card-problems.ts';
import { holdsManyCards, isCardFile, readCards, unreadFileProblems } from './readers/formats.ts';
import type { Artist, Draft, DraftContent } from './readers/yaml/card-reader.ts';
import { type Category, categoryWord, findCategory, type ShapesSettings } from './settings.ts';
import { strayProblems } from './strays.ts';
import { CARD_FILE, CARD_LIMIT } from './words.ts';

/** The most categories that a deck can use, which is the number of choice cards that show one. */
export const CATEGORY_CARDS = 9;

export interface PictureCard {
  readonly id: string;
  readonly name: Name;
  /** Where the name is written, if the card's file gives one. */
  readonly namePlace?: Place;
  readonly artist?: Artist;
  readonly place: Place;
  /** Null when the card's file does not say. */
  readonly category: Category | null;
  /** The shapes that could be read. If any could not, `answers` is null. */
  readonly picture: Picture;
  readonly answers: Answers | null;
  readonly problems: readonly Problem[];
}

export interface PlayableCard extends PictureCard {
  readonly category: Category;
  readonly answers: Answers;
}

export interface ShapesDeck extends Deck {
  readonly settings: ShapesSettings;
  readonly cards: readonly PictureCard[];
  /** The problems of the deck as a whole, followed by those of each card. */
  readonly problems: readonly Problem[];
}

export function isPlayable(card: PictureCard): card is PlayableCard {
  return !card.problems.some(isError);
}

/**
 * The two slow parts of reading a deck. A caller that reads a deck repeatedly can pass versions that cache their
 * results.
 */
export interface CacheableWork {
  drafts(file: SourceFile, read: () => Promise<readonly Draft[]>): Promise<readonly Draft[]>;
  pictureProblems: typeof pictureProblems;
}

const UNCACHED: CacheableWork = { drafts: (_, read) => read(), pictureProblems };
/** For a caller that wants only the pictures, names and categories. No picture is checked. */
export const UNCHECKED: CacheableWork = { ...UNCACHED, pictureProblems: () => [] };

/** Reads and checks the cards in `files`, which defaults to all the files of the deck. */
export async function readShapesDeck(
  source: DeckSource,
  settings: ShapesSettings,
  files: readonly string[] = source.files(),
  work: CacheableWork = UNCACHED,
): Promise<ShapesDeck> {
  const icons = new Set(
    settings.categories.flatMap(({ icon }) => (icon?.source === source ? icon.file.replace(/^\.\//, '') : [])),
  );
  const drafts: Draft[] = [];
  const tooMany = (file?: string): never => fail('limit', pastLimit('cards'), { file });
  const cardFiles = files.filter((name) => isCardFile(name) && !icons.has(name));
  if (cardFiles.length > LIMITS.cards) tooMany();
  let shapes = 0;
  for (const file of cardFiles) {
    await pause();
    const problems: Problem[] = [];
    const inFile = await collectingProblemsAsync(problems, () => {
      const saved = source.read(file);
      return work.drafts(saved, () => readCards(saved, settings));
    });
    drafts.push(...(inFile ?? [{ id: stemOf(file), place: { file }, problems }]));
    if (drafts.length > LIMITS.cards) tooMany(file);
    shapes += sum(inFile ?? [], ({ content }) => content?.picture.length ?? 0);
    if (shapes > SHAPES_LIMITS.deckShapes)
      fail('limit', CARD_LIMIT.deckShapes({ most: SHAPES_LIMITS.deckShapes }), { file });
  }
  const firstById = new Map<string, Draft>();
  const cards: PictureCard[] = [];
  for (const draft of drafts) {
    await pause();
    const first = firstById.get(draft.id);
    if (!first) firstById.set(draft.id, draft);
    cards.push(cardOf(draft, settings, first ? [duplicateId(draft, first.place)] : [], work));
  }
  const empty = cards.length === 0 ? [error('no-cards', CARD_FILE.emptyDeck())] : [];
  const problems = [
    ...settings.problems,
    ...empty,
    ...unreadFileProblems(files),
    ...(await strayProblems(source, settings, icons)),
    ...(settings.ownPalette ? (await import('./palette.ts')).paletteProblems(settings, settings.ownPalette) : []),
    ...categoryProblems(cards, source),
    ...cards.flatMap((card) => card.problems),
  ];
  return { source, settings, cards, problems };
}

/**
 * The categories on the choice cards, 9 at most: first those of playable cards, then others to fill the rest. A
 * deck with its own categories is not filled up with built-in ones, since a boat could then belong to both Ships and
 * Vehicles.
 */
export function categoriesOnCards({ cards, settings }: ShapesDeck): Category[] {
  const used = new Set(cards.filter(isPlayable).map(({ category }) => category));
  const chosen = settings.categories
    .filter((category) => used.has(category) || (settings.ownCategories?.includes(category.id) ?? true))
    .toSorted((a, b) => Number(used.has(b)) - Number(used.has(a)))
    .slice(0, CATEGORY_CARDS);
  return settings.categories.filter((category) => chosen.includes(category));
}

/** A file counts if a whole card could be read from it, even one that has yet to be made playable. */
export function printedFiles(deck: ShapesDeck): PrintedFiles {
  return {
    cards: deck.cards.flatMap(({ answers, category, place }) => (answers && category && place.file) || []),
    pictures: categoriesOnCards(deck).flatMap(({ icon }) => (icon?.source === deck.source ? icon.file : [])),
  };
}

function duplicateId({ id, place }: Draft, first: Place): Problem {
  const [one, other] = [first.file ?? '', place.file ?? ''];
  // "Save as" often leaves two copies of a table whose names differ only in their extension.
  const savedTwice = one !== other && [one, other].every(holdsManyCards) && stemOf(one) === stemOf(other);
  const say = savedTwice ? CARD_FILE.savedTwice : CARD_FILE.duplicateId;
  return error('duplicate-id', say({ id, other: [first.file, first.sheet].filter(Boolean).join(':') }), place);
}

function unknownCategory({ category: typed = '', categoryPlace }: DraftContent, known: readonly Category[]): Problem {
  const wordsIn = (lang: Language): string[] => known.map((category) => categoryWord(category, lang));
  const choices: Text = (lang) => lang.say(suggestion(typed, wordsIn(lang)));
  const hint: Text = (lang) =>
    lang.say(nearest(typed, wordsIn(lang)) ? choices : CARD_FILE.orOwnCategory({ hint: choices }));
  return error('schema', READING.unknownValue({ key: 'category', value: quotable(typed), hint }), categoryPlace);
}

function cardOf(
  { id, place, content, problems: fileProblems }: Draft,
  settings: ShapesSettings,
  deckProblems: readonly Problem[],
  work: CacheableWork,
): PictureCard {
  const problems = [...deckProblems, ...fileProblems];
  const category = content?.category === undefined ? null : (findCategory(settings, content.category) ?? null);
  const picture = content?.picture ?? [];
  const answers = content && !content.incomplete ? answersOf(countsOf(picture), settings.points) : null;
  if (content?.category !== undefined && !category) problems.push(unknownCategory(content, settings.categories));
  if (content && answers)
    problems.push(...work.pictureProblems(picture, answers.counts, content.picturePlace, settings.names));
  return {
    id,
    name: content?.name ?? id,
    namePlace: content?.namePlace,
    artist: content?.artist,
    place,
    category,
    picture,
    answers,
    problems: problems.map((problem) => ({ ...problem, card: id })),
  };
}

function categoryProblems(cards: readonly PictureCard[], source: DeckSource): Problem[] {
  const ids = cards.flatMap(({ category }) => category?.id ?? []);
  const used = [...groupBy(ids, (id) => id)];
  if (used.length <= CATEGORY_CARDS) return [];
  const rarest = used
    .sort((a, b) => b[1].length - a[1].length)
    .slice(CATEGORY_CARDS)
    .map(([id]) => id);
  return [
    error('limit', CARD_FILE.tooManyCategories({ count: used.length, rarest: allOf(rarest) }), {
      file: source.settingsFile,
      line: 1,
    }),
  ];
}
