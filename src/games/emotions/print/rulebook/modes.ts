import { chunks } from '../../../../engine/core/list.ts';
import { type Block, columns, stack } from '../../../../engine/scene/flow.ts';
import { cardIn } from '../../../common/illustration.ts';
import { type Mode, USUAL_MODES } from '../../rules/board.ts';
import { MODE_NAMES } from '../../rules/words.ts';
import { modeIcon } from '../art/icons/index.ts';
import { beside, sized } from './art.ts';
import type { Context } from './context.ts';
import { EMOTIONS_RULEBOOK } from './words.ts';

const CARD_ROOM = { width: 28, height: 40 };

/** Page 5: the modes and the mini-game that Novices meet. */
export function modesPage({ lang, say, booklet, pieces }: Context): Block[] {
  const { heading, subheading, body, houseRule } = booklet;
  const entry = (mode: Mode): Block => {
    const texts = [`mode-${mode}`, `tip-${mode}`].filter((key) => key in EMOTIONS_RULEBOOK).map((key) => say(key));
    return beside(
      sized(modeIcon(mode), 16),
      16,
      stack(0.3, [subheading(lang.say(MODE_NAMES[mode])), body(texts.join(' '))]),
    );
  };
  const [left = [], right = []] = chunks(USUAL_MODES.map(entry), USUAL_MODES.length / 2);
  const clap = stack(2, [body(say('clap-rule')), houseRule(say('clap-house'))]);
  return [
    stack(3, [
      heading(say('modes-heading')),
      body(say('modes-intro')),
      ...left.map((first, row) => columns([first, ...right.slice(row, row + 1)], { middle: true })),
      houseRule(say('modes-house')),
    ]),
    stack(2.5, [
      heading(say('clap-heading')),
      beside(cardIn(CARD_ROOM, pieces.action('clap'), 'front'), CARD_ROOM.width, clap, CARD_ROOM.height),
    ]),
  ];
}
