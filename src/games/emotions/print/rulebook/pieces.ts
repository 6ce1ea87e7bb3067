import { boxAround, boxOf, type Size } from '../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../engine/core/list.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import { type Net, panelOf } from '../../../../engine/print/net.ts';
import { printedSide } from '../../../../engine/print/net-piece.ts';
import type { Card } from '../../../../engine/print/piece.ts';
import { at, clipped, fitted, group, path, polygon } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREY } from '../../../../engine/scene/style.ts';
import { pieceOnTable } from '../../../common/illustration.ts';
import type { Emotion } from '../../deck/deck.ts';
import type { ActionCard } from '../../rules/cards.ts';
import { HEROES } from '../art/heroes/index.ts';
import { boardPiece } from '../board/index.ts';
import { BOARD_SIZE } from '../board/layout.ts';
import { emotionCards, phraseCards } from '../cards/index.ts';
import type { Kit } from '../kit.ts';
import { CLIP_REACH, FIGURE, foldedFigure } from '../props/figures.ts';
import { maskNet } from '../props/mask.ts';
import { ribbonNet } from '../props/ribbon.ts';
import { tokenCards } from '../props/tokens.ts';

/**
 * The kit's pieces, for use in illustrations. Drawings are centred on x, y, or else on 0,0. A hero is given by its
 * index in `HEROES`.
 */
export interface Pieces {
  emotion(emotion: Emotion): Card;
  action(id: ActionCard): Card;
  readonly phrases: readonly Card[];
  readonly coolness: Card;
  token(hero: number, number: number, size: number, x: number, y: number): Drawing;
  figure(hero: number, width: number, x: number, y: number): Drawing;
  board(height: number): Drawing;
  mask(height: number): Drawing;
  ribbon(height: number): Drawing;
}

/**
 * The outline of a large piece, measured at the piece's real size. Nothing else shows its edge when backgrounds are not
 * printed.
 */
const EDGE = { stroke: GREY, width: 1.2 };

export function piecesOf(kit: Kit): Pieces {
  const { lang } = kit.options;
  const pack = emotionCards({ ...kit, level: 'enthusiast' });
  const phrases = phraseCards(kit);
  const frame = boxOutline(boxOf(BOARD_SIZE), 10);
  const tokens = tokenCards(kit);
  return {
    emotion: ({ id }) => byId(pack, id),
    action: (id) => byId(pack, id),
    phrases: phrases.filter(({ kind }) => kind === 'phrase'),
    coolness: byId(phrases, 'coolness'),
    token: (hero, number, size, x, y) =>
      pieceOnTable(byId(tokens, `token-${cyclic(HEROES, hero).id}-${number}`), 'front', size, { x, y }),
    figure: (hero, width, x, y) =>
      at(
        { x, y, scale: width / (FIGURE.width + CLIP_REACH) },
        at({ x: CLIP_REACH / 2 }, foldedFigure(cyclic(HEROES, hero), lang)),
      ),
    board: (height) =>
      centred(BOARD_SIZE, height, group(clipped(frame, boardPiece(kit).front.draw(0)), path(frame, EDGE))),
    mask: (height) => cutOut(maskNet(), 'face', height),
    ribbon: (height) => cutOut(ribbonNet(lang.say(kit.deck.settings.title), lang), 'ribbon', height),
  };
}

function byId(cards: readonly Card[], id: string): Card {
  return cards.find((card) => card.id === id) as Card;
}

function centred(size: Size, height: number, drawing: Drawing): Drawing {
  return fitted(boxOf(size), boxAround([0, 0], height), drawing);
}

function cutOut(net: Net, name: string, height: number): Drawing {
  const panel = panelOf(net, name);
  return centred(panel, height, group(printedSide(panel, net), polygon(panel.corners, EDGE)));
}
