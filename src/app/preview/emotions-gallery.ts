import { recordOf, sum } from '../../core/list.ts';
import type { PrintOptions } from '../../core/print-options.ts';
import { isError, type Place, type Problem } from '../../core/problem.ts';
import { LANGS, type Lang, type Text } from '../../core/text.ts';
import type { Emotion, EmotionsDeck } from '../../deck/emotions-deck.ts';
import { stemOf } from '../../deck/source.ts';
import { boardPiece } from '../../games/emotions/board/index.ts';
import { textProblems } from '../../games/emotions/cards/fitting.ts';
import { emotionCards, phraseCards } from '../../games/emotions/cards/index.ts';
import type { Kit } from '../../games/emotions/kit.ts';
import { FAMILY_COLOURS } from '../../games/emotions/style.ts';
import { BOARD } from '../../i18n/board.ts';
import { CARD_WORDS } from '../../i18n/emotion-cards.ts';
import { ACTION_NAMES, EMOTIONS_TERMS, FAMILY_NAMES } from '../../i18n/emotions.ts';
import { EMOTIONS_CHECK } from '../../i18n/emotions-deck.ts';
import { PREVIEW_WORDS } from '../../i18n/preview.ts';
import type { Card } from '../../print/piece.ts';
import { FAMILIES } from '../../rules/emotion-cards.ts';
import { emotionsReport } from '../check.ts';
import { emotionsProblems } from '../emotions-job.ts';
import { bars } from './charts.ts';
import { brokenTile, type Gallery, idMaker, imageOf, type Section, type Tile, tilesOf } from './gallery.ts';
import { Memory } from './memory.ts';
import { capitalised, render } from './templates.ts';

const fitting = new Memory<boolean>();

export function emotionsGallery(deck: EmotionsDeck, options: PrintOptions, last?: Gallery): Gallery {
  const { lang } = options;
  const kit: Kit = { deck, options, level: deck.settings.print.level ?? 'enthusiast' };
  const problems = emotionsProblems(withDoubtfulTexts(deck));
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
      section('emotions', CARD_WORDS.emotionCards[lang], deck.emotions.length + deck.unread.length === 0, (own) =>
        emotionTiles(kit, own, last),
      ),
      section('phrases', CARD_WORDS.phraseCards[lang], deck.phrases[lang].length === 0, (own) => phraseTiles(kit, own)),
      section('board', BOARD.part[lang], noModes, (own) => [
        {
          id: 'board-picture',
          name: capitalised(BOARD.part[lang]),
          place: { file: deck.source.files().find((file) => stemOf(file).toLowerCase() === 'board') },
          images: [imageOf(boardPiece(kit), 'front', options, [deck.board, kit.level])],
          problems: own,
        },
      ]),
    ],
    problems,
    balance: deck.emotions.length > 0 ? familyChart(deck, lang) : undefined,
  };
}

/** Fitting texts takes longer than all else, so those that are known to fit are left out of the check. */
function withDoubtfulTexts(deck: EmotionsDeck): EmotionsDeck {
  const bare = { ...deck, emotions: [], phrases: recordOf(LANGS, () => []) };
  const fits = (words: unknown, alone: Partial<EmotionsDeck>): boolean =>
    fitting.recall(JSON.stringify([deck.settings.card, words]), () => textProblems({ ...bare, ...alone }).length === 0);
  fitting.nextReading();
  return {
    ...deck,
    emotions: deck.emotions.filter((each) => !fits([each.name, each.exclamation, each.blend], { emotions: [each] })),
    phrases: recordOf(LANGS, (lang) =>
      deck.phrases[lang].filter((each) => !fits(each.text, { phrases: { ...bare.phrases, [lang]: [each] } })),
    ),
  };
}

function problemsAt(problems: readonly Problem[], id: string, place: Place): Problem[] {
  return problems.filter(({ card, line }) => card === id && line === place.line);
}

function emotionTiles(kit: Kit, problems: readonly Problem[], last?: Gallery): Tile[] {
  const { deck, options } = kit;
  const idFor = idMaker('card');
  const cards = emotionCards(kit);
  const read = deck.emotions.map(({ place, ...emotion }, index) => ({
    id: idFor(emotion.id),
    name: emotion.name[options.lang],
    note: describe(emotion, options.lang),
    place,
    images: [imageOf(cards[index] as Card, 'front', options, emotion)],
    problems: problemsAt(problems, emotion.id, place),
  }));
  const placed = new Set(read.flatMap((tile) => tile.problems));
  const before = new Map(tilesOf(last).map((tile) => [tile.id, tile]));
  const unread = [...new Set(deck.unread)].map((name) => {
    const id = idFor(name);
    const own = problems.filter((problem) => problem.card === name && !placed.has(problem));
    return brokenTile({ id, name, place: own[0], problems: own }, before.get(id));
  });
  const inFileOrder = [...read, ...unread].sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
  return [...inFileOrder, ...fixedTiles(kit, cards.slice(read.length), cards[0], 'emotions')];
}

function phraseTiles(kit: Kit, problems: readonly Problem[]): Tile[] {
  const { deck, options } = kit;
  const cards = phraseCards(kit);
  const read = deck.phrases[options.lang].map(({ id, text, rhymes, place }, index) => ({
    id,
    name: text,
    place,
    images: [imageOf(cards[index] as Card, 'front', options, [text, rhymes])],
    problems: problemsAt(problems, id, place),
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
    ...(first ? [tile('back', PREVIEW_WORDS.backs[options.lang], first, 'back')] : []),
  ];
}

function fixedName(id: string, lang: Lang): string {
  const names: Readonly<Record<string, Text>> = { ...EMOTIONS_TERMS, ...ACTION_NAMES };
  return names[id]?.[lang] ?? id;
}

function describe({ family, blend, strength }: Omit<Emotion, 'place'>, lang: Lang): string {
  const families = [family, ...(blend ? [blend] : [])].map((each) => FAMILY_NAMES[each][lang]);
  return `${families.join(' + ')} · ${EMOTIONS_CHECK.strength({ n: strength })[lang]}`;
}

function familyChart(deck: EmotionsDeck, lang: Lang): string {
  const { families, phrases } = emotionsReport(deck);
  const rows = FAMILIES.map((family) => {
    const { strengths, blends } = families[family];
    const count = sum(strengths, (each) => each) + blends;
    return { name: FAMILY_NAMES[family][lang], count, colour: FAMILY_COLOURS[family] };
  });
  const strengths = [0, 1, 2].map((index) => ({
    name: EMOTIONS_CHECK.strength({ n: index + 1 })[lang],
    count: sum(FAMILIES, (family) => families[family].strengths[index] ?? 0),
  }));
  const blends = { name: EMOTIONS_CHECK.blends[lang], count: sum(FAMILIES, (family) => families[family].blends) };
  return render('families', lang, {
    families: bars(rows),
    strengths: bars([...strengths, blends]),
    phrases: LANGS.map((each) => capitalised(EMOTIONS_CHECK.phrases({ lang: each, ...phrases[each] })[lang])),
  });
}
