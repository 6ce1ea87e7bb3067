import { boxAround } from '../../../../engine/core/geometry.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { cardIn } from '../../../common/illustration.ts';
import type { ActionCard } from '../../rules/cards.ts';
import { ACTION_NAMES } from '../../rules/words.ts';
import { beside } from './art.ts';
import type { Context } from './context.ts';

const CARD_ROOM = boxAround([0, 0], 40, 56);

/** Page 7: the mini-games and the jokers. */
export function actionsPage({ lang, say, booklet, pieces }: Context): Block[] {
  const { heading, body, houseRule, tinted } = booklet;
  const card = (id: ActionCard): Drawing => cardIn(CARD_ROOM, pieces.action(id), 'front');
  const words = (id: ActionCard): string => `**${lang.say(ACTION_NAMES[id])}**\n${say(`action-${id}`)}`;
  const miniGames = (['clap', 'gesture', 'word'] as const).map((id) =>
    stack(2, [figure(CARD_ROOM, card(id)), body(words(id), { align: 'centre' })]),
  );
  const jokers = (['colour-joker', 'black-joker'] as const).map((id) =>
    beside(card(id), CARD_ROOM.width, body(words(id)), CARD_ROOM.height),
  );
  return [
    stack(3, [heading(say('mini-games-heading')), body(say('mini-games-intro')), tinted(columns(miniGames))]),
    stack(3, [
      heading(say('jokers-heading')),
      body(`${say('jokers-intro')} ${say('jokers-added')}`),
      tinted(columns(jokers)),
    ]),
    houseRule(say('actions-house')),
  ];
}
