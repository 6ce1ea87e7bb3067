import { boxAround } from '../../../engine/core/geometry.ts';
import type { Piece } from '../../../engine/print/piece.ts';
import { at, group } from '../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../engine/scene/flow.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { phrasesIn } from '../deck/deck.ts';
import { EMOTIONS_TERMS, LEVEL_NAMES } from '../words.ts';
import { emotionsBanner, fan, grid } from './art.ts';
import type { Context } from './context.ts';
import { showcase } from './samples.ts';

/** The first pages hold every rule of the Novice level. */
export const NOVICE_PAGES = 4;

/** Page 1: what the game is, its pieces, and its two levels. */
export function introductionPage(context: Context): Block[] {
  const { kit, lang, say, booklet } = context;
  const { heading, subheading, body, houseRule, tinted } = booklet;
  return [
    emotionsBanner(context, say('tagline'), 46),
    columns(
      [
        stack(2, [body(say('intro')), body(say('modes-explained')), body(say('length'))]),
        stack(2, [booklet.houseRuleKey(), houseRule(say('players'))]),
      ],
      { shares: [7, 4] },
    ),
    stack(2, [heading(say('pieces-heading')), gallery(context)]),
    stack(2.5, [
      heading(say('levels-heading')),
      columns([
        tinted(
          stack(1.2, [
            subheading(lang.say(LEVEL_NAMES.novice)),
            body(`${say('novice-rule')} ${say('novice-pages', { last: NOVICE_PAGES })}`),
          ]),
        ),
        tinted(
          stack(1.2, [
            subheading(lang.say(LEVEL_NAMES.enthusiast)),
            body(`${say('enthusiast-rule')} ${kit.level === 'novice' ? say('enthusiast-unprinted') : ''}`),
            houseRule(say('enthusiast-house')),
          ]),
        ),
      ]),
    ]),
  ];
}

function gallery({ kit, lang, say, booklet, pieces }: Context): Block {
  const { emotions } = kit.deck;
  const item = (art: Drawing, words: string): Block =>
    stack(1, [figure(boxAround([0, 0], 42, 28), art), booklet.caption(words)]);
  const fronts = (cards: readonly Piece[], pitch: number): Drawing =>
    fan(
      cards.map((card) => [card, 'front']),
      24,
      pitch,
    );
  const { coolness, silliness } = EMOTIONS_TERMS;
  return grid(
    [
      item(
        fronts(showcase(emotions, 7).slice(-3).map(pieces.emotion), 11),
        say('piece-emotions', { count: emotions.length }),
      ),
      item(fronts((['clap', 'black-joker', 'colour-joker'] as const).map(pieces.action), 11), say('piece-actions')),
      item(fronts(pieces.phrases.slice(0, 2), 13), say('piece-phrases', { count: phrasesIn(kit.deck, lang).length })),
      item(
        fan(
          [
            [pieces.coolness, 'back'],
            [pieces.coolness, 'front'],
          ],
          24,
          16,
        ),
        say('piece-coolness', { coolness, silliness }),
      ),
      item(
        group(
          pieces.figure(0, 26, -8, 8),
          [1, 2, 3].map((number) => pieces.token(0, number, 13, number * 11 - 19, number * 3 - 11)),
        ),
        say('piece-sets'),
      ),
      item(pieces.board(28), say('piece-board')),
      item(group(at({ x: -8 }, pieces.mask(27)), at({ x: 12, y: 4, scale: 0.5 }, pieces.marker())), say('piece-mask')),
      item(pieces.ribbon(27), say('piece-ribbon')),
    ],
    4,
    2.5,
  );
}
