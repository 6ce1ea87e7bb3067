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
  type Image,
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
import { withPhotos } from '../deck/photos.ts';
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

const fitCache = new Memory<boolean>();

export const galleryReader: GalleryReader = async ({ source, settings, options, lang, last }) => {
  const deck = await withPhotos(readEmotionsDeck(source, settings));
  return { deck, gallery: emotionsGallery(deck, options, lang, last) };
};

function emotionsGallery(deck: EmotionsDeck, options: PrintOptions, lang: Language, last?: Gallery): Gallery {
  const kit: Kit = { deck, options, level: levelOf(deck.settings.print) };
  fitCache.nextReading();
  const problems = emotionsProblems(deck, options.lang, fitCache);
  /**
   * The section for one of the deck's files. If none of the file could be read, its previous tiles are shown as broken.
   */
  const section = (id: string, title: string, isEmpty: boolean, tiles: (ownProblems: Problem[]) => Tile[]): Section => {
    const ownProblems = problems.filter(({ file = '' }) => stemOf(file).toLowerCase() === id);
    const broken = isEmpty && ownProblems.some((problem) => isError(problem) && problem.card === undefined);
    const old = last?.sections.find((each) => each.id === id)?.tiles ?? [];
    if (broken) return { id, title, tiles: old.map((tile) => brokenTile({ ...tile, problems: [] }, tile)) };
    const shown = tiles(ownProblems);
    const fronts = shown.filter(({ images }) => images[0]?.side !== 'back');
    return { id, title, tiles: shown, count: id === 'board' ? undefined : fronts.length };
  };
  const noModes = Object.values(deck.board).every((modes) => Object.keys(modes).length === 0);
  return {
    sections: [
      section(
        'emotions',
        lang.say(CARD_WORDS.emotionCards),
        deck.emotions.length + deck.unread.length === 0,
        (ownProblems) => emotionTiles(kit, ownProblems, last),
      ),
      section('phrases', lang.say(CARD_WORDS.phraseCards), phrasesIn(deck, options.lang).length === 0, () =>
        phraseTiles(kit, problems),
      ),
      section('board', lang.say(BOARD.part), noModes, (ownProblems) => [boardTile(kit, ownProblems, lang)]),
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
    piece: 'board',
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
  const readTiles = deck.emotions.map(({ place, ...emotion }, index) => ({
    id: idFor(emotion.id),
    card: emotion.id,
    piece: emotion.id,
    name: options.lang.say(emotion.name),
    note: describe(emotion, options.lang),
    place,
    images: [imageOf(cards[index] as Card, 'front', options, { ...emotion, photo: emotion.photo?.bitmap })],
    sharedBack: backOf(kit, cards[index] as Card, 'emotions'),
    problems: problems.filter((problem) => isAbout(problem, { id: emotion.id, place })),
  }));
  const assigned = new Set(readTiles.flatMap((tile) => tile.problems));
  const before = new Map(tilesOf(last).map((tile) => [tile.id, tile]));
  const unread = [...new Set(deck.unread)].map((name) => {
    const id = idFor(name);
    const ownProblems = problems.filter((problem) => problem.card === name && !assigned.has(problem));
    return brokenTile({ id, card: name, name, place: ownProblems[0], problems: ownProblems }, before.get(id));
  });
  const inFileOrder = [...readTiles, ...unread].sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
  return [...inFileOrder, ...fixedTiles(kit, cards.slice(readTiles.length), cards[0], 'emotions')];
}

function phraseTiles(kit: Kit, problems: readonly Problem[]): Tile[] {
  const { deck, options } = kit;
  const cards = phraseCards(kit);
  const readTiles = phrasesIn(deck, options.lang).map(({ id, text, rhymes, place }, index) => ({
    id,
    card: id,
    piece: id,
    name: text,
    place,
    images: [imageOf(cards[index] as Card, 'front', options, [text, rhymes])],
    sharedBack: backOf(kit, cards[index] as Card, 'phrases'),
    problems: problems.filter((problem) => isAbout(problem, { id, place })),
  }));
  return [...readTiles, ...fixedTiles(kit, cards.slice(readTiles.length), cards[0], 'phrases')];
}

/**
 * The tiles of the cards that no file describes, followed by a tile of the pack's back, which is taken from `first`.
 */
function fixedTiles(kit: Kit, cards: readonly Card[], first: Card | undefined, pack: string): Tile[] {
  const { deck, options } = kit;
  const backTile = (id: string, name: string, back: Image): Tile => ({
    id: `${pack}-${id}`,
    name,
    images: [back],
    problems: [],
  });
  const tiles = cards.flatMap((card): Tile[] => {
    const hasOwnBack = card.kind === 'coolness';
    const back = backOf(kit, card, hasOwnBack ? 'silliness' : pack);
    const front = {
      id: `${pack}-${card.id}`,
      piece: card.id,
      name: fixedName(card.id, options.lang),
      images: [imageOf(card, 'front', options, [pack, card.id, deck.settings.title])],
      sharedBack: back,
      problems: [],
    };
    return hasOwnBack ? [front, backTile('silliness', fixedName('silliness', options.lang), back)] : [front];
  });
  return first ? [...tiles, backTile('back', options.lang.say(PREVIEW_WORDS.backs), backOf(kit, first, pack))] : tiles;
}

/** Cards whose backs are alike have the same `name` for it. */
function backOf({ deck, options }: Kit, card: Card, name: string): Image {
  return imageOf(card, 'back', options, [name, deck.settings.title]);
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
