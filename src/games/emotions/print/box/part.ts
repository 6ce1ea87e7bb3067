import { sum } from '../../../../engine/core/list.ts';
import { warning } from '../../../../engine/core/problem.ts';
import type { Net } from '../../../../engine/print/net.ts';
import { netPiece } from '../../../../engine/print/net-piece.ts';
import { netArea } from '../../../../engine/print/nets.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { assemblyPage } from '../../../common/steps.ts';
import { BOX } from '../../../common/words.ts';
import { LILAC, STEP_COLOURS } from '../art/style.ts';
import { emotionCards, phraseCards } from '../cards/index.ts';
import type { Kit } from '../kit.ts';
import { tokenCards } from '../props/tokens.ts';
import { boxArt } from './art.ts';
import { tuckBoxNet } from './net.ts';
import { depthOfPieces, type PlannedBox, planBoxes } from './plan.ts';
import { boxSteps } from './steps.ts';
import { TUCK_BOX } from './words.ts';

/** One or two tuck boxes for all the cards, tokens and figures of the game. */
export function boxPart(kit: Kit): Part {
  const { deck, options } = kit;
  const { lang, thickness } = options;
  const { card } = deck.settings;
  const piles = { emotions: emotionCards(kit).length, phrases: phraseCards(kit).length };
  const boxes = planBoxes(card, piles, thickness, netArea(options), depthOfPieces(card, tokenCards(kit), thickness));
  const count = piles.emotions + piles.phrases;
  const capacity = sum(boxes, (box) => box.cardCount);
  const netFor = (box: PlannedBox): Net => tuckBoxNet(box, boxArt(kit, box));
  return {
    name: 'box',
    title: BOX.part,
    form: 'nets',
    pieces: () => boxes.map((box, index) => netPiece(`box-${index + 1}`, 'box', netFor(box), LILAC)),
    instructions(area) {
      const first = boxes[0] as PlannedBox;
      const assembly = {
        title: boxes.length > 1 ? TUCK_BOX.twoBoxes : BOX.title,
        note: BOX.note({ count: capacity, thickness }),
        steps: boxSteps(netFor(first), first, card),
        colours: STEP_COLOURS,
      };
      return assemblyPage(assembly, area, lang);
    },
    problems:
      capacity < count
        ? [warning('box-depth', TUCK_BOX.tooDeep({ count, held: capacity, copies: Math.ceil(count / capacity) }))]
        : [],
  };
}
