import { boxAround } from '../../../../engine/core/geometry.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, panel, stack } from '../../../../engine/scene/flow.ts';
import { MINT } from '../../../../engine/scene/style.ts';
import { unmarked } from '../../../../engine/scene/text.ts';
import { smallPrint } from '../../../common/credit.ts';
import { cardWithin } from '../../../common/illustration.ts';
import { lightOnInk, withBorder } from '../../../common/taster.ts';
import { TASTER } from '../../../common/words.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import { ageBadge, shapesBanner } from '../rulebook/art.ts';
import { answerKey, answerOf } from './answers.ts';
import type { Context, QuickGame } from './context.ts';
import { numberedPicture } from './pictures.ts';

const SMALL = { size: 3.4, leading: 1.25 };

/** The first sheet: how to play, and under that the answers. */
export function rules(context: Context): Block[] {
  const { kit, say, booklet, played, spare, games } = context;
  const { lang, ink } = kit.options;
  const { cardsToWin, ages } = SHAPES_RULES;
  const shown = [...spare.slice(1), ...played].slice(0, 3).map((card) => withBorder(numberedPicture(card, kit.look)));
  const title = lang.say(kit.deck.settings.title);
  const steps = (keys: readonly string[]): Block => booklet.steps(keys.map((key) => say(key)));
  // With fewer pictures than this, two players may well finish before either has enough to win.
  const isRace = played.length >= 2 * cardsToWin - 1;
  return [
    lightOnInk(shapesBanner(lang.fonts, title, lang.say(TASTER.subtitle), shown, 27)),
    columns(
      [
        stack(1.5, [
          booklet.heading(lang.say(TASTER.ready)),
          booklet.body(say('players', { age: Math.min(...games.map((game) => ages[game])) })),
          steps(['ready-cut', 'ready-mat', 'ready-leader']),
        ]),
        stack(1.5, [
          booklet.heading(lang.say(TASTER.round)),
          steps(['round-turn', 'round-slap', 'round-check', 'round-take']),
          booklet.body(isRace ? say('win', { cards: cardsToWin }) : say('win-most')),
        ]),
      ],
      { gap: 7, shares: [4, 6] },
    ),
    stack(1.5, [gamePanels(context), booklet.caption(say(ink === 'mono' ? 'looking-mono' : 'looking'))]),
    stack(2, [answerKey(context), smallPrint(kit.deck, say('credit'), lang, 2.6)]),
  ];
}

/** The games side by side. If a picture is spare, it comes first, and each game shows its answer for it. */
function gamePanels(context: Context): Block {
  const { kit, say, booklet, games, spare } = context;
  const [example] = spare;
  const panels = games.map((game) => gamePanel(game, example, context));
  if (!example) return columns(panels, { gap: 3 });
  const card = withBorder(numberedPicture(example, kit.look));
  const picture = stack(1, [
    booklet.body(say('example'), { ...SMALL, weight: 'bold', align: 'centre' }),
    figure(boxAround([0, 0], 35), cardWithin(card, 'front', 34)),
  ]);
  return columns([picture, ...panels], { gap: 3, shares: [4, ...games.map(() => 5)] });
}

function gamePanel(game: QuickGame, example: PlayableCard | undefined, { kit, say, booklet }: Context): Block {
  const title: Block = (width) => {
    const { drawing, height } = booklet.subheading(say(`${game}-title`))(width - 10);
    return { drawing: group(drawing, at({ x: width - 4.8, y: 2.6 }, ageBadge(SHAPES_RULES.ages[game]))), height };
  };
  const answer = example && answerOf(example, game, 8, kit);
  const shownAnswer =
    answer &&
    columns(
      [
        figure(boxAround([0, 0], 9), answer.sign),
        booklet.body(`${say('example-answer')}\n**${unmarked(answer.name)}**`, SMALL),
      ],
      {
        gap: 2,
        shares: [1, 3.4],
        middle: true,
      },
    );
  const blocks = [title, booklet.body(say(`${game}-rule`), SMALL), ...(shownAnswer ? [shownAnswer] : [])];
  return panel({ stroke: MINT, width: 0.6 }, 3, stack(1.5, blocks));
}
