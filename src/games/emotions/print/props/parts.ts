import { WHITE } from '../../../../engine/core/colour.ts';
import { netPiece } from '../../../../engine/print/net-piece.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { assemblyPage } from '../../../common/steps.ts';
import { HEROES } from '../art/heroes/index.ts';
import { STEP_COLOURS } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { figureNet, markerNet } from './figures.ts';
import { maskNet } from './mask.ts';
import { ribbonNet } from './ribbon.ts';
import { propSteps } from './steps.ts';
import { tokenCards } from './tokens.ts';
import { PROPS } from './words.ts';

export function tokensPart(kit: Kit): Part {
  return { name: 'tokens', title: PROPS.tokens, form: 'cards', pieces: () => tokenCards(kit) };
}

export function propsPart({ deck, options: { lang }, level }: Kit): Part {
  const title = lang.say(deck.settings.title);
  const hasMarker = level !== 'novice';
  return {
    name: 'props',
    title: PROPS.part,
    form: 'nets',
    pieces: () => [
      netPiece('mask', 'mask', maskNet(), WHITE),
      ...HEROES.map((hero) => netPiece(`figure-${hero.id}`, 'figure', figureNet(hero, lang), hero.colour)),
      netPiece('ribbon', 'ribbon', ribbonNet(title, lang), WHITE),
      // A black bleed would hide the line to cut along.
      ...(hasMarker ? [netPiece('marker-13', 'marker', markerNet(), WHITE)] : []),
    ],
    instructions(area) {
      const steps = propSteps(ribbonNet(title, lang), hasMarker, lang);
      return assemblyPage({ title: PROPS.title, note: PROPS.note, steps, colours: STEP_COLOURS }, area, lang);
    },
  };
}
