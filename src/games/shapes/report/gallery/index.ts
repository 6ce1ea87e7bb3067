import { groupBy, memoizeWeakly, recordOf } from '../../../../engine/core/list.ts';
import type { Problem } from '../../../../engine/core/problem.ts';
import { capitalised } from '../../../../engine/core/strings.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { joined } from '../../../../engine/language/messages.ts';
import {
  brokenTile,
  digest,
  type Gallery,
  idMaker,
  imageOf,
  numbered,
  type Tile,
  tilesOf,
} from '../../../../engine/preview/gallery.ts';
import type { PrintOptions } from '../../../../engine/print/options.ts';
import { categoryIcons } from '../../deck/category-icons.ts';
import { isPlayable, type PictureCard, type ShapesDeck } from '../../deck/deck.ts';
import type { Category } from '../../deck/settings.ts';
import { pictureDifficulty } from '../../picture/coverage.ts';
import { asNumbers, countsOf, type Picture } from '../../picture/picture.ts';
import { choiceSize } from '../../print/cards/choice-cards.ts';
import { type Kit, kitOf } from '../../print/kit.ts';
import { answersOf } from '../../rules/answers.ts';
import { CHOICES, type Choice, COMBINATIONS, FEATURES } from '../../rules/features.ts';
import { DIFFICULTY_NAMES, SHAPES_PIECES } from '../../rules/words.ts';
import { balanceChart } from './balance.ts';
import { type Facts, tokenStyles } from './facts.ts';
import { marksOf } from './marks.ts';

const NO_CATEGORY: Category = { id: '?', name: '?' };

/** A picture stays the same object until its file changes, so its digest is worked out only once. */
const digestOf = memoizeWeakly((picture: Picture): string => digest(asNumbers(picture)));

export async function shapesGallery(
  deck: ShapesDeck,
  options: PrintOptions,
  lang: Language,
  last?: Gallery,
): Promise<Gallery> {
  const { palette, categories, names } = deck.settings;
  const problems: Problem[] = [];
  const icons = await categoryIcons(deck, categories, problems);
  const kit = kitOf(deck, icons, options);

  const shownNames = recordOf([...FEATURES, ...COMBINATIONS], (id) => lang.say(names.name(id)));
  const before = groupBy(tilesOf(last), ({ place }) => place?.file);
  const byFile = groupBy(deck.cards, ({ place }) => place.file);
  const [pictureId, choiceId] = [idMaker('card'), idMaker('choice')];

  const pictures = deck.cards.flatMap((card): Tile[] => {
    const id = pictureId(card.id);
    const { answers, picture, place } = card;
    const isBlank = card.problems.some(({ unfinished }) => unfinished);
    if (!answers && picture.length === 0 && !isBlank && numbered(card.problems).length === 0) {
      const old = before.get(place.file) ?? [];
      const own = old.find((tile) => tile.id === id);
      // A table that cannot be read at all gives a single broken card. The cards that it had before stay in the
      // gallery, marked as broken.
      const lost = byFile.get(place.file)?.length === 1 ? old.filter((tile) => tile !== own && tile.images[0]) : [];
      return [
        brokenTile({ id, card: card.id, name: card.id, place, problems: card.problems }, own),
        ...lost.map((tile) => brokenTile({ id: tile.id, name: tile.name, place, problems: [] }, tile)),
      ];
    }
    return [pictureTile(id, card, kit, lang, shownNames)];
  });

  const choiceKey = digest([
    choiceSize(deck.settings),
    palette,
    names,
    categories.map(({ id, name }) => [name, icons.get(id)]),
    [...new Set(deck.cards.map(({ category }) => category?.id))].sort(),
  ]);
  const choices = kit.choiceCards().map(
    (card, index): Tile => ({
      id: choiceId(card.id),
      piece: card.id,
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
    style: tokenStyles(kit.look),
  };
}

/** A picture that was read only in part has no answers, so it shows its front alone. */
function pictureTile(id: string, card: PictureCard, kit: Kit, lang: Language, names: Facts['names']): Tile {
  const { options } = kit;
  const { points } = kit.deck.settings;
  const { picture, problems, place, category, answers } = card;
  const piece = kit.pictureCard({
    ...card,
    answers: answers ?? answersOf(countsOf(picture), points),
    category: category ?? NO_CATEGORY,
  });
  const difficulty = isPlayable(card) ? pictureDifficulty(picture) : undefined;
  return {
    id,
    card: card.id,
    piece: card.id,
    name: options.lang.say(card.name),
    note: lang.say(joined(' · ', [category?.name, difficulty && DIFFICULTY_NAMES[difficulty]])),
    place,
    images: [
      imageOf(piece, 'front', options, [kit.look.palette, digestOf(picture)]),
      ...(answers ? [imageOf(piece, 'back', options, [card.id, piece.back.key?.()])] : []),
    ],
    problems,
    marks: numbered(problems).length > 0 ? marksOf(picture, problems, piece) : undefined,
    facts: answers ? ({ answers, names } satisfies Facts) : undefined,
  };
}
