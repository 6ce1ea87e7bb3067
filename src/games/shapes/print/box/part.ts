import { warning } from '../../../../engine/core/problem.ts';
import { netPiece } from '../../../../engine/print/net-piece.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { MINT, TEAL } from '../../../../engine/scene/style.ts';
import { assemblyPage } from '../../../common/steps.ts';
import { BOX } from '../../../common/words.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { choiceSize } from '../cards/choice-cards.ts';
import type { Kit } from '../kit.ts';
import { boxArt } from './art.ts';
import { measuresFor } from './measures.ts';
import { type BoxNets, boxNets } from './nets.ts';
import { boxSteps } from './steps.ts';
import { DISPENSER } from './words.ts';

/** Up to this many cards are dealt from a pile, and get a box only if it is asked for. */
const HANDFUL = 12;

/** The dispenser for `cards`, or for as many of them as a paper box can hold. */
export function boxPart(kit: Kit, cards: readonly PlayableCard[]): Part {
  const { lang, thickness } = kit.options;
  const [first] = cards;
  const count = cards.length;
  const part = { name: 'box', title: BOX.part, form: 'nets' } as const;
  if (!first) return { ...part, pieces: () => [] };
  const measures = measuresFor(kit.deck.settings.card, count, thickness, choiceSize(kit.deck.settings));
  const { capacity } = measures;
  const nets = (): BoxNets => boxNets(measures, boxArt(kit, cards, measures), lang);
  const [depth, boxes] = [Math.ceil(count * thickness), Math.ceil(count / capacity)];
  return {
    ...part,
    unneeded: count <= HANDFUL,
    pieces: () => Object.entries(nets()).map(([name, net]) => netPiece(`box-${name}`, 'box', net, MINT)),
    instructions(area) {
      const steps = boxSteps(nets(), measures, kit.pictureCard(first).front.draw(0));
      const note = BOX.note({ count: capacity, thickness });
      return assemblyPage({ title: BOX.title, note, steps, colours: { accent: TEAL, tint: MINT } }, area, lang);
    },
    problems:
      capacity < count ? [warning('box-depth', DISPENSER.tooDeep({ count, held: capacity, depth, boxes }))] : [],
  };
}
