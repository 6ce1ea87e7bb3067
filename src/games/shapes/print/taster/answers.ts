import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { at, group, straight } from '../../../../engine/scene/draw.ts';
import { type Block, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { TEAL } from '../../../../engine/scene/style.ts';
import { label, type TextStyle } from '../../../../engine/scene/text.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import type { Combination } from '../../rules/features.ts';
import { combinationToken } from '../cards/swatch.ts';
import type { Kit } from '../kit.ts';
import type { Context, QuickGame } from './context.ts';

const LINE_HEIGHT = 6.8;
const SIGN_SIZE = 5;
const TEXT = { size: 3.4 };

/** A picture's answer in one game: its sign as on the mat, centred on 0,0 and `size` across, and its name. */
export function answerOf(card: PlayableCard, game: QuickGame, size: number, kit: Kit): { sign: Drawing; name: string } {
  const { lang } = kit.options;
  if (game === 'category')
    return { sign: at({ scale: size / 100 }, kit.emblem(card.category).full), name: lang.say(card.category.name) };
  const answer = card.answers[game] as Combination;
  return { sign: combinationToken(answer, size, kit.look), name: lang.say(kit.names.name(answer)) };
}

/** One line for each picture, in the order of play. A book that slides down the lines hides all the later ones. */
export function answerKey({ kit, say, booklet, played, games }: Context): Block {
  const { lang } = kit.options;
  const table: Block = (width) => {
    const column = width / (games.length + 1);
    const text = (words: string, x: number, indent: number, style: TextStyle = TEXT): Drawing =>
      label(lang.fonts, words, [x + indent, 0], style, column - indent - 2);
    const titles = [say('picture'), ...games.map((game) => say(`${game}-title`))];
    const lines = [
      titles.map((title, index) => text(title, index * column, 0, { size: 3.8, weight: 'bold', fill: TEAL })),
      ...played.map((card, index) => [
        label(lang.fonts, String(index + 1), [5, 0], { size: 3.8, weight: 'bold', align: 'right' }),
        text(lang.say(card.name), 0, 8),
        ...games.flatMap((game, place) => {
          const { sign, name } = answerOf(card, game, SIGN_SIZE, kit);
          const x = (place + 1) * column;
          return [at({ x: x + SIGN_SIZE / 2 }, sign), text(name, x, SIGN_SIZE + 2)];
        }),
      ]),
    ];
    const rule = straight([0, LINE_HEIGHT / 2], [width, LINE_HEIGHT / 2], {
      stroke: mix(TEAL, WHITE, 0.6),
      width: 0.2,
    });
    return {
      drawing: group(lines.map((line, index) => at({ y: (index + 0.5) * LINE_HEIGHT }, line, rule))),
      height: lines.length * LINE_HEIGHT,
    };
  };
  return stack(0, [booklet.heading(say('answers')), table]);
}
