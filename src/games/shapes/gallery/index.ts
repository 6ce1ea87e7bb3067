import { groupBy, memoize, sum } from '../../../engine/core/list.ts';
import type { Problem } from '../../../engine/core/problem.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import type { Language } from '../../../engine/language/language.ts';
import {
  brokenTile,
  digest,
  type Gallery,
  idMaker,
  imageOf,
  numbered,
  type Tile,
  tilesOf,
} from '../../../engine/preview/gallery.ts';
import { perObject } from '../../../engine/preview/memory.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import { toSvg } from '../../../engine/render/svg.ts';
import { at } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { inked } from '../../../engine/scene/ink.ts';
import { choiceSize } from '../cards/choice-cards.ts';
import { combinationToken, featureToken, type Look } from '../cards/swatch.ts';
import { isPlayable, type PictureCard, type ShapesDeck } from '../deck/deck.ts';
import { type Icon, readIcons } from '../deck/icon.ts';
import type { Category } from '../deck/settings.ts';
import { type Kit, kitOf } from '../kit.ts';
import type { Names } from '../names.ts';
import { pictureDifficulty } from '../picture/coverage.ts';
import { asNumbers, countsOf } from '../picture/picture.ts';
import { CARD_TABLE } from '../report-words.ts';
import { type Answers, answersOf, totalsOf } from '../rules/answers.ts';
import { answerFor, ROLES } from '../rules/balance.ts';
import type { Choice } from '../rules/features.ts';
import { CHOICES, COLOURS, COMBINATIONS, combine, FEATURES, type Feature, SHAPES } from '../rules/features.ts';
import { DIFFICULTY_NAMES, SHAPES_PIECES } from '../words.ts';
import { balanceChart } from './balance.ts';
import { marksOf } from './marks.ts';

const NO_CATEGORY: Category = { id: '?', name: '?' };

// A picture is the same object until its file changes.
const tileOf = perObject<Tile>();
/** The slow parts of a tile, which outlast a change of palette. */
const digestOf = perObject<string>();
const factsOf = perObject<Facts>();
const builtInIcons = new Map<string, Icon | undefined>();

export function shapesGallery(deck: ShapesDeck, options: PrintOptions, lang: Language, last?: Gallery): Gallery {
  const { card: size, palette, points, categories, names } = deck.settings;
  const problems: Problem[] = [];
  const icons = iconsOf(categories, problems);
  const kit = kitOf(deck, icons, options);
  const look = digest([options, lang, size, palette, points, names]);
  const emblemKey = memoize((category: Category | null) => digest([category?.name, icons.get(category?.id ?? '')]));
  const before = groupBy(tilesOf(last), ({ place }) => place?.file);
  const byFile = groupBy(deck.cards, ({ place }) => place.file);
  const [pictureId, choiceId] = [idMaker('card'), idMaker('choice')];

  const pictures = deck.cards.flatMap((card): Tile[] => {
    const id = pictureId(card.id);
    const { answers, picture, place } = card;
    if (!answers && picture.length === 0 && numbered(card.problems).length === 0) {
      const old = before.get(place.file) ?? [];
      const own = old.find((tile) => tile.id === id);
      // A table that cannot be read at all leaves one card, which stands for all that were in it.
      const lost = byFile.get(place.file)?.length === 1 ? old.filter((tile) => tile !== own && tile.images[0]) : [];
      return [
        brokenTile({ id, card: card.id, name: card.id, place, problems: card.problems }, own),
        ...lost.map((tile) => brokenTile({ id: tile.id, name: tile.name, place, problems: [] }, tile)),
      ];
    }
    const key = JSON.stringify([look, emblemKey(card.category), id, card.name, place, card.problems]);
    return [tileOf(picture, key, () => pictureTile(id, card, kit, lang))];
  });

  const choiceKey = digest([
    choiceSize(deck.settings),
    look,
    categories.map(emblemKey),
    [...new Set(deck.cards.map((c) => c.category?.id))].sort(),
  ]);
  const choices = kit.choiceCards().map(
    (card, index): Tile => ({
      id: choiceId(card.id),
      name: capitalised(lang.say(names.name(CHOICES[index] as Choice))),
      images: (['front', 'back'] as const).map((side) => imageOf(card, side, options, [choiceKey, card.id])),
      problems: [],
    }),
  );
  const playable = deck.cards.filter(isPlayable);
  return {
    sections: [
      { id: 'pictures', title: lang.say(SHAPES_PIECES.pictureCards), count: deck.cards.length, tiles: pictures },
      {
        id: 'choices',
        title: lang.say(SHAPES_PIECES.choiceCards),
        count: choices.length,
        tiles: pictures.length > 0 ? choices : [],
      },
    ],
    problems: [
      ...problems,
      ...deck.problems.filter(({ card }) => card === undefined),
      ...pictures.flatMap((tile) => tile.problems),
    ],
    balance: playable.length > 0 ? balanceChart(playable, lang, names) : undefined,
    style: tokens(kit.look),
  };
}

function iconsOf(categories: readonly Category[], problems: Problem[]): Map<string, Icon> {
  const icons = new Map<string, Icon>();
  for (const category of categories) {
    const read = (): Icon | undefined => readIcons([category], problems).get(category.id);
    const { id, icon: file } = category;
    if (file?.source.builtIn && !builtInIcons.has(id)) builtInIcons.set(id, read());
    const icon = file?.source.builtIn ? builtInIcons.get(id) : read();
    if (icon) icons.set(id, icon);
  }
  return icons;
}

/** A picture that was read only in part has no answers, so it shows its front alone. */
function pictureTile(id: string, card: PictureCard, kit: Kit, lang: Language): Tile {
  const { options } = kit;
  const { names, points } = kit.deck.settings;
  const { picture, problems, place, category, answers } = card;
  const piece = kit.pictureCard({
    ...card,
    answers: answers ?? answersOf(countsOf(picture), points),
    category: category ?? NO_CATEGORY,
  });
  return {
    id,
    card: card.id,
    name: lang.say(card.name),
    note: [lang.say(category?.name ?? ''), answers && lang.say(DIFFICULTY_NAMES[pictureDifficulty(card.picture)])]
      .filter(Boolean)
      .join(' · '),
    place,
    images: [
      imageOf(piece, 'front', options, [kit.look.palette, digestOf(picture, '', () => digest(asNumbers(picture)))]),
      ...(answers ? [imageOf(piece, 'back', options, [card.id, piece.back.key?.()])] : []),
    ],
    problems,
    marks: numbered(problems).length > 0 ? marksOf(picture, problems, piece) : undefined,
    facts: answers
      ? factsOf(picture, JSON.stringify([answers.points, lang, names]), () => facts(answers, lang, names))
      : undefined,
  };
}

export type Facts = ReturnType<typeof facts>;

/** A card's table of counts, and its answers. */
function facts(answers: Answers, lang: Language, names: Names) {
  const totals = totalsOf(answers.counts);
  const feature = (id: Feature) => ({
    id,
    name: lang.say(names.name(id)),
    total: totals[id],
    tied: answers.points[id] === null,
  });
  return {
    shapes: SHAPES.map(feature),
    colours: COLOURS.map((colour) => ({
      ...feature(colour),
      cells: SHAPES.map((shape) => answers.counts[combine(colour, shape)]).map((count) => ({ count, rare: count < 2 })),
    })),
    totalName: lang.say(CARD_TABLE.total),
    total: sum(SHAPES, (shape) => totals[shape]),
    answers: ROLES.map((role) => {
      const id = answerFor(role, answers);
      return { role: lang.say(CARD_TABLE[role]), id, name: id ? lang.say(names.name(id)) : '?' };
    }),
  };
}

/** As a style sheet, so that a new palette changes no card's table of counts. */
function tokens(look: Look): string {
  const [size, side] = [10, 12];
  const rule = (id: string, token: Drawing): string => {
    const content = at({ x: side / 2, y: side / 2 }, inked(token, look.ink));
    const svg = toSvg({ width: side, height: side, content }, { places: 2 });
    return `.token.${id}{background-image:url("data:image/svg+xml,${encodeURIComponent(svg)}")}`;
  };
  return [
    ...COMBINATIONS.map((id) => rule(id, combinationToken(id, size, look))),
    ...FEATURES.map((id) => rule(id, featureToken(id, size, look))),
  ].join('');
}
