import { hashOfData } from '../../../../engine/build/hashes.ts';
import { WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, centreOf, clamp, grow } from '../../../../engine/core/geometry.ts';
import { chunks, memoize } from '../../../../engine/core/list.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { at, circle, group, path, rect } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack, withMark } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label, shortened } from '../../../../engine/scene/text.ts';
import { bookletOf, type StreamedPage, streamedBookletPart } from '../../../common/booklet.ts';
import { BLANK, type Cell, form, wordsCell } from '../../../common/form.ts';
import { worksheetTop } from '../../../common/worksheet.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { figureOutline } from '../../picture/figure.ts';
import { asNumbers, CANVAS_BOX, type Picture } from '../../picture/picture.ts';
import { totalsOf } from '../../rules/answers.ts';
import { COLOURS, COMBINATIONS, type Colour, combine, SHAPES, type ShapeKind } from '../../rules/features.ts';
import { LONGEST_NAME } from '../cards/caption.ts';
import { pictureIn } from '../cards/front.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from '../cards/signs.ts';
import { combinationToken, featureToken, type Look, shapeOutline } from '../cards/swatch.ts';
import type { Kit } from '../kit.ts';
import { numberSpots } from './number-spots.ts';
import { WORKSHEETS } from './words.ts';

/** In mm. */
const PICTURE_SIDE = 148;
/** In canvas units. */
const NUMBER_SIZE = { least: 1.6, most: 3.4 };
const ANSWERS_A_PAGE = 6;
const QUESTIONS = [
  ['missing', MISSING_SIGN],
  ['unique', UNIQUE_SIGN],
] as const;

/** A page for each card, to colour and to count, and then the answers. */
export function worksheets(kit: Kit, cards: readonly PlayableCard[]): Part {
  const { lang } = kit.options;
  const { title, palette, names } = kit.deck.settings;
  const { heading } = bookletOf(TEAL, lang);
  const sharedKey = memoize(() => {
    const words = [...Object.values(WORKSHEETS), ...[...COLOURS, ...COMBINATIONS].map(names.name)];
    return hashOfData([palette, words.map((text) => lang.say(text))]);
  });
  const keyOf = ({ name, picture }: PlayableCard): unknown => [sharedKey(), lang.say(name), asNumbers(picture)];
  const pages: StreamedPage[] = [
    ...cards.map((card) => ({ blocks: () => worksheet(card, kit), key: () => keyOf(card) })),
    ...chunks(cards, ANSWERS_A_PAGE).map((some) => ({
      blocks: () => [heading(lang.say(WORKSHEETS.answers)), ...some.map((card) => answers(card, kit))],
      key: () => some.map(keyOf),
    })),
  ];
  return { ...streamedBookletPart('worksheets', WORKSHEETS.title, title, kit.options, pages), optional: true };
}

function numberOf(colour: Colour): string {
  return String(COLOURS.indexOf(colour) + 1);
}

/** The card's name as a heading. A long one shrinks, and takes a second line. */
function nameHeading(box: Box, { name }: PlayableCard, size: number, { options: { lang } }: Kit): Drawing {
  const style = { size, weight: 'bold', fill: TEAL, leading: 1.05 } as const;
  return fitText(lang.fonts, shortened(lang.say(name), LONGEST_NAME), box, style).drawing;
}

function worksheet(card: PlayableCard, kit: Kit): Block[] {
  const { lang } = kit.options;
  const { body } = bookletOf(TEAL, lang);
  const top = worksheetTop((box) => nameHeading(box, card, 9, kit), WORKSHEETS.pupil, lang);
  const task = (text: string): Block => body(text, { size: 4 });
  const space: Block = (width) => ({
    drawing: rect({ x: 0, y: 0, width, height: 26 }, { stroke: TEAL, width: 0.5 }, 3),
    height: 26,
  });
  const questions = QUESTIONS.map(([key, mark]) => {
    const words = withMark(sign(mark, 0, 0, 6), 7.5, 3, body(lang.say(WORKSHEETS[key]), { leading: 1.2 }));
    return columns([words, space], { shares: [4, 3], gap: 2, middle: true });
  });
  const colourKey = [task(lang.say(WORKSHEETS.colour)), ...COLOURS.map((colour) => keyEntry(colour, kit))];
  const bottom = { shares: [108, 68], gap: 6 };
  return [
    top,
    columns(colourKey, { shares: [4, 3, 3, 3], gap: 2, middle: true }),
    figure(grow(CANVAS_BOX, 0.5), outlined(card.picture), PICTURE_SIDE),
    stack(2.5, [
      columns([task(lang.say(WORKSHEETS.count)), task(lang.say(WORKSHEETS.draw))], bottom),
      columns([countsTable(kit, 11), stack(3, questions)], bottom),
    ]),
  ];
}

/**
 * One colour of the worksheet's key. Children colour with pencils, so even in mono the key names colours, and not
 * fills.
 */
function keyEntry(colour: Colour, { deck, look, options }: Kit): Block {
  const name = options.lang.say(deck.settings.names.name(colour));
  return (width) => ({
    drawing: group(
      at({ x: 6, y: 6 }, numbered(colour, 12, look)),
      label(options.lang.fonts, name, [14, 6], { size: 4.6, weight: 'bold' }, width - 14),
    ),
    height: 12,
  });
}

function numbered(colour: Colour, size: number, look: Look): Drawing {
  return group(
    look.ink === 'mono'
      ? circle([0, 0], size * 0.36, { stroke: INK, width: 0.3 })
      : [featureToken(colour, size, { ...look, patterns: false }), circle([0, 0], size * 0.23, { fill: WHITE })],
    label(NUNITO_ONLY, numberOf(colour), [0, 0], centredBold(size * 0.38)),
  );
}

function outlined(picture: Picture): Drawing {
  const spots = numberSpots(picture);
  return group(
    picture.map((shape) => path(figureOutline(shape.figure), { fill: WHITE, stroke: INK, width: 0.28 })),
    spots.map(({ centre, room }, index) => {
      const size = clamp(room * 1.7, NUMBER_SIZE.least, NUMBER_SIZE.most);
      return label(NUNITO_ONLY, numberOf(picture[index]?.colour as Colour), centre, { size, align: 'centre' });
    }),
  );
}

/** The table of counts, with shapes across, colours down, and totals. Its cells are empty unless `card` is given. */
function countsTable({ deck, look, options: { lang } }: Kit, height: number, card?: PlayableCard): Block {
  const counts = card?.answers.counts;
  const totals = counts && totalsOf(counts);
  const size = height * 0.42;
  const number =
    (count: number | undefined, weight?: 'bold'): Cell =>
    (box) => [
      count !== undefined &&
        label(NUNITO_ONLY, String(count), centreOf(box), { size: size * 1.2, weight, align: 'centre' }),
    ];
  const shapeCell =
    (shape: ShapeKind): Cell =>
    (box) => {
      const [x, y] = centreOf(box);
      return [at({ x, y }, path(shapeOutline(shape, height * 0.68), { fill: WHITE, stroke: INK, width: 0.35 }))];
    };
  const colourCell =
    (colour: Colour): Cell =>
    (box) => {
      const [, y] = centreOf(box);
      const name = lang.say(deck.settings.names.name(colour));
      const mark = card ? featureToken(colour, height * 0.8, look) : numbered(colour, height * 0.8, look);
      const style = { size: Math.min(4, size * 1.1), weight: 'bold' } as const;
      return [
        at({ x: box.x + height * 0.6, y }, mark),
        label(lang.fonts, name, [box.x + height * 1.15, y], style, box.width - height * 1.25),
      ];
    };
  const total = wordsCell(lang.fonts, lang.say(WORKSHEETS.total), Math.min(3.6, size * 1.1));
  const rows = COLOURS.map((colour) => ({
    height,
    cells: [
      colourCell(colour),
      ...SHAPES.map((shape) => number(counts?.[combine(colour, shape)])),
      number(totals?.[colour], 'bold'),
    ],
  }));
  const head = [BLANK, ...SHAPES.map(shapeCell), total];
  const foot = [total, ...SHAPES.map((shape) => number(totals?.[shape], 'bold')), number(card?.picture.length, 'bold')];
  return form(
    [{ height, shaded: true, cells: head }, ...rows, { height, shaded: true, cells: foot }],
    [2.1, 1, 1, 1, 1.15],
    TEAL,
  );
}

function answers(card: PlayableCard, kit: Kit): Block {
  const { lang } = kit.options;
  const { body } = bookletOf(TEAL, lang);
  const small = { size: 3.2, leading: 1.15, markup: false };
  const found = QUESTIONS.flatMap(([key]) => {
    const answer = card.answers[key];
    if (!answer) return [];
    const name = lang.say(kit.deck.settings.names.name(answer));
    const words = stack(0, [body(lang.say(WORKSHEETS[key]), small), body(name, { ...small, weight: 'bold' })]);
    return withMark(combinationToken(answer, 7, kit.look), 9.5, 3.7, words);
  });
  const title: Block = (width) => ({
    drawing: nameHeading({ x: 0, y: -0.5, width, height: 6 }, card, 5, kit),
    height: 6,
  });
  const box = boxAround([0, 0], 35);
  const parts = [
    figure(box, pictureIn(box, card.picture, kit.look)),
    stack(3, [title, ...found]),
    countsTable(kit, 6.6, card),
  ];
  return columns(parts, { shares: [35, 60, 77], middle: true });
}
