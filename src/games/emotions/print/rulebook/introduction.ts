import { boxAround } from '../../../../engine/core/geometry.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { absenceNote } from '../../../common/booklet.ts';
import type { Level } from '../../rules/board.ts';
import { EMOTIONS_TERMS, LEVEL_NAMES } from '../../rules/words.ts';
import { foldedMarker } from '../props/figures.ts';
import { emotionsBanner, fan, grid } from './art.ts';
import type { Context } from './context.ts';
import { showcase } from './samples.ts';

/** The first pages hold every rule of the Novice level. */
export const NOVICE_PAGES = 5;

/** Page 1: what the game is, its pieces, and its two levels. */
export function introductionPage(context: Context): Block[] {
  const { kit, lang, say, booklet, absent } = context;
  const isNovice = kit.level === 'novice';
  // The board can lie flat, so the game does not need its tray.
  const lacking = absent.filter(({ name }) => name !== 'tray');
  const { heading, subheading, body, houseRule, tinted } = booklet;
  const level = (name: Level, ...blocks: Block[]): Block =>
    tinted(stack(1.2, [subheading(lang.say(LEVEL_NAMES[name])), ...blocks]));
  return [
    emotionsBanner(context, say('tagline'), 42),
    columns(
      [
        stack(2, [body(say('intro')), body(say('modes-explained')), body(say('length'))]),
        stack(2, [booklet.houseRuleKey(), houseRule(say('players'))]),
      ],
      { shares: [7, 4] },
    ),
    stack(2, [heading(say('pieces-heading')), piecesGrid(context), ...absenceNote(lacking, booklet, lang)]),
    stack(2.5, [
      heading(say('levels-heading')),
      columns([
        level(
          'novice',
          body(`${say(isNovice ? 'novice-kit-rule' : 'novice-rule')} ${say('novice-pages', { last: NOVICE_PAGES })}`),
        ),
        level(
          'enthusiast',
          body(`${say('enthusiast-rule')} ${isNovice ? say('enthusiast-unprinted') : ''}`),
          houseRule(say('enthusiast-house')),
        ),
      ]),
    ]),
  ];
}

/** The pieces of the parts that are printed. */
function piecesGrid({ kit, say, booklet, pieces, isPrinted }: Context): Block {
  const { emotions } = kit.deck;
  const isNovice = kit.level === 'novice';
  const item = (parts: readonly string[], art: Drawing, words: string): Block[] =>
    parts.some(isPrinted) ? [stack(1, [figure(boxAround([0, 0], 42, 28), art), booklet.caption(words)])] : [];
  const { coolness, silliness } = EMOTIONS_TERMS;
  const faces = showcase(emotions, 7).slice(-3).map(pieces.emotion);
  const actions = (isNovice ? (['clap'] as const) : (['clap', 'black-joker', 'colour-joker'] as const)).map(
    pieces.action,
  );
  const tokens = [1, 2, 3].map((number) => pieces.token(0, number, 13, number * 11 - 19, number * 3 - 11));
  const maskAndMarker = group(at({ x: -8 }, pieces.mask(27)), at({ x: 12, y: 4, scale: 0.5 }, foldedMarker()));
  const items = [
    item(['emotion-cards'], fan(faces, 24, 11), say('piece-emotions', { count: emotions.length })),
    item(['emotion-cards'], fan(actions, 24, 11), say(isNovice ? 'piece-clap' : 'piece-actions')),
    item(
      ['phrase-cards'],
      fan(pieces.phrases.slice(0, 2), 24, 13),
      say('piece-phrases', { count: pieces.phrases.length }),
    ),
    item(
      ['phrase-cards'],
      fan([pieces.coolness, pieces.coolness], 24, 16, 1),
      say('piece-coolness', { coolness, silliness }),
    ),
    item(['props', 'tokens'], group(pieces.figure(0, 26, -8, 8), tokens), say('piece-sets')),
    item(['board'], pieces.board(28), say(isPrinted('tray') ? 'piece-board' : 'piece-flat-board')),
    item(['props'], isNovice ? pieces.mask(27) : maskAndMarker, say(isNovice ? 'piece-mask-alone' : 'piece-mask')),
    item(['props'], pieces.ribbon(27), say('piece-ribbon')),
  ];
  return grid(items.flat(), 4, 2.5);
}
