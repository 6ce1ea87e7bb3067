import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { FOLD } from '../../../../engine/print/marks.ts';
import { at, group, type Layers, straight } from '../../../../engine/scene/draw.ts';
import { type Block, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREY, TEAL } from '../../../../engine/scene/style.ts';
import { label, type TextStyle } from '../../../../engine/scene/text.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import type { Combination } from '../../rules/features.ts';
import { combinationToken } from '../cards/swatch.ts';
import type { Kit } from '../kit.ts';
import type { Context, QuickGame } from './context.ts';

const LINE_HEIGHT = 6.4;
const SIGN_SIZE = 4.8;
const NUMBER_WIDTH = 5.8;
const GAP = 4;
const TEXT = { size: 3.4 };

/** A picture's answer in one game: its sign as on the mat, centred on 0,0 and `size` across, and its name. */
export function answerOf(card: PlayableCard, game: QuickGame, size: number, kit: Kit): { sign: Drawing; name: string } {
  const { lang } = kit.options;
  if (game === 'category')
    return { sign: at({ scale: size / 100 }, kit.emblem(card.category).full), name: lang.say(card.category.name) };
  const answer = card.answers[game] as Combination;
  return { sign: combinationToken(answer, size, kit.look), name: lang.say(kit.names.name(answer)) };
}

/**
 * One line for each picture, in the order of play. A book that slides down the lines hides all the later ones. The key
 * is upside down, so that it is not read along with the rules.
 */
export function answerKey(context: Context): Block {
  const { say, booklet } = context;
  const key = stack(0.5, [booklet.heading(say('answers')), booklet.body(say('fold'), TEXT), table(context)]);
  return (width) => {
    const { drawing, height } = key(width);
    return { drawing: at({ x: width, y: height, rotate: 180 }, drawing), height };
  };
}

/** A column of the pictures' names, and one for each game. Each has the numbers, since the others may be folded away. */
function table({ kit, say, played, games }: Context): Block {
  const { lang } = kit.options;
  return (width) => {
    const pitch = (width + GAP) / (games.length + 1);
    const room = pitch - GAP;
    const text = (words: string, x: number, style: TextStyle = TEXT): Drawing =>
      label(lang.fonts, words, [x, 0], style, room - x);
    const rule = straight([0, LINE_HEIGHT / 2], [room, LINE_HEIGHT / 2], { stroke: mix(TEAL, WHITE, 0.6), width: 0.2 });
    const column = (title: string, cell: (card: PlayableCard) => Layers): Drawing[] =>
      [
        [text(title, 0, { size: 3.8, weight: 'bold', fill: TEAL })],
        ...played.map((card, index) => [
          label(lang.fonts, String(index + 1), [NUMBER_WIDTH - 1.5, 0], { ...TEXT, weight: 'bold', align: 'right' }),
          cell(card),
        ]),
      ].map((line, index) => at({ y: (index + 0.5) * LINE_HEIGHT }, line, rule));
    const answers = (game: QuickGame): Drawing[] =>
      column(say(`${game}-title`), (card) => {
        const { sign, name } = answerOf(card, game, SIGN_SIZE, kit);
        return [at({ x: NUMBER_WIDTH + SIGN_SIZE / 2 }, sign), text(name, NUMBER_WIDTH + SIGN_SIZE + 1.5)];
      });
    const height = (played.length + 1) * LINE_HEIGHT;
    const fold = straight([-GAP / 2, 1], [-GAP / 2, height], { ...FOLD, stroke: GREY });
    const drawing = group(
      column(say('picture'), ({ name }) => [text(lang.say(name), NUMBER_WIDTH)]),
      games.map((game, index) => at({ x: (index + 1) * pitch }, index > 0 && fold, answers(game))),
    );
    return { drawing, height };
  };
}
