import { range, sum } from '../../../engine/core/list.ts';
import { isError, type Problem } from '../../../engine/core/problem.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import { stemOf } from '../../../engine/deck/source.ts';
import type { Language, Text } from '../../../engine/language/language.ts';
import {
  type Balance,
  brokenTile,
  type Gallery,
  type GalleryReader,
  idMaker,
  imageOf,
  type Section,
  type Tile,
  tilesOf,
} from '../../../engine/preview/gallery.ts';
import { Memory } from '../../../engine/preview/memory.ts';
import { PREVIEW_WORDS } from '../../../engine/preview/words.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import type { Card } from '../../../engine/print/piece.ts';
import { type Emotion, type EmotionsDeck, familiesOf, isAbout, phrasesIn } from '../deck/deck.ts';
import { readEmotionsDeck } from '../deck/reader.ts';
import { EMOTIONS_CHECK } from '../deck/words.ts';
import { FAMILY_COLOURS } from '../print/art/style.ts';
import { boardPiece } from '../print/board/index.ts';
import { BOARD } from '../print/board/words.ts';
import { emotionCards, phraseCards } from '../print/cards/index.ts';
import { CARD_WORDS } from '../print/cards/words.ts';
import { emotionsProblems } from '../print/job.ts';
import { type Kit, levelOf } from '../print/kit.ts';
import { FAMILIES, STRONGEST } from '../rules/cards.ts';
import { ACTION_NAMES, EMOTIONS_TERMS, FAMILY_NAMES } from '../rules/words.ts';
import { emotionsReport } from './review.ts';

const knownFits = new Memory<boolean>();

export const galleryReader: GalleryReader = async ({ source, settings, options, lang, last }) => {
  const deck = readEmotionsDeck(source, settings);
  return { deck, gallery: emotionsGallery(deck, options, lang, last) };
};

function emotionsGallery(deck: EmotionsDeck, options: PrintOptions, lang: Language, last?: Gallery): Gallery {
  const kit: Kit = { deck, options, level: levelOf(deck.settings.print) };
  knownFits.nextReading();
  const problems = emotionsProblems(deck, options.lang, knownFits);
  /** What a file shows. If none of it could be read, that is what it last showed. */
  const section = (id: string, title: string, isEmpty: boolean, tiles: (own: Problem[]) => Tile[]): Section => {
    const own = problems.filter(({ file = '' }) => stemOf(file).toLowerCase() === id);
    const broken = isEmpty && own.some((problem) => isError(problem) && problem.card === undefined);
    const old = last?.sections.find((each) => each.id === id)?.tiles ?? [];
    if (broken) return { id, title, tiles: old.map((tile) => brokenTile({ ...tile, problems: [] }, tile)) };
    const shown = tiles(own);
    const fronts = shown.filter(({ images }) => images[0]?.side !== 'back');
    return { id, title, tiles: shown, count: id === 'board' ? undefined : fronts.length };
  };
  const noModes = Object.values(deck.board).every((modes) => Object.keys(modes).length === 0);
  return {
    sections: [
      section('emotions', lang.say(CARD_WORDS.emotionCards), deck.emotions.length + deck.unread.length === 0, (own) =>
        emotionTiles(kit, own, last),
      ),
      section('phrases', lang.say(CARD_WORDS.phraseCards), phrasesIn(deck, options.lang).length === 0, () =>
        phraseTiles(kit, problems),
      ),
      section('board', lang.say(BOARD.part), noModes, (own) => [boardTile(kit, own, lang)]),
    ],
    problems,
    balance: deck.emotions.length > 0 ? familyChart(deck, lang) : undefined,
  };
}

function boardTile(kit: Kit, problems: readonly Problem[], lang: Language): Tile {
  const { board, settings, source } = kit.deck;
  return {
    id: 'board-picture',
    card: 'board',
    name: capitalised(lang.say(BOARD.part)),
    place: { file: source.files().find((file) => stemOf(file).toLowerCase() === 'board') },
    images: [imageOf(boardPiece(kit), 'front', kit.options, [board, kit.level, settings.title])],
    problems,
  };
}

function emotionTiles(kit: Kit, problems: readonly Problem[], last?: Gallery): Tile[] {
  const { deck, options } = kit;
  const idFor = idMaker('card');
  const cards = emotionCards(kit);
  const read = deck.emotions.map(({ place, ...emotion }, index) => ({
    id: idFor(emotion.id),
    card: emotion.id,
    name: options.lang.say(emotion.name),
    note: describe(emotion, options.lang),
    place,
    images: [imageOf(cards[index] as Card, 'front', options, emotion)],
    problems: problems.filter((problem) => isAbout(problem, { id: emotion.id, place })),
  }));
  const placed = new Set(read.flatMap((tile) => tile.problems));
  const before = new Map(tilesOf(last).map((tile) => [tile.id, tile]));
  const unread = [...new Set(deck.unread)].map((name) => {
    const id = idFor(name);
    const own = problems.filter((problem) => problem.card === name && !placed.has(problem));
    return brokenTile({ id, card: name, name, place: own[0], problems: own }, before.get(id));
  });
  const inFileOrder = [...read, ...unread].sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
  return [...inFileOrder, ...fixedTiles(kit, cards.slice(read.length), cards[0], 'emotions')];
}

function phraseTiles(kit: Kit, problems: readonly Problem[]): Tile[] {
  const { deck, options } = kit;
  const cards = phraseCards(kit);
  const read = phrasesIn(deck, options.lang).map(({ id, text, rhymes, place }, index) => ({
    id,
    card: id,
    name: text,
    place,
    images: [imageOf(cards[index] as Card, 'front', options, [text, rhymes])],
    problems: problems.filter((problem) => isAbout(problem, { id, place })),
  }));
  return [...read, ...fixedTiles(kit, cards.slice(read.length), cards[0], 'phrases')];
}

/** The cards that no file describes, and then the back that `first` shares with its whole pack. */
function fixedTiles({ deck, options }: Kit, cards: readonly Card[], first: Card | undefined, pack: string): Tile[] {
  const tile = (id: string, name: string, card: Card, side: 'front' | 'back'): Tile => ({
    id: `${pack}-${id}`,
    name,
    images: [imageOf(card, side, options, [pack, id, deck.settings.title])],
    problems: [],
  });
  return [
    ...cards.flatMap((card) => [
      tile(card.id, fixedName(card.id, options.lang), card, 'front'),
      ...(card.kind === 'coolness' ? [tile('silliness', fixedName('silliness', options.lang), card, 'back')] : []),
    ]),
    ...(first ? [tile('back', options.lang.say(PREVIEW_WORDS.backs), first, 'back')] : []),
  ];
}

function fixedName(id: string, lang: Language): string {
  const names: Readonly<Record<string, Text>> = { ...EMOTIONS_TERMS, ...ACTION_NAMES };
  return lang.say(names[id] ?? id);
}

function describe(emotion: Omit<Emotion, 'place'>, lang: Language): string {
  const families = familiesOf(emotion).map((each) => lang.say(FAMILY_NAMES[each]));
  return `${families.join(' + ')} · ${lang.say(EMOTIONS_CHECK.strength({ n: emotion.strength }))}`;
}

function familyChart(deck: EmotionsDeck, lang: Language): Balance {
  const { families, phrases } = emotionsReport(deck);
  const rows = FAMILIES.map((family) => {
    const { strengths, blends } = families[family];
    const count = sum(strengths, (each) => each) + blends;
    return { name: lang.say(FAMILY_NAMES[family]), count, colour: FAMILY_COLOURS[family] };
  });
  const strengths = range(STRONGEST).map((index) => ({
    name: lang.say(EMOTIONS_CHECK.strength({ n: index + 1 })),
    count: sum(FAMILIES, (family) => families[family].strengths[index] ?? 0),
  }));
  const blends = { name: lang.say(EMOTIONS_CHECK.blends), count: sum(FAMILIES, (family) => families[family].blends) };
  return {
    charts: [
      { title: lang.say(PREVIEW_WORDS.families), rows },
      { title: lang.say(PREVIEW_WORDS.strength), rows: [...strengths, blends] },
    ],
    notes: Object.entries(phrases).map(([each, counts]) =>
      capitalised(lang.say(EMOTIONS_CHECK.phrases({ lang: each, ...counts }))),
    ),
  };
}
