import type { Part } from '../../../engine/print/piece.ts';
import { assemblyPage } from '../../common/steps.ts';
import { HEROES } from '../heroes/index.ts';
import type { Kit } from '../kit.ts';
import { STEP_COLOURS } from '../style.ts';
import { figurePiece, markerPiece } from './figures.ts';
import { maskPiece } from './mask.ts';
import { ribbonNet, ribbonPiece } from './ribbon.ts';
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
      maskPiece(),
      ...HEROES.map((hero) => figurePiece(hero, lang)),
      ribbonPiece(title, lang),
      ...(hasMarker ? [markerPiece()] : []),
    ],
    instructions(area) {
      const steps = propSteps(ribbonNet(title, lang), hasMarker, lang);
      return assemblyPage({ title: PROPS.title, note: PROPS.note, steps, colours: STEP_COLOURS }, area, lang);
    },
  };
}
