import { LIMITS } from '../core/limits.ts';
import { groupBy, sum } from '../core/list.ts';
import { pause } from '../core/pause.ts';
import { attempt, error, fail, isError, type Place, type Problem, warning } from '../core/problem.ts';
import { inEachLang, LANGS, type Lang, type Text, verbatim } from '../core/text.ts';
import { FILES } from '../i18n/files.ts';
import { allOf } from '../i18n/message.ts';
import { LIMIT, READING } from '../i18n/reading.ts';
import { nearest, quotable, suggestion } from '../i18n/suggest.ts';
import { countsOf, type Picture } from '../picture/picture.ts';
import { type Answers, answersOf } from '../rules/answers.ts';
import { pictureProblems } from './card-problems.ts';
import type { Draft } from './card-reader.ts';
import { holdsManyCards, isCardFile, passedOver, readerFor } from './formats.ts';
import { type Category, categoryWord, findCategory, type Settings } from './settings.ts';
import { type DeckSource, type SourceFile, stemOf } from './source.ts';

/** As many as there are choice cards to carry them. */
export const CATEGORY_CARDS = 9;

export interface PictureCard {
  readonly id: string;
  readonly name: Text;
  readonly place: Place;
  /** Null when the card's file does not say. */
  readonly category: Category | null;
  /** Empty when the file could not be read, and then there are no answers. */
  readonly picture: Picture;
  readonly answers: Answers | null;
  readonly problems: readonly Problem[];
}

export interface PlayableCard extends PictureCard {
  readonly category: Category;
  readonly answers: Answers;
}

export interface ShapesDeck {
  readonly game: 'shapes';
  readonly source: DeckSource;
  readonly settings: Settings;
  readonly cards: readonly PictureCard[];
  /** All of them: those of the deck as a whole, then each card's. */
  readonly problems: readonly Problem[];
}

export function isPlayable(card: PictureCard): card is PlayableCard {
  return !card.problems.some(isError);
}

/** The two slow steps of reading a deck, for a caller that reads it again and again and remembers their results. */
export interface Steps {
  drafts(file: SourceFile, read: () => readonly Draft[]): readonly Draft[];
  pictureProblems: typeof pictureProblems;
}

const AFRESH: Steps = { drafts: (_, read) => read(), pictureProblems };

/** Reads and checks the cards in `files`, which are all the deck's unless given. */
export async function readShapesDeck(
  source: DeckSource,
  settings: Settings,
  files: readonly string[] = source.files(),
  steps: Steps = AFRESH,
): Promise<ShapesDeck> {
  const icons = new Set(
    settings.categories.flatMap(({ icon }) => (icon?.source === source ? icon.file.replace(/^\.\//, '') : [])),
  );
  const drafts: Draft[] = [];
  const tooMany = (file?: string): never => fail('limit', LIMIT.cards({ most: LIMITS.cards }), { file });
  const cardFiles = files.filter((name) => isCardFile(name) && !icons.has(name));
  if (cardFiles.length > LIMITS.cards) tooMany();
  let shapes = 0;
  for (const file of cardFiles) {
    await pause();
    const read = await readerFor(file);
    const problems: Problem[] = [];
    const inFile = attempt(problems, () => {
      const saved = source.read(file);
      return steps.drafts(saved, () => read(saved, settings));
    });
    drafts.push(...(inFile ?? [{ id: stemOf(file), place: { file }, problems }]));
    if (drafts.length > LIMITS.cards) tooMany(file);
    shapes += sum(inFile ?? [], ({ content }) => content?.picture.length ?? 0);
    if (shapes > LIMITS.deckShapes) fail('limit', LIMIT.deckShapes({ most: LIMITS.deckShapes }), { file });
  }
  const firsts = new Map<string, Draft>();
  const cards: PictureCard[] = [];
  for (const draft of drafts) {
    await pause();
    const first = firsts.get(draft.id);
    if (!first) firsts.set(draft.id, draft);
    const repeated = first
      ? [
          error(
            'duplicate-id',
            (isSavedAs(first.place, draft.place) ? READING.savedTwice : READING.duplicateId)({
              id: draft.id,
              other: [first.place.file, first.place.sheet].filter(Boolean).join(':'),
            }),
            draft.place,
          ),
        ]
      : [];
    cards.push(cardOf(draft, settings, repeated, steps));
  }
  const empty = cards.length === 0 ? [error('no-cards', FILES.emptyDeck())] : [];
  const problems = [
    ...empty,
    ...passedOver(files),
    ...(source.strays?.() ?? [])
      .filter((file) => !icons.has(file))
      .map((file) => warning('unread-file', FILES.stray(), { file, line: 1 })),
    ...(settings.ownPalette
      ? (await import('./palette.ts')).paletteProblems(settings.palette, settings.ownPalette)
      : []),
    ...categoryProblems(cards, source),
    ...cards.flatMap((card) => card.problems),
  ];
  return { game: 'shapes', source, settings, cards, problems };
}

/** The 9 categories on the choice cards: those in use, then others to fill the cards that are left. */
export function categoriesOnCards({ cards, settings }: ShapesDeck): Category[] {
  const used = new Set(cards.map(({ category }) => category));
  const chosen = settings.categories
    .toSorted((a, b) => Number(used.has(b)) - Number(used.has(a)))
    .slice(0, CATEGORY_CARDS);
  return settings.categories.filter((category) => chosen.includes(category));
}

/** Whether two files differ in their type alone, as after "Save as". */
function isSavedAs({ file: one = '' }: Place, { file: other = '' }: Place): boolean {
  return one !== other && [one, other].every(holdsManyCards) && stemOf(one) === stemOf(other);
}

function cardOf(
  { id, place, content, problems: ofFile }: Draft,
  settings: Settings,
  ofDeck: readonly Problem[],
  steps: Steps,
): PictureCard {
  const problems = [...ofDeck, ...ofFile];
  const category = (content && findCategory(settings.categories, content.category)) ?? null;
  const picture = content?.picture ?? [];
  const answers = content ? answersOf(countsOf(picture), settings.points) : null;
  if (content && !category) {
    const wordsIn = (lang: Lang): string[] => settings.categories.map((known) => categoryWord(known, lang));
    const hint = inEachLang((lang) => suggestion(content.category, wordsIn(lang))[lang]);
    const isSlip = LANGS.some((lang) => nearest(content.category, wordsIn(lang)));
    problems.push(
      error(
        'schema',
        READING.unknownValue({
          key: 'category',
          value: quotable(content.category),
          hint: isSlip ? hint : READING.orOwnCategory({ hint }),
        }),
        content.categoryPlace,
      ),
    );
  }
  if (content && answers) problems.push(...steps.pictureProblems(picture, answers.counts, content.picturePlace));
  return {
    id,
    name: content?.name ?? verbatim(id),
    place,
    category,
    picture,
    answers,
    problems: problems.map((problem) => ({ ...problem, card: id })),
  };
}

function categoryProblems(cards: readonly PictureCard[], source: DeckSource): Problem[] {
  const used = [
    ...groupBy(
      cards.flatMap(({ category }) => category?.id ?? []),
      (id) => id,
    ),
  ];
  if (used.length <= CATEGORY_CARDS) return [];
  const rarest = used
    .sort((a, b) => b[1].length - a[1].length)
    .slice(CATEGORY_CARDS)
    .map(([id]) => id);
  return [
    error('limit', READING.tooManyCategories({ count: used.length, rarest: allOf(rarest) }), {
      file: source.settingsFile,
      line: 1,
    }),
  ];
}
