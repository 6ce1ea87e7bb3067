import { boxAround } from '../../../../engine/core/geometry.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { numberBadge } from '../../../common/booklet.ts';
import { EMOTIONS_RULES } from '../../rules/board.ts';
import { EMOTIONS_TERMS } from '../../rules/words.ts';
import { PLUM } from '../art/style.ts';
import type { Context } from './context.ts';

/** For each of six players, the place in the row that they vote for. */
const VOTES = [2, 4, 2, 5, 2, 4];

/** Page 2: the table, and the contest for the first lead. */
export function openingPage(context: Context): Block[] {
  const { say, booklet, pieces, isPrinted } = context;
  const setup = ['gadgets', isPrinted('tray') ? 'board' : 'flat-board', 'sets', 'deal', 'end', 'trial'];
  const { coolness, silliness } = EMOTIONS_TERMS;
  const { heading, body, bullets, steps, houseRule } = booklet;
  return [
    stack(3, [
      heading(say('setup-heading')),
      columns(
        [
          stack(2.5, [bullets(setup.map((step) => say(`setup-${step}`))), houseRule(say('setup-house'))]),
          figure(boxAround([0, 0], 60, 86), pieces.board(86)),
        ],
        { shares: [117, 60], middle: true },
      ),
    ]),
    stack(3, [
      heading(say('opening-heading')),
      steps(['row', 'say', 'vote', 'off'].map((step) => say(`opening-${step}`, { coolness, silliness }))),
      booklet.tinted(vote(context)),
      houseRule(say('opening-house')),
      body(say('opening-director')),
    ]),
  ];
}

/** The picture of the opening vote: each figure, with the tokens that were shown for it and the result. */
function vote({ lang, say, booklet, pieces }: Context): Block {
  const votersFor = VOTES.map((_, place) => VOTES.flatMap((vote, voter) => (vote === place + 1 ? [voter] : [])));
  const most = Math.max(...votersFor.map(({ length }) => length));
  const resultCaption = (votes: number): string => {
    if (votes === most) return `**${say('opening-leads')}**`;
    return votes >= EMOTIONS_RULES.votesToStart ? `**${lang.say(EMOTIONS_TERMS.start)}**` : say('opening-out');
  };
  return columns(
    votersFor.map((voters, place) => {
      const art = group(
        at({ y: -19 }, numberBadge(place + 1, PLUM)),
        pieces.figure(place, 27, 0, -4),
        voters.map((voter, index) => pieces.token(voter, place + 1, 11, (index - (voters.length - 1) / 2) * 10.5, 15)),
      );
      return stack(1, [figure(boxAround([0, 0], 27, 43), art), booklet.caption(resultCaption(voters.length))]);
    }),
    { gap: 2 },
  );
}
